/** Brings the search entries that an earlier release wrote up to today's rules, from the products. */
import { and, eq, gt, lt, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { json, toColumns } from '../../platform/database/sql';
import type { Gateway } from '../../platform/Gateway';
import { importLock } from '../../platform/imports/importLock';
import { learnWords } from '../addProducts';
import { products, productSearch, searchWords } from '../tables';
import { INDEX_VERSION, searchEntry, type Searchable } from './searchEntry';

type Stale = Searchable & { id: number };

const BATCH_SIZE = 2000;

const isStale = lt(productSearch.version, INDEX_VERSION);

/** Each batch commits by itself, so a start that is interrupted goes on from there the next time. */
export async function rebuildStaleEntries({ db, database, log }: Gateway): Promise<void> {
  const count = await db.$count(productSearch, isStale);
  if (count === 0) return;
  log.info({ count }, 'rebuilding the search index');
  // An import writes these entries too, and another instance may be starting.
  await database.withLock(importLock('products'), rebuildAll);
}

async function rebuildAll(db: Db): Promise<void> {
  let batch = await staleAfter(db, 0);
  for (let last = batch.at(-1); last; last = batch.at(-1)) {
    await rebuild(db, batch);
    batch = await staleAfter(db, last.id);
  }
  await db.execute(sql`vacuum analyze ${productSearch}, ${searchWords}`);
}

function staleAfter(db: Db, lastId: number): Promise<Stale[]> {
  const { id, name, presentation, drug, form, lab } = products;
  return db
    .select({ id, name, presentation, drug, form, lab })
    .from(products)
    .innerJoin(productSearch, eq(productSearch.productId, id))
    .where(and(isStale, gt(id, lastId), gt(productSearch.productId, lastId)))
    .orderBy(id)
    .limit(BATCH_SIZE);
}

function rebuild(db: Db, stale: readonly Stale[]): Promise<void> {
  const entries = stale.map((row) => ({ productId: row.id, ...searchEntry(row) }));
  return db.transaction(async (tx) => {
    await tx.execute(sql`
      update ${productSearch} as stored
      set (words, extras, name_key, lab_key, likeness, box_count, version) =
        (fresh.words, fresh.extras, fresh.name_key, fresh.lab_key, fresh.likeness, fresh.box_count, fresh.version)
      from jsonb_populate_recordset(null::${productSearch}, ${json(entries.map(toColumns))}) as fresh
      where stored.product_id = fresh.product_id`);
    await learnWords(tx, entries);
  });
}
