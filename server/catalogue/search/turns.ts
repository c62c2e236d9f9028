/**
 * In a rush, searches are answered in their order of arrival. If all went on at once, one with a
 * typo, which takes twice the statements, would wait twice as long as the rest.
 */
import pLimit, { type LimitFunction } from 'p-limit';
import type { Db } from '../../platform/database/Database';

/** Enough for them to share their statements. */
const AT_ONCE = 64;

const lines = new WeakMap<Db, LimitFunction>();

export function inSearchTurn<Result>(db: Db, work: () => Promise<Result>): Promise<Result> {
  const line = lines.get(db) ?? pLimit(AT_ONCE);
  lines.set(db, line);
  return line(work);
}

/** For work that costs many searches. It lets those that are waiting go first, but no later one. */
export function afterWaitingSearches(db: Db): Promise<void> {
  return inSearchTurn(db, () => Promise.resolve());
}
