import { isNotNull, isNull, not, sql } from 'drizzle-orm';
import {
  boolean,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { CART_ORDER, type ShortReason } from '../../src/core/contract/orders';
import type { OrderChange, OrderStatus, UnplacedStatus } from '../../src/core/rules/orderStatus';
import type { OfferTier } from '../../src/core/rules/price';
import { programKeys } from '../accounts/programKeys/tables';
import { pharmacies, users } from '../accounts/tables';
import type { Actor } from '../platform/actor';
import { centavos, moment, reference, serialId } from '../platform/columns';

/** Written out, as a partial index serves only a statement that has the same constant. */
export const IS_FROM_CART = sql.raw(`type_order = ${CART_ORDER}`);
export const IS_OPEN = sql.raw(`status = 'open'`);
export const IS_AWAITING = sql.raw(`orders.status = 'awaiting'`);
/** Whatever the distributor reads has this, as only the pharmacy sees the other orders. */
export const WAS_PLACED = sql.raw(`orders.status not in ('awaiting', 'rejected')`);
export const IS_HELD = sql.raw(`status = 'open' and is_held`);
export const AWAITS_INVOICE = sql.raw(`billing = 'erp' and not is_billed`);

/** Who bills an order: Botica at the cut-off, or the ERP once it has shipped. */
export type Billing = 'self' | 'erp';

/** Only `transition.ts` changes an order or its lines. */
export const orders = pgTable(
  'orders',
  {
    /** The order number. */
    id: serialId(1_000_001),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    /** Null for a program's, which has `keyId`, and for one that the distributor took. */
    userId: uuid().references(() => users.id),
    keyId: uuid().references(() => programKeys.id),
    takenBy: jsonb().$type<{ username: string; name: string }>(),
    partnerKey: text(),
    idempotencyKey: text(),
    typeOrder: integer().notNull(),
    pickUpInStore: boolean().notNull(),
    /** When it was placed: approving an order sets it again. */
    createdAt: moment().notNull(),
    /** The cut-off that the buyer was promised. */
    cutoffAt: moment(),
    totalProducts: integer().notNull(),
    /** Confirmed units, like the total. */
    totalUnits: integer().notNull(),
    total: centavos().notNull(),
    status: text().$type<OrderStatus | UnplacedStatus>().notNull().default('open'),
    revision: integer().notNull().default(1),
    /** The buyer's words for the warehouse. */
    note: text(),
    /** Where its stock came from. */
    centreId: text(),
    /** A cut-off has left it open, as its customer is disabled. */
    isHeld: boolean().notNull().default(false),
    /** Set by the cut-off, like the delivery, which an order of no units lacks. */
    billing: text().$type<Billing>(),
    deliveryId: reference(),
    /** No further invoice is expected. */
    isBilled: boolean().notNull().default(false),
    /** False while the ERP's export owes it a sequence number, as it does none before approval. */
    isSequenced: boolean().notNull().default(false),
  },
  (table) => [
    unique().on(table.kunnr, table.idempotencyKey),
    index().on(table.kunnr, table.createdAt),
    // Every call of the cart asks which order was last made from it.
    index('orders_from_cart_index').on(table.kunnr, table.id).where(IS_FROM_CART),
    index('orders_open_index').on(table.cutoffAt).where(IS_OPEN),
    index('orders_unbilled_index').on(table.id).where(AWAITS_INVOICE),
    index().on(table.status, table.id),
    index('orders_held_index').on(table.id).where(IS_HELD),
    index().on(table.deliveryId),
    index('orders_unsequenced_index').on(table.id).where(not(table.isSequenced)),
  ],
);

/** Each line's result, with its description, price and tax as they were. */
export const orderLines = pgTable(
  'order_lines',
  {
    orderId: reference()
      .notNull()
      .references(() => orders.id),
    position: integer().notNull(),
    productId: reference().notNull(),
    productName: text().notNull(),
    lab: text().notNull(),
    barcode: text(),
    isTransfer: boolean().notNull(),
    ordered: integer().notNull(),
    confirmed: integer().notNull(),
    reason: text().$type<ShortReason>(),
    pvp: centavos().notNull(),
    unitPrice: centavos().notNull(),
    taxRate: doublePrecision().notNull(),
    net: centavos().notNull(),
    tax: centavos().notNull(),
    /** The pharmacy's price before any offer, and the offer's tiers, to price a lower quantity. */
    basePrice: centavos().notNull().default(0),
    offerTiers: jsonb().$type<OfferTier[]>().notNull().default([]),
    valeNumber: text(),
    /** Confirmed units that did not leave the warehouse, and when that became known. */
    unsent: integer().notNull().default(0),
    unsentAt: moment(),
    /** The confirmed units that the ERP has invoiced. */
    invoiced: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.position] }),
    // The search asks which of a month's orders last had a product.
    index().on(table.orderId, table.productId),
  ],
);

