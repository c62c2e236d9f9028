/**
 * In a rush, calls that add many lines go a few at a time. Otherwise hundreds would stand in the
 * database's queue, ahead of every typed line, scan and confirmation.
 */
import pLimit, { type LimitFunction } from 'p-limit';
import { afterWaitingSearches } from '../catalogue/search/turns';
import type { Db } from '../platform/database/Database';

/** Half of the connections that transactions have. */
const AT_ONCE = 5;
/** Then it starts without a turn, as a browser waits for 50 s in all. */
const LONGEST_WAIT = 20_000;

const lines = new WeakMap<Db, LimitFunction>();

export async function inAddTurn<Result>(db: Db, work: () => Promise<Result>): Promise<Result> {
  const line = lines.get(db) ?? pLimit(AT_ONCE);
  lines.set(db, line);
  await afterWaitingSearches(db);
  const turn = new Promise<void>((start) => {
    const timer = setTimeout(start, LONGEST_WAIT);
    void line(() => {
      clearTimeout(timer);
      start();
      return done.catch(() => undefined);
    });
  });
  const done = turn.then(work);
  return done;
}

export function transactionInAddTurn<Result>(
  db: Db,
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  return inAddTurn(db, () => db.transaction(work));
}
