/** A user's one draft. A write that names the draft it saw never lands on a newer one. */
import { and, eq, isNull, or, sql, type SQL } from 'drizzle-orm';
import { DRAFT_GONE } from '../../src/core/rules/orderFile';
import { findPharmacy } from '../accounts/pharmacies';
import type { Viewer } from '../catalogue/Viewer';
import type { Db } from '../platform/database/Database';
import { conflict, type Refusal } from '../platform/Refusal';
import { orderFiles, type OrderFile } from './tables';

/** A stored file's lines, less those that ask for nothing. */
export const COUNT_OF_LINES = sql<number>`(select count(*) from jsonb_array_elements(${orderFiles.lines}) as line
  where line -> 'isSkipped' is null)`;

export function draftGone(): Refusal {
  return conflict(DRAFT_GONE, 'draft_gone');
}

export function isDraftOf(userId: string): SQL | undefined {
  return and(eq(orderFiles.userId, userId), isNull(orderFiles.orderId));
}

/** Compared as text, since a client may send what is no UUID. */
export function hasId(draftId: string): SQL {
  return sql`${orderFiles.id}::text = ${fileIdOf(draftId)}`;
}

/** The id of a branch's part is its file's, a colon and the branch. */
function fileIdOf(draftId: string): string {
  return draftId.replace(/:\d+$/, '');
}

/** In a transaction, other changes to the draft wait for it. */
export async function lockDraft(db: Db, userId: string, seenId?: string): Promise<OrderFile> {
  const [draft] = await db.select().from(orderFiles).where(isDraftOf(userId)).for('no key update');
  if (!draft || draft.id !== fileIdOf(seenId ?? draft.id)) throw draftGone();
  return draft;
}

/** Discarding twice is harmless. A draft that was ordered or replaced meanwhile is refused. */
export async function dropDraft(db: Db, userId: string, seenId?: string): Promise<void> {
  const isSeen = seenId === undefined ? undefined : hasId(seenId);
  const dropped = await db
    .delete(orderFiles)
    .where(and(isDraftOf(userId), isSeen))
    .returning({ id: orderFiles.id });
  if (dropped.length > 0 || !isSeen) return;
  const isInItsPlace = and(eq(orderFiles.userId, userId), or(isNull(orderFiles.orderId), isSeen));
  if (await db.$count(orderFiles, isInItsPlace)) throw draftGone();
}

/** A draft is seen as its own pharmacy sees it, whichever branch is on screen. */
export async function viewerOf(
  db: Db,
  draft: Pick<OrderFile, 'kunnr'>,
  now: Date,
): Promise<Viewer> {
  return { pharmacy: await findPharmacy(db, draft.kunnr), now };
}
