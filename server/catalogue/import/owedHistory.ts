/**
 * Writing a long list's history would double the time that buyers wait for its prices. So publishing
 * only marks the staged history as owed, and it follows in batches, which are safe to repeat.
 */
import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { only, query } from '../../platform/database/sql';
import { importLock } from '../../platform/imports/importLock';
import type { Job } from '../../platform/jobs';
import { defineSetting } from '../../platform/settings';
import { priceHistory, stagedPrices } from '../tables';

export const HISTORY_BATCH = 2000;

const isOwed = defineSetting('catalogue.historyOwed', false);

/** Call it in the transaction that publishes the prices. A short history is written there and then. */
export function publishHistory(tx: Db, rows: number): Promise<void> {
  return rows > HISTORY_BATCH ? isOwed.write(tx, true) : copyToHistory(tx, sql`true`);
}

/** Run it under the lock of product imports. */
export async function writeOwedHistory(db: Db): Promise<void> {
  if (!(await isOwed.read(db))) return;
  const { first, last } = only(
    await query<{ first: number; last: number }>(
      db,
      sql`select min(product_id) as first, max(product_id) as last from ${stagedPrices}`,
    ),
  );
  for (let id = first; id <= last; id += HISTORY_BATCH) {
    await copyToHistory(db, sql`product_id >= ${id} and product_id < ${id + HISTORY_BATCH}`);
  }
  await isOwed.write(db, false);
}

/** For an import that was interrupted just after it published. */
export const completePriceHistory: Job = {
  name: 'owed price history',
  every: 15_000,
  async run({ db, database }) {
    if (!(await isOwed.read(db))) return;
    await database.withLock(importLock('products'), writeOwedHistory, { ifFree: true });
  },
};

async function copyToHistory(db: Db, condition: SQL): Promise<void> {
  await db.execute(sql`
    insert into ${priceHistory} (product_id, day, pvp, previous_pvp)
    select product_id, day, pvp, previous_pvp from ${stagedPrices} where ${condition}
    on conflict (product_id, day) do update
    set (pvp, previous_pvp) = (excluded.pvp, excluded.previous_pvp)`);
}
