import type { Gateway } from '../../platform/Gateway';
import { importLock } from '../../platform/imports/importLock';
import { writeOwedHistory } from './owedHistory';

/** For a change by hand. An import plans against what it read, so the two must not overlap. */
export async function withCatalogueLock<Result>(
  gateway: Gateway,
  work: (locked: Gateway) => Promise<Result>,
): Promise<Result> {
  const result = await gateway.database.withLock(importLock('products'), async (db) => {
    await writeOwedHistory(db);
    return work({ ...gateway, db });
  });
  // `withLock` gives undefined only with `ifFree`, which is not used here.
  return result as Result;
}
