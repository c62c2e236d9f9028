import { isNotNull, sql } from 'drizzle-orm';
import {
  boolean,
  customType,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
} from 'drizzle-orm/pg-core';
import type { OfferTier } from '../../src/core/rules/price';
import { MAX_QUANTITY } from '../../src/core/rules/quantity';
import { centavos, reference } from '../platform/columns';

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });
/** Sorts by bytes, and so alike on both engines whatever their locale. */
const sortKey = customType<{ data: string }>({ dataType: () => 'text collate "C"' });

/** Rows with an id above the published mark belong to an import under way: see `published.ts`. */
export const products = pgTable(
  'products',
  {
    id: reference().primaryKey(),
    name: text().notNull(),
    presentation: text().notNull().default(''),
    drug: text().notNull().default(''),
    form: text().notNull().default(''),
    lab: text().notNull().default(''),
    /** The barcode to show, padded to 14 digits. */
    gtin: text(),

    sector: text(),
    category: text(),
    subcategory: text(),
    segment: text(),
    subsegment: text(),
    unmissableGroup: text(),

    /** Without one the product is listed but not for sale. */
    pvp: centavos(),
    /** The day from which that price holds. A list that repeats it leaves this alone. */
    pricedOn: date(),
    taxRate: doublePrecision().notNull().default(0),
    /** With a rate of 0: taxed at 0%, rather than exempt. */
    isZeroRated: boolean().notNull().default(false),
    offerTiers: jsonb().$type<OfferTier[]>().notNull().default([]),
    offerEndsOn: date(),

    /** Without a figure the product counts as available. Below zero, more was sold than there is. */
    stock: integer(),
    /** Each centre's own figure, by its id. Where there are any, `stock` is 0, and stands for the others. */
    centreStock: jsonb().$type<Record<string, number>>(),
    packageUnits: integer().notNull().default(1),
    minOrder: integer().notNull().default(1),
    maxSales: integer().notNull().default(MAX_QUANTITY),
    /** Sold only in multiples of this. */
    packSize: integer().notNull().default(1),
    /** The most that one pharmacy may buy in a calendar month. */
    monthlyCap: integer(),

    isMedicinal: boolean().notNull().default(true),
    isNew: boolean().notNull().default(false),
    isCool: boolean().notNull().default(false),
    isTraceable: boolean().notNull().default(false),
    isTransfer: boolean().notNull().default(false),
    isCritical: boolean().notNull().default(false),
    isPriceSuggested: boolean().notNull().default(false),
    isFragrance: boolean().notNull().default(false),
    isHealthy: boolean().notNull().default(false),
    needsVale: boolean().notNull().default(false),

    /** Discontinued: it is not sold, and only its codes find it. */
    isRetired: boolean().notNull().default(false),
    /** What buyers of a retired product are told to consider. */
    successorId: reference(),
    /** The product that took this duplicate's codes and history, and that its id now names. */
    mergedInto: reference(),
  },
  (table) => [index().on(table.mergedInto).where(isNotNull(table.mergedInto))],
);

/** A code means something only within its scheme, and some (a troquel) name several products. */
export const productCodes = pgTable(
  'product_codes',
  {
    code: text().notNull(),
    scheme: text().notNull(),
    productId: reference()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    /** A replaced or further code. It finds the product only if no other has it as its main one. */
    isAlias: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.code, table.scheme, table.productId] }),
    index().on(table.productId),
  ],
);

/** Apart from `products`, so that taking stock never rewrites the text index. */
export const productSearch = pgTable(
  'product_search',
  {
    productId: reference()
      .primaryKey()
      .references(() => products.id, { onDelete: 'cascade' }),
    words: tsvector().notNull(),
    nameKey: sortKey().notNull(),
    labKey: sortKey().notNull(),
    /** How far it is from a plain product. It ranks that much lower. */
    extras: smallint().notNull().default(0),
    /** The product's own flag, here so that a text search reads no other table. */
    isRetired: boolean().notNull().default(false),
    /** Equal for products that can stand in for one another. */
    likeness: text(),
    /** The units in its box, by its presentation. */
    boxCount: integer().notNull().default(1),
    /** The `INDEX_VERSION` that wrote it. */
    version: smallint().notNull().default(0),
  },
  (table) => [index().using('gin', table.words), index().on(table.likeness)],
);

/** Every word of the catalogue, to correct a typo against. */
export const searchWords = pgTable('search_words', { word: sortKey().primaryKey() }, () => [
  index('search_words_trigrams').using('gin', sql`word gin_trgm_ops`),
]);

export const priceHistory = pgTable(
  'price_history',
  {
    productId: reference()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    day: date().notNull(),
    pvp: centavos().notNull(),
    /** That of the product's row before this one, so that changes can be listed from an index. */
    previousPvp: centavos(),
  },
  (table) => [
    primaryKey({ columns: [table.productId, table.day] }),
    index()
      .on(table.day, table.productId)
      .where(sql`previous_pvp is distinct from pvp`),
  ],
);

/** Each set of products that a price list has named, as bitmaps of their ids in base64. */
export const priceLists = pgTable('price_lists', {
  /** Of the two bitmaps. */
  digest: text().primaryKey(),
  priced: text().notNull(),
  unpriced: text().notNull(),
  /** The days of the lists that named just these. */
  days: jsonb().$type<string[]>().notNull(),
});

export const productImages = pgTable(
  'product_images',
  {
    productId: reference()
      .notNull()
      .references(() => products.id, { onDelete: 'cascade' }),
    /** From 1. */
    position: integer().notNull(),
    contentType: text().notNull(),
    base64: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.productId, table.position] })],
);

/** Units bought in a month, to count against a product's cap and to rank a search. */
export const purchases = pgTable(
  'purchases',
  {
    kunnr: text().notNull(),
    month: date().notNull(),
    productId: reference().notNull(),
    units: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.kunnr, table.month, table.productId] }),
    index().on(table.kunnr, table.productId, table.month),
  ],
);

/** An import's changes to existing products, waiting to be published together. */
export const stagedProducts = pgTable('staged_products', {
  productId: reference().primaryKey(),
  /** By column name. Null, like the next two, where nothing changes. */
  changes: jsonb().$type<Record<string, unknown>>(),
  search: jsonb().$type<Record<string, unknown>>(),
  codes: jsonb().$type<{ scheme: string; code: string; isAlias?: boolean }[]>(),
});

/** An import's rows for the price history: see `import/owedHistory.ts`. */
export const stagedPrices = pgTable(
  'staged_prices',
  {
    productId: reference().notNull(),
    day: date().notNull(),
    pvp: centavos().notNull(),
    previousPvp: centavos(),
  },
  (table) => [primaryKey({ columns: [table.productId, table.day] })],
);
