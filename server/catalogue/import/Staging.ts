import { sql } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../../platform/database/Database';
import { insertMany, toColumns } from '../../platform/database/sql';
import { addProducts, learnWords, type NewProduct } from '../addProducts';
import type { SearchEntry } from '../search/searchEntry';
import type { StockFile } from '../stockFigures/StockFile';
import { stagedPrices, stagedProducts } from '../tables';
import type { Code } from './readCodes';
import type { ProductFields } from './readProducts';

/** What differs in an existing product. */
export interface Change {
  id: number;
  fields: ProductFields;
  entry?: SearchEntry;
  /** All of its codes, if any changes. */
  codes?: Code[];
}

export interface Batch {
  added?: NewProduct[];
  changes: Change[];
  /** Rows to put in the price history, over any of the same day. */
  prices?: (typeof stagedPrices.$inferSelect)[];
}

/** A product's stock is staged after its other fields. */
const ADD_TO_STAGED = sql`on conflict (product_id) do update
  set changes = coalesce(staged_products.changes, '{}') || excluded.changes`;

/** Stores an import's batches where nobody sees them, and counts what there is to publish. */
export class Staging {
  readonly counts = {
    added: 0,
    staged: 0,
    repriced: 0,
    reworded: 0,
    recoded: 0,
    prices: 0,
  };
  /** The fields that change in any product. */
  readonly fields = new Set<string>();
  lastAddedId?: number;
  /** The file's stock figures, if it has any. */
  stockFile?: StockFile;

  /** What else is written in the transaction that publishes. */
  readonly atPublish: ((tx: Db) => Promise<void>)[] = [];

  constructor(private readonly db: Db) {}

  async store({ added = [], changes: given, prices = [] }: Batch): Promise<void> {
    const changes = given.filter(({ fields, codes }) => codes || Object.keys(fields).length > 0);
    if (added.length + changes.length + prices.length === 0) return;
    await this.db.transaction(async (tx) => {
      await addProducts(tx, added);
      await insertMany(tx, stagedProducts, changes.map(toStaged), ADD_TO_STAGED);
      await insertMany(tx, stagedPrices, prices);
      await learnWords(
        tx,
        changes.flatMap(({ entry }) => entry ?? []),
      );
    });
    this.lastAddedId = added.at(-1)?.product.id ?? this.lastAddedId;
    this.counts.added += added.length;
    this.counts.prices += prices.length;
    for (const change of changes) this.count(change);
  }

  private count({ fields, entry, codes }: Change): void {
    const { counts } = this;
    const names = Object.keys(fields);
    for (const name of names) this.fields.add(name);
    counts.staged++;
    if ('pvp' in fields) counts.repriced++;
    if (entry) counts.reworded++;
    if (codes) counts.recoded++;
  }
}

/** The given fields that differ from the stored ones. */
export function changedFields(stored: ProductFields, given: ProductFields): ProductFields {
  return Object.fromEntries(
    Object.entries(given).filter(
      ([field, value]) => !isDeepStrictEqual(value, stored[field as keyof ProductFields]),
    ),
  );
}

function toStaged({ id, fields, entry, codes }: Change): typeof stagedProducts.$inferInsert {
  return {
    productId: id,
    changes: Object.keys(fields).length > 0 ? toColumns(fields) : null,
    search: entry ? toColumns(entry) : null,
    codes: codes ?? null,
  };
}
