import { eq } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import type { assignFileLines } from '../../../src/core/contract/fileBranches';
import type { Db } from '../../platform/database/Database';
import type { Caller } from '../../platform/http/route';
import { conflict, notFound } from '../../platform/Refusal';
import { lockDraft } from '../drafts';
import { matchLines } from '../matchLines';
import { orderFiles } from '../tables';
import { isByBranch, isOrderedFor } from './parts';

/** Gives lines that have no branch to the pharmacy that the call is about. */
export function assignBranch(
  db: Db,
  { user, pharmacy }: Caller,
  { draftId, lines: numbers }: InputOf<typeof assignFileLines>,
): Promise<void> {
  const { kunnr, name } = pharmacy;
  return db.transaction(async (tx) => {
    const draft = await lockDraft(tx, user.id, draftId);
    if (await isOrderedFor(tx, draft, kunnr))
      throw conflict(
        `El pedido de ${name} ya se confirmó. Pedí esas líneas aparte.`,
        'branch_ordered',
      );
    const wanted = new Set(numbers);
    const chosen = isByBranch(draft) ? draft.lines.filter(({ line }) => wanted.has(line)) : [];
    if (chosen.length < wanted.size)
      throw notFound('El archivo no tiene esas líneas sin sucursal.');
    if (chosen.some((line) => (line.kunnr ?? kunnr) !== kunnr))
      throw conflict('Esas líneas ya se asignaron a otra sucursal.', 'already_assigned');
    // A branch's own codes may name other products than its head's.
    const coded = chosen.filter((line) => !line.kunnr && line.code);
    const unmatched = coded.map((line) => ({ ...line, isUnconfirmed: undefined }));
    const matched = new Map(
      (await matchLines(tx, pharmacy, unmatched)).map((one) => [one.line, one]),
    );
    const lines = draft.lines.map((line) =>
      wanted.has(line.line) ? { ...(matched.get(line.line) ?? line), kunnr } : line,
    );
    await tx.update(orderFiles).set({ lines }).where(eq(orderFiles.id, draft.id));
  });
}