export type Order = typeof orders.$inferSelect;
export type OrderLine = typeof orderLines.$inferSelect;

/** What a revision can change in a line. */
export type RevisedLine = Pick<
  OrderLine,
  'position' | 'ordered' | 'confirmed' | 'reason' | 'unitPrice' | 'net' | 'tax'
>;

/** Every placing, change and cancellation. */
export const orderRevisions = pgTable(
  'order_revisions',
  {
    id: serialId(),
    orderId: reference()
      .notNull()
      .references(() => orders.id),
    revision: integer().notNull(),
    change: text().$type<OrderChange>().notNull(),
    madeAt: moment().notNull(),
    actor: jsonb().$type<Actor>().notNull(),
    reason: text(),
    total: centavos().notNull(),
    /** Kept when the next revision is made. Until then they are the order's own. */
    lines: jsonb().$type<RevisedLine[]>(),
    /** Its place in the export of changes, given when that first sees it. */
    sequence: reference().unique(),
  },
  (table) => [
    unique().on(table.orderId, table.revision),
    index('order_revisions_unsequenced').on(table.id).where(isNull(table.sequence)),
  ],
);

/** A transfer's units that stock could not cover. They are never sent or billed unless ordered again. */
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
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.position] }),
    index().on(table.kunnr, table.productId),
  ],
);

/** The units of a back order that a later order asked for again. */
export const reorders = pgTable(
  'reorders',
  {
    backOrderId: reference().notNull(),
    productId: reference().notNull(),
    orderId: reference()
      .notNull()
      .references(() => orders.id),
    units: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.backOrderId, table.productId, table.orderId] }),
    index().on(table.orderId),
  ],
);

/** The name of the key that made a row of `orders`, if one did. */
export const KEY_NAME = sql<
  string | null
>`(select name from ${programKeys} where id = orders.key_id)`;

/** Needs `users` joined. */
export const ORDERED_BY = sql<string>`coalesce(${users.firstname} || ' ' || ${users.lastname},
  (${orders.takenBy} ->> 'name') || ' (droguería)', ${KEY_NAME} || ' (programa)')`;

/** Why an order had to wait, and what became of it. */
export const approvals = pgTable(
  'approvals',
  {
    orderId: reference()
      .primaryKey()
      .references(() => orders.id),
    askedAt: moment().notNull(),
    /** What it would have cost then. */
    amount: centavos().notNull(),
    /** The limit that it passed, in words. */
    cause: text().notNull(),
    /** Null once its approvers were reminded, or need not be. */
    remindAt: moment(),
    decidedAt: moment(),
    /** Null if a program withdrew its own. */
    decidedBy: uuid().references(() => users.id),
    reason: text(),
    /** What the approver saw, by which a repeat is known. */
    version: text(),
    trimmed: jsonb()
      .$type<{ productName: string; asked: number; left: number }[]>()
      .notNull()
      .default([]),
  },
  (table) => [
    index('approvals_reminder_index').on(table.remindAt).where(isNotNull(table.remindAt)),
  ],
);
export type Approval = typeof approvals.$inferSelect;
