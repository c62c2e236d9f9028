import { gt, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/database/Database';
import { query } from '../../platform/database/sql';
import type { Gateway } from '../../platform/Gateway';
import { logIfFails } from '../../platform/imports/runImport';
import { lastPublishedId } from '../published';
import {
  priceHistory,
  productCodes,
  products,
  productSearch,
  searchWords,
  stagedPrices,
  stagedProducts,
} from '../tables';
import { writeOwedHistory } from './owedHistory';
import { publish, type CatalogueImport } from './publish';
import { Staging } from './Staging';

const DISCARDED_AT_ONCE = 250;
/** Fewer rows than this can wait for the database's own upkeep. */
const WORTH_A_VACUUM = 1000;

/** Makes all that `stage` stores visible, or none of it. Run it under the lock of product imports. */
export async function stageAndPublish(
  gateway: Gateway,
  kind: CatalogueImport,
  stage: (staging: Staging) => Promise<void>,
): Promise<void> {
  const { db, now } = gateway;
  const staging = new Staging(db);
  await clearStaging(db);
  try {
    await stage(staging);
    await publish(db, { kind, staging, now: now() });
  } finally {
    await logIfFails(gateway, clearStaging(db));
  }
  await logIfFails(gateway, vacuumWritten(db, staging));
}

/** Completes what an import has published, and removes what it has not, however that import ended. */
async function clearStaging(db: Db): Promise<void> {
  await writeOwedHistory(db);
  await discardUnpublished(db);
  for (const table of [stagedProducts, stagedPrices]) {
    const [row] = await query(db, sql`select from ${table} limit 1`);
    if (row) await db.execute(sql`truncate ${table}`);
  }
}

async function discardUnpublished(db: Db): Promise<void> {
  const mark = await lastPublishedId.read(db);
  const [last] = await query<{ id: number | null }>(db, sql`select max(id) as id from ${products}`);
  for (let top = last?.id ?? mark; top > mark; top -= DISCARDED_AT_ONCE) {
    await db.delete(products).where(gt(products.id, Math.max(top - DISCARDED_AT_ONCE, mark)));
  }
}

/** Searches plan badly on a smaller catalogue's statistics, or a text index with entries to merge. */
async function vacuumWritten(db: Db, { counts }: Staging): Promise<void> {
  const changedRows: [PgTable, number][] = [
    [products, counts.staged],
    [productSearch, counts.reworded],
    [searchWords, counts.reworded],
    [productCodes, counts.recoded],
    [priceHistory, counts.prices],
  ];
  for (const [table, changed] of changedRows) {
    if (counts.added + changed < WORTH_A_VACUUM) continue;
    for (const step of [sql`vacuum ${table}`, sql`analyze ${table}`]) {
      await db.execute(step);
    }
  }
}
