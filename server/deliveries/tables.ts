import { not, sql } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import type { DeliveryStatus } from '../../src/core/rules/deliveries';
import { pharmacies } from '../accounts/tables';
import { orders } from '../orders/tables';
import { centavos, isInFeed, moment, reference, serialId } from '../platform/columns';

/** What one pharmacy gets from one cut-off, sent or picked up. */
export const deliveries = pgTable(
  'deliveries',
  {
    /** The delivery number, which is also its remito's. */
    id: serialId(5_000_001),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    centreId: text(),
    pickUpInStore: boolean().notNull(),
    cutoffAt: moment().notNull(),
    status: text().$type<DeliveryStatus>().notNull().default('preparing'),
    dispatchedAt: moment(),
    deliveredAt: moment(),
    /** Of what is sent, at its orders' prices. */
    totalUnits: integer().notNull(),
    total: centavos().notNull(),
    isInFeed: isInFeed(),
  },
  (table) => [
    index('deliveries_not_in_feed').on(table.kunnr).where(not(table.isInFeed)),
    index().on(table.kunnr, table.cutoffAt, table.id),
    index().on(table.status, table.id),
  ],
);

export type Delivery = typeof deliveries.$inferSelect;

/** The units of an order's line that go in a delivery, or really went. */
export const deliveryLines = pgTable(
  'delivery_lines',
  {
    deliveryId: reference()
      .notNull()
      .references(() => deliveries.id),
    orderId: reference()
      .notNull()
      .references(() => orders.id),
    position: integer().notNull(),
    productId: reference().notNull(),
    units: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.deliveryId, table.orderId, table.position] })],
);

/**
 * The units of a lot that went to a pharmacy. The dispatch and the ERP's invoice may each tell of the
 * same ones, so read them through `lots.ts`.
 */
export const sentLots = pgTable(
  'sent_lots',
  {
    id: serialId(),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    productId: reference().notNull(),
    /** Both null for a sale made elsewhere. */
    deliveryId: reference().references(() => deliveries.id),
    orderId: reference().references(() => orders.id),
    /** The invoice that told of them. Null if the dispatch did. */
    invoiceId: reference(),
    lot: text().notNull(),
    expiresOn: date(),
    units: integer().notNull(),
    serials: jsonb().$type<string[]>().notNull().default([]),
  },
  (table) => [
    index().on(table.orderId, table.productId),
    index().on(table.invoiceId),
    index('sent_lots_by_name').on(sql`upper(${table.lot})`),
    index('sent_lots_by_lot').on(table.productId, sql`upper(${table.lot})`),
  ],
);
