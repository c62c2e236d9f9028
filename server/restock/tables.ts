import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { pharmacies } from '../accounts/tables';
import { moment, reference } from '../platform/columns';

/** What a pharmacy does not want suggested. */
export const silencedProducts = pgTable(
  'silenced_products',
  {
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    productId: reference().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.kunnr, table.productId] })],
);
