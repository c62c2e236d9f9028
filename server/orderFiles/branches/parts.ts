/** A draft for several branches is reviewed and ordered in parts, each like a draft of its own. */
import { and, eq } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type { Db } from '../../platform/database/Database';
import { conflict, type Refusal } from '../../platform/Refusal';
import { digestOf, isRemoved } from '../draftLines';
import type { FileLine } from '../reading/Reading';
import { orderFiles, type DraftLine, type OrderFile } from '../tables';

export function isByBranch({ lines }: { lines: readonly FileLine[] }): boolean {
  return lines.some((line) => line.branch !== undefined);
}

/** The branches that still have lines in the draft. */
export function branchesOf({ lines }: Pick<OrderFile, 'lines'>): string[] {
  return [
    ...new Set(lines.flatMap(({ kunnr, isSkipped }) => (kunnr && !isSkipped ? kunnr : []))),
  ].sort();
}

/** The lines that ask for something, and have no branch yet. */
export function unplacedOf({ lines }: Pick<OrderFile, 'lines'>): DraftLine[] {
  return lines.filter((line) => !line.kunnr && !line.isSkipped);
}

/** Its id is its own, as clients make the order's key of it. Titles and chat show in every part. */
export function partOf(draft: OrderFile, kunnr: string): OrderFile {
  const lines = draft.lines.filter((line) => (line.kunnr ? line.kunnr === kunnr : line.isSkipped));
  return { ...draft, id: `${draft.id}:${kunnr}`, kunnr, lines, digest: digestOf(lines) };
}

/** Records a branch's order, and takes its lines out of the draft so that they are ordered once. */
export async function splitOff(
  tx: Db,
  draft: OrderFile,
  ordered: Pick<OrderFile, 'kunnr' | 'orderId' | 'faltas'>,
): Promise<void> {
  const part = partOf(draft, ordered.kunnr);
  await tx
    .insert(orderFiles)
    .values({ ...part, ...ordered, id: randomUUID(), splitFrom: draft.id });
  const lines = draft.lines.filter((line) => line.kunnr !== ordered.kunnr);
  const isThis = eq(orderFiles.id, draft.id);
  if (lines.every((line) => line.isSkipped || isRemoved(line)))
    await tx.delete(orderFiles).where(isThis);
  else await tx.update(orderFiles).set({ lines }).where(isThis);
}

export async function isOrderedFor(db: Db, draft: OrderFile, kunnr: string): Promise<boolean> {
  const isPart = and(eq(orderFiles.kunnr, kunnr), eq(orderFiles.splitFrom, draft.id));
  return (await db.$count(orderFiles, and(eq(orderFiles.userId, draft.userId), isPart))) > 0;
}

/** For a client that would show the branches' lines as one order. */
export function needsBranches(): Refusal {
  return conflict(
    'El archivo reparte el pedido por sucursal, y esta versión no puede hacer un pedido para cada una. Usá el portal, o subí un archivo por sucursal sin esa columna.',
    'by_branch',
  );
}
