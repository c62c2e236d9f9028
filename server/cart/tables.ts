import {
  bigserial,
  boolean,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import type { WantedLine } from '../../src/core/contract/addMany';
import { pharmacies } from '../accounts/tables';
import { moment, reference, serialId } from '../platform/columns';

/** A pharmacy's cart, which its users share. */
export const cartLines = pgTable(
  'cart_lines',
  {
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    /** No foreign key: its check would lock products against orders, and none is ever deleted. */
    productId: reference().notNull(),
    quantity: integer().notNull(),
    /** Stored, not derived: stock that comes back must not slip a line into the next order. */
    isReminder: boolean().notNull(),
    position: bigserial({ mode: 'number' }),
  },
  (table) => [primaryKey({ columns: [table.kunnr, table.productId] })],
);

/** The units that the buyer wants of a missing item, in place of those that its order lacked. */
export const missingChoices = pgTable(
  'missing_choices',
  {
    kunnr: text().notNull(),
    productId: reference().notNull(),
    orderId: reference().notNull(),
    quantity: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.kunnr, table.productId] })],
);

/** A cart saved under a name, which the pharmacy's users share. */
export const namedLists = pgTable(
  'named_lists',
  {
    id: serialId(),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    name: text().notNull(),
    items: jsonb().$type<WantedLine[]>().notNull(),
    savedAt: moment().notNull(),
  },
  (table) => [unique().on(table.kunnr, table.name)],
);
