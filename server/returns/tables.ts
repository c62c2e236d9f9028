import { isNotNull, not } from 'drizzle-orm';
import { date, index, integer, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { ReturnKind, ReturnReason, ReturnStatus } from '../../src/core/rules/returns';
import { pharmacies, users } from '../accounts/tables';
import { invoices } from '../invoices/tables';
import { centavos, isInFeed, moment, reference, serialId } from '../platform/columns';

/** A pharmacy has one cart for each type, which its users share. It reserves nothing. */
export const returnCartLines = pgTable(
  'return_cart_lines',
  {
    id: serialId(),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    type: text().$type<ReturnKind>().notNull(),
    productId: reference().notNull(),
    invoiceId: reference().references(() => invoices.id),
    quantity: integer().notNull(),
    reason: text().$type<ReturnReason>().notNull(),
    lot: text(),
    expiresOn: date(),
  },
  (table) => [index().on(table.kunnr, table.type)],
);

export const returns = pgTable(
  'returns',
  {
    /** The request's number. */
    id: serialId(7_000_001),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    idempotencyKey: text(),
    type: text().$type<ReturnKind>().notNull(),
    status: text().$type<ReturnStatus>().notNull().default('pending'),
    remittanceNumber: text(),
    /** The recall that it answers, which puts it outside the policy. */
    recallId: reference(),
    createdAt: moment().notNull(),
    totalUnits: integer().notNull(),
    expectedCredit: centavos().notNull(),
    credit: centavos(),
    creditNoteNumber: text(),
    note: text(),
    decidedAt: moment(),
    /** The row stays, so that a late retry of its key cannot make the request again. */
    deletedAt: moment(),
    isInFeed: isInFeed(),
  },
  (table) => [
    index('returns_not_in_feed').on(table.kunnr).where(not(table.isInFeed)),
    unique().on(table.kunnr, table.idempotencyKey),
    index().on(table.kunnr, table.id),
    index().on(table.status, table.id),
  ],
);

export const returnLines = pgTable(
  'return_lines',
  {
    returnId: reference()
      .notNull()
      .references(() => returns.id),
    position: integer().notNull(),
    invoiceId: reference().references(() => invoices.id),
    productId: reference().notNull(),
    productName: text().notNull(),
    lab: text().notNull(),
    barcode: text(),
    quantity: integer().notNull(),
    approved: integer(),
    reason: text().$type<ReturnReason>().notNull(),
    lot: text(),
    expiresOn: date(),
    /** The invoice line's units and total, of which the credit is a share. Zero for leftovers. */
    billedUnits: integer().notNull(),
    billedTotal: centavos().notNull(),
    /** The order whose invoice has yet to come from the ERP. Until then the order's line is the bill. */
    awaitedOrderId: reference(),
  },
  (table) => [
    primaryKey({ columns: [table.returnId, table.position] }),
    index().on(table.invoiceId, table.productId),
    index('return_lines_awaiting_index')
      .on(table.awaitedOrderId)
      .where(isNotNull(table.awaitedOrderId)),
  ],
);
