import { eq, lt } from 'drizzle-orm';
import type { Db } from '../database/Database';
import { only } from '../database/sql';
import type { Job } from '../jobs';
import { conflict } from '../Refusal';
import { digest } from '../secrets';
import { callKeys } from '../tables';
import { earlier } from '../time';
import { idempotencyKeyOf } from './idempotencyKey';
import { fileOf } from './mountRoutes';
import type { Context } from './route';

const DAYS_KEPT = 7;
const REUSED = 'Tu intento anterior sí se guardó, con otros datos. Revisalo antes de repetirlo.';

/**
 * Does a call's work once for each `Idempotency-Key` of an `owner`, and gives a repeat the first
 * result. The key commits with the work, so a refusal leaves it unused and a
 * simultaneous repeat waits for the first.
 */
export async function doOnce<Result>(
  { db, request, input, now }: Context,
  owner: string,
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  const key = idempotencyKeyOf(request);
  if (!key) return db.transaction(work);
  const id = digest(JSON.stringify([owner, request.routeOptions.url, key]));
  const asked = digest(JSON.stringify(input) + fileOf(request).toString('base64'));
  const isIt = eq(callKeys.id, id);
  return db.transaction(async (tx) => {
    const [isNew] = await tx
      .insert(callKeys)
      .values({ id, asked, createdAt: now })
      .onConflictDoNothing()
      .returning();
    if (isNew) {
      const result = await work(tx);
      await tx.update(callKeys).set({ stored: { result } }).where(isIt);
      return result;
    }
    const first = only(await tx.select().from(callKeys).where(isIt));
    if (first.asked !== asked) throw conflict(REUSED, 'key_reused');
    return first.stored?.result as Result;
  });
}

export const forgetOldCallKeys: Job = {
  name: 'old call keys',
  every: 6 * 60 * 60_000,
  run: ({ db, now }) =>
    db.delete(callKeys).where(lt(callKeys.createdAt, earlier(now(), DAYS_KEPT, 'days'))),
};
