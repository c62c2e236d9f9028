import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { insertMany } from '../platform/database/sql';
import type { Code } from './import/readCodes';
import { searchEntry, vocabularyOf, type SearchEntry } from './search/searchEntry';
import { priceHistory, productCodes, products, productSearch, searchWords } from './tables';

export interface NewProduct {
  product: typeof products.$inferInsert;
  codes: Code[];
}

/** Stores products with their codes, words and first price. They show once their ids are published. */
export async function addProducts(tx: Db, added: readonly NewProduct[]): Promise<void> {
  const rows = added.map(({ product }) => product);
  const codes = added.flatMap(({ product, codes }) =>
    codes.map((code) => ({ isAlias: false, ...code, productId: product.id })),
  );
  const entries = rows.map((row) => ({ productId: row.id, ...searchEntry(row) }));
  const prices = rows.flatMap(({ id, pvp, pricedOn }) =>
    pvp && pricedOn ? [{ productId: id, day: pricedOn, pvp }] : [],
  );
  await insertMany(tx, products, rows);
  await insertMany(tx, productCodes, codes);
  await insertMany(tx, productSearch, entries);
  await insertMany(tx, priceHistory, prices);
  await learnWords(tx, entries);
}

/** Adds to the vocabulary that typos are corrected against. */
export async function learnWords(tx: Db, entries: readonly SearchEntry[]): Promise<void> {
  const words = [...new Set(entries.flatMap(vocabularyOf))].map((word) => ({ word }));
  await insertMany(tx, searchWords, words, sql`on conflict do nothing`);
}
