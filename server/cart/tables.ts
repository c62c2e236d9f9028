import { bigserial, boolean, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { pharmacies } from '../accounts/tables';
import { products } from '../catalogue/tables';
import { reference } from '../platform/columns';

/** A pharmacy's cart, which its users share. */
export const cartLines = pgTable(
  'cart_lines',
  {
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    productId: reference()
      .notNull()
      .references(() => products.id),
    quantity: integer().notNull(),
    /** Stored, not derived: stock that comes back must not slip a line into the next order. */
    isReminder: boolean().notNull(),
    position: bigserial({ mode: 'number' }),
  },
  (table) => [primaryKey({ columns: [table.kunnr, table.productId] })],
);
