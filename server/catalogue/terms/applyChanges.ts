import { getTableColumns, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/database/Database';
import { idList } from '../../platform/database/sql';
import { batchesOf } from '../../platform/imports/batchesOf';
import { Changes } from '../../platform/imports/Changes';
import type { ImportRun } from '../../platform/imports/Importer';
import { fieldDifferences, reportChanges } from '../import/productChanges';
import type { ProductFields } from '../import/readProducts';
import { stageAndPublish } from '../import/stageAndPublish';
import { changedFields, type Staging } from '../import/Staging';
import { products } from '../tables';

export interface Offer {
  id: number;
  /** The product's first row. */
  row: number;
  fields: ProductFields;
}

/** Stores whatever differs in offers that all name the same fields: all of it or none. */
export function applyChanges(run: ImportRun<string>, offers: readonly Offer[]): Promise<void> {
  if (run.options.dryRun) return stageOffers(run, offers);
  return stageAndPublish(run.gateway, 'offers', (staging) => stageOffers(run, offers, staging));
}

async function stageOffers(
  { gateway: { db }, tally }: ImportRun<string>,
  offers: readonly Offer[],
  staging?: Staging,
): Promise<void> {
  const counted = new Changes<number>();
  for await (const batch of batchesOf(offers)) {
    const stored = await storedFields(db, batch);
    const changes = batch.map(({ id, row, fields: given }) => {
      const before = stored.get(id) ?? {};
      const fields = changedFields(before, given);
      const differs = Object.keys(fields).length > 0;
      counted.count(differs ? 'changed' : 'unchanged');
      if (differs) counted.show(row, id, () => fieldDifferences(before, fields));
      return { id, fields };
    });
    await staging?.store({ changes });
  }
  tally.changes = await reportChanges(db, counted);
}

async function storedFields(db: Db, batch: readonly Offer[]): Promise<Map<number, ProductFields>> {
  const named = Object.entries<PgColumn>(getTableColumns(products)).filter(
    ([field]) => field in (batch[0]?.fields ?? {}),
  );
  const rows = await db
    .select({ ...Object.fromEntries(named), id: products.id })
    .from(products)
    .where(sql`${products.id} = any(${idList(batch.map(({ id }) => id))})`);
  return new Map(rows.map(({ id, ...fields }) => [id, fields]));
}
