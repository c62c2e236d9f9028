import type { DraftRow } from '../../../src/core/contract/orderFiles';
import type { Pharmacy } from '../../accounts/caller';
import type { Viewer } from '../../catalogue/Viewer';
import type { Db } from '../../platform/database/Database';
import { reviewLines } from '../reviewLines';
import type { OrderFile } from '../tables';
import { branchFinder } from './findBranch';
import { branchesOf, unplacedOf } from './parts';
import { whyUnplaced } from './unplaced';

/** Every line of a file for several branches, each at its own branch's prices and stock. */
export async function reviewBranches(
  db: Db,
  viewer: Viewer,
  draft: Pick<OrderFile, 'lines' | 'rules'>,
  own: readonly Pharmacy[],
): Promise<(DraftRow & { kunnr?: string })[]> {
  const { rules } = draft;
  const find = branchFinder(own);
  const unplaced = unplacedOf(draft).map((line) => ({ ...line, productIds: [] }));
  const parts: (DraftRow & { kunnr?: string })[][] = [
    (await reviewLines(db, viewer, { lines: unplaced, rules })).map((row, at) => ({
      ...row,
      status: 'unknown',
      note: whyUnplaced(unplaced[at]?.branch ?? '', find),
    })),
  ];
  const waiting = branchesOf(draft);
  for (const pharmacy of own.filter(({ kunnr }) => waiting.includes(kunnr))) {
    const { kunnr } = pharmacy;
    const lines = draft.lines.filter((line) => line.kunnr === kunnr);
    const rows = await reviewLines(db, { ...viewer, pharmacy }, { lines, rules });
    parts.push(rows.map((row) => ({ ...row, kunnr })));
  }
  return parts.flat().sort((a, b) => a.line - b.line);
}
