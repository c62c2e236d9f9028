import { and, eq, gt, gte, inArray, sql } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { Refusal } from '../platform/Refusal';
import { digest } from '../platform/secrets';
import { later } from '../platform/time';
import { attempts } from './tables';

/** At most `limit` attempts at one thing, in the `minutes` that follow the first. */
export interface Throttle {
  key: string;
  limit: number;
  minutes: number;
  /** The user name whose sign-ins it counts, by which it can be lifted. */
  name?: string;
}

/** Refuses if any throttle is used up. */
async function checkThrottles(db: Db, throttles: Throttle[], now: Date): Promise<void> {
  const limits = new Map(throttles.map(({ key, limit }) => [digest(key), limit]));
  const counted = await db
    .select()
    .from(attempts)
    .where(and(inArray(attempts.keyDigest, [...limits.keys()]), gt(attempts.expiresAt, now)));
  const ends = counted
    .filter(({ keyDigest, count }) => count >= (limits.get(keyDigest) ?? 0))
    .map(({ expiresAt }) => expiresAt.getTime());
  if (ends.length > 0) throw tooMany(Math.max(...ends) - now.getTime());
}

/** Counts one attempt, and resolves to whether it was within the limit. */
export async function countAttempt(db: Db, throttle: Throttle, now: Date): Promise<boolean> {
  const expiresAt = later(now, throttle.minutes, 'minutes');
  const isLive = and(gt(attempts.expiresAt, now), gt(attempts.count, 0));
  const [row] = await db
    .insert(attempts)
    .values({
      keyDigest: digest(throttle.key),
      count: 1,
      expiresAt,
      nameDigest: throttle.name && digest(throttle.name),
      allowed: throttle.limit,
    })
    .onConflictDoUpdate({
      target: attempts.keyDigest,
      set: {
        nameDigest: sql`excluded.name_digest`,
        allowed: throttle.limit,
        count: sql`case when ${isLive} then ${attempts.count} + 1 else 1 end`,
        expiresAt: sql`case when ${isLive} then ${attempts.expiresAt} else excluded.expires_at end`,
      },
    })
    .returning({ count: attempts.count });
  return !!row && row.count <= throttle.limit;
}

/** Counts one attempt, and refuses it if it is one too many. */
async function spendAttempt(db: Db, throttle: Throttle, now: Date): Promise<void> {
  if (!(await countAttempt(db, throttle, now))) await checkThrottles(db, [throttle], now);
}

/** Counts one attempt against every throttle, or refuses it and counts it against none. */
export async function spendAttempts(db: Db, throttles: Throttle[], now: Date): Promise<void> {
  // Reading first makes refusing a flood cost no writes.
  await checkThrottles(db, throttles, now);
  for (const [index, throttle] of throttles.entries()) {
    // Another address or instance may have taken the last attempt since the reading.
    await spendAttempt(db, throttle, now).catch(async (error: unknown) => {
      if (error instanceof Refusal) await refundAttempts(db, throttles.slice(0, index + 1));
      throw error;
    });
  }
}

/** Takes one attempt back from each. A statement locks one row, so that two cannot deadlock. */
export async function refundAttempts(db: Db, throttles: Throttle[]): Promise<void> {
  for (const { key } of throttles) {
    await db
      .update(attempts)
      .set({ count: sql`${attempts.count} - 1` })
      .where(and(eq(attempts.keyDigest, digest(key)), gt(attempts.count, 0)));
  }
}

export async function forgetAttempts(db: Db, throttles: Throttle[]): Promise<void> {
  const digests = throttles.map(({ key }) => digest(key));
  await db.delete(attempts).where(inArray(attempts.keyDigest, digests));
}

/** Those of the names that are kept from signing in, from some address or from all. */
export async function lockedAmong(db: Db, names: string[], now: Date): Promise<Set<string>> {
  const isUsedUp = and(gt(attempts.expiresAt, now), gte(attempts.count, attempts.allowed));
  const found = await db.select({ nameDigest: attempts.nameDigest }).from(attempts).where(isUsedUp);
  const locked = new Set(found.map(({ nameDigest }) => nameDigest));
  return new Set(names.filter((name) => locked.has(digest(name))));
}

/** Forgets every wrong sign-in under a name. */
export async function unlockName(db: Db, name: string): Promise<void> {
  await db.delete(attempts).where(eq(attempts.nameDigest, digest(name)));
}

function tooMany(wait: number): Refusal {
  const minutes = Math.ceil(wait / 60_000);
  const time = minutes === 1 ? 'un minuto' : `${minutes} minutos`;
  return new Refusal(429, 'throttled', `Hubo demasiados intentos. Probá de nuevo en ${time}.`);
}
