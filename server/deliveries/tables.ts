import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import type { DeliveryStatus } from '../../src/core/rules/deliveries';
import { pharmacies } from '../accounts/tables';
import { orders } from '../orders/tables';
import { centavos, moment, reference, serialId } from '../platform/columns';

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
    totalUnits: integer().notNull(),
    total: centavos().notNull(),
  },
  (table) => [
    index().on(table.kunnr, table.cutoffAt, table.id),
    index().on(table.status, table.id),
  ],
);

/** One for each order that got any units. Its ledger entry has its id as `documentNumber`. */
export const invoices = pgTable(
  'invoices',
  {
    /** The invoice number. */
    id: serialId(9_000_001),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    orderId: reference()
      .notNull()
      .unique()
      .references(() => orders.id),
    deliveryId: reference()
      .notNull()
      .references(() => deliveries.id),
    issuedAt: moment().notNull(),
    dueOn: date().notNull(),
    totalUnits: integer().notNull(),
    net: centavos().notNull(),
    tax: centavos().notNull(),
    total: centavos().notNull(),
    /** Whether any line is a laboratory's transfer. */
    hasTransfer: boolean().notNull().default(false),
  },
  (table) => [index().on(table.kunnr, table.issuedAt, table.id), index().on(table.deliveryId)],
);

export const invoiceLines = pgTable(
  'invoice_lines',
  {
    invoiceId: reference()
      .notNull()
      .references(() => invoices.id),
    /** That of the order's line. */
    position: integer().notNull(),
    productId: reference().notNull(),
    productName: text().notNull(),
    lab: text().notNull(),
    barcode: text(),
    isTransfer: boolean().notNull(),
    /** The warehouse tells these two when it dispatches, if it does. */
    lot: text(),
    expiresOn: date(),
    units: integer().notNull(),
    pvp: centavos().notNull(),
    unitPrice: centavos().notNull(),
    taxRate: doublePrecision().notNull(),
    net: centavos().notNull(),
    tax: centavos().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.invoiceId, table.position] }),
    index().on(table.productId, table.invoiceId),
  ],
);

/** A transfer's line that stock could not cover. It is never sent or billed unless ordered again. */
export const backOrders = pgTable(
  'back_orders',
  {
    orderId: reference()
      .notNull()
      .references(() => orders.id),
    position: integer().notNull(),
    kunnr: text().notNull(),
    productId: reference().notNull(),
    units: integer().notNull(),
    /** The later order that asked for at least these units, and so took its place. */
    reorderedIn: reference(),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.position] }),
    index().on(table.kunnr, table.productId),
  ],
);
