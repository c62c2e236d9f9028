import { getTableColumns, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/database/Database';
import { idList } from '../../platform/database/sql';
import { batchesOf } from '../../platform/imports/batchesOf';
import { Changes } from '../../platform/imports/Changes';
import type { ImportRun } from '../../platform/imports/Importer';
import { dayAt } from '../../platform/time';
import { fieldDifferences, reportChanges } from '../import/productChanges';
import type { ProductFields } from '../import/readProducts';
import { stageAndPublish } from '../import/stageAndPublish';
import { changedFields, type Staging } from '../import/Staging';
import { products } from '../tables';
import type { Offer } from './readOffers';
import { RuleChanges, isProductsOwn } from './RuleChanges';

/** Stores whatever differs in the offers: all of it or none. */
export function applyChanges(run: ImportRun<string>, offers: readonly Offer[]): Promise<void> {
  if (run.options.dryRun) return stageOffers(run, offers);
  return stageAndPublish(run.gateway, 'offers', (staging) => stageOffers(run, offers, staging));
}

async function stageOffers(
  { gateway: { db, now }, tally }: ImportRun<string>,
  offers: readonly Offer[],
  staging?: Staging,
): Promise<void> {
  const counted = new Changes<number>();
  const rules = new RuleChanges(dayAt(now()));
  for await (const batch of batchesOf(offers)) {
    const stored = await storedFields(db, batch.filter(isProductsOwn));
    await rules.load(db, batch);
    const changes = batch.flatMap((offer) => {
      const id = offer.rule.productId;
      const before = stored.get(id) ?? {};
      const fields = isProductsOwn(offer) ? changedFields(before, fieldsOf(offer)) : {};
      const ofRules = rules.plan(offer);
      const differs = Object.keys(fields).length > 0 || ofRules.length > 0;
      counted.count(differs ? 'changed' : 'unchanged');
      if (differs)
        counted.show(offer.row, id, () => [...fieldDifferences(before, fields), ...ofRules]);
      return isProductsOwn(offer) ? { id, fields } : [];
    });
    await staging?.store({ changes });
  }
  staging?.atPublish.push((tx) => rules.store(tx));
  tally.changes = await reportChanges(db, counted);
}

function fieldsOf({ rule, fields }: Offer): ProductFields {
  return {
    ...fields,
    offerTiers: rule.tiers,
    offerEndsOn: rule.endsOn,
    isTransfer: rule.isTransfer,
  };
}

/** A file's offers all name the same fields. */
async function storedFields(db: Db, batch: readonly Offer[]): Promise<Map<number, ProductFields>> {
  const given = batch[0] ? fieldsOf(batch[0]) : {};
  const named = Object.entries<PgColumn>(getTableColumns(products)).filter(
    ([field]) => field in given,
  );
  const rows = await db
    .select({ ...Object.fromEntries(named), id: products.id })
    .from(products)
    .where(sql`${products.id} = any(${idList(batch.map(({ rule }) => rule.productId))})`);
  return new Map(rows.map(({ id, ...fields }) => [id, fields]));
}
