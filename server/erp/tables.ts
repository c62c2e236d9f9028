import { isNull } from 'drizzle-orm';
import { bigint, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { orders } from '../orders/tables';
import { moment, reference, serialId } from '../platform/columns';

/** What the webhook has to send. A row stays until the receiver accepts it, and a while after. */
export const webhookMessages = pgTable(
  'webhook_messages',
  {
    id: serialId(),
    /** The same on every attempt, so that the receiver can drop a repeat. */
    messageId: uuid().notNull(),
    /** As it is signed and sent. */
    body: text().notNull(),
    createdAt: moment().notNull(),
    attempts: integer().notNull().default(0),
    nextAttemptAt: moment().notNull(),
    lastFault: text(),
    sentAt: moment(),
  },
  (table) => [index().on(table.id).where(isNull(table.sentAt))],
);

/**
 * Order numbers commit out of order, so a reader that had passed one could miss an earlier one. The
 * export numbers orders itself, one reader at a time, as it first sees them.
 */
export const exportedOrders = pgTable('exported_orders', {
  sequence: bigint({ mode: 'number' }).primaryKey(),
  orderId: reference()
    .notNull()
    .unique()
    .references(() => orders.id),
});
