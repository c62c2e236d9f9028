import { pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { pharmacies, users } from '../../accounts/tables';
import { moment, reference } from '../../platform/columns';
import { products } from '../tables';

export const favorites = pgTable(
  'favorites',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    productId: reference()
      .notNull()
      .references(() => products.id),
    createdAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.productId] })],
);

/** A pharmacy's own code for a product, as its order files write it. */
export const productLinks = pgTable(
  'product_links',
  {
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    /** As `linkKey` writes it. */
    code: text().notNull(),
    productId: reference()
      .notNull()
      .references(() => products.id),
  },
  (table) => [primaryKey({ columns: [table.kunnr, table.code] })],
);
