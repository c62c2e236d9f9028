import { jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import type { AskedLine } from '../../src/core/contract/programOrders';
import { pharmacies } from '../accounts/tables';
import { orders } from '../orders/tables';
import { reference } from '../platform/columns';

/** A line as a program sent it, with the products that its code then named. */
export type MatchedLine = AskedLine & { productIds: number[] };

/** An order has one line for each product, and its program is answered for each line that it sent. */
export const programOrders = pgTable('program_orders', {
  orderId: reference()
    .primaryKey()
    .references(() => orders.id),
  reference: text().notNull(),
  lines: jsonb().$type<MatchedLine[]>().notNull(),
});

export type FeedKind = 'delivery' | 'invoice' | 'return';

/** Each record's place in its pharmacy's feed. One that changes moves to the end. */
export const feedEntries = pgTable(
  'feed_entries',
  {
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    sequence: reference().notNull(),
    kind: text().$type<FeedKind>().notNull(),
    recordId: reference().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.kunnr, table.sequence] }),
    unique().on(table.kind, table.recordId),
  ],
);
