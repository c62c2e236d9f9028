import { not, sql } from 'drizzle-orm';
import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { pharmacies } from '../accounts/tables';
import { ledgerEntries } from '../ledger/tables';
import { orders, type Billing } from '../orders/tables';
import { centavos, isInFeed, moment, reference, serialId } from '../platform/columns';

export type InvoiceType = 'invoice' | 'creditNote' | 'debitNote';

export interface OtherTax {
  name: string;
  amount: number;
}

/** The last digits of a number, which are what people quote: 12 for `A 0001-00000012`. */
export const SERIAL_OF_NUMBER = sql.raw(`ltrim(substring(number from '[0-9]+$'), '0')`);

/** Invoices, and the credit and debit notes that correct them. Amounts are never negated here. */
export const invoices = pgTable(
  'invoices',
  {
    id: serialId(9_000_001),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    type: text().$type<InvoiceType>().notNull().default('invoice'),
    /** As the pharmacy sees it: the ERP's fiscal number, or Botica's own. */
    number: text().notNull().default(''),
    issuer: text().$type<Billing>().notNull().default('self'),
    /** Null for a credit note that only repeats a credit already in the ledger. */
    entryId: reference()
      .unique()
      .references(() => ledgerEntries.id),
    issuedAt: moment().notNull(),
    dueOn: date().notNull(),
    totalUnits: integer().notNull(),
    /** The taxed and the exempt amounts together. */
    net: centavos().notNull(),
    exempt: centavos().notNull().default(0),
    tax: centavos().notNull(),
    otherTaxes: jsonb().$type<OtherTax[]>().notNull().default([]),
    total: centavos().notNull(),
    /** Whether any line is a laboratory's transfer. */
    hasTransfer: boolean().notNull().default(false),
    cae: text(),
    /** Its orders will have another invoice. */
    isPartial: boolean().notNull().default(false),
    /** It was credited whole and its orders invoiced again, so its goods no longer count. */
    isReplaced: boolean().notNull().default(false),
    /** The invoice that a note corrects: as it was named, and its id once it has arrived. */
    correctsNumber: text(),
    correctsId: reference(),
    /** The return that a credit note settles. */
    returnId: reference(),
    /** Of the ERP's: its type and number in one spelling, and a digest of all that it said. */
    erpKey: text(),
    digest: text(),
    isInFeed: isInFeed(),
  },
  (table) => [
    index('invoices_not_in_feed').on(table.kunnr).where(not(table.isInFeed)),
    index().on(table.kunnr, table.issuedAt, table.id),
    index().on(table.kunnr, table.number),
    index('invoices_by_serial').on(SERIAL_OF_NUMBER),
    index().on(table.erpKey),
    index().on(table.correctsId),
  ],
);

export type StoredInvoice = typeof invoices.$inferSelect;

/** Only invoices whose goods the pharmacy has bought. */
export const IS_SALE = sql`${invoices.type} = 'invoice' and not ${invoices.isReplaced}`;

/** An invoice covers one order, several or none. */
export const invoiceOrders = pgTable(
  'invoice_orders',
  {
    invoiceId: reference()
      .notNull()
      .references(() => invoices.id),
    orderId: reference()
      .notNull()
      .references(() => orders.id),
    /** What an ERP's invoice billed of this order, by product id. */
    units: jsonb().$type<Record<string, number>>().notNull().default({}),
  },
  (table) => [primaryKey({ columns: [table.invoiceId, table.orderId] }), index().on(table.orderId)],
);

/** One for each product, however many lines the ERP gave it. */
export const invoiceLines = pgTable(
  'invoice_lines',
  {
    invoiceId: reference()
      .notNull()
      .references(() => invoices.id),
    position: integer().notNull(),
    /** Null for what is not in the catalogue, such as freight. */
    productId: reference(),
    productName: text().notNull(),
    lab: text().notNull(),
    barcode: text(),
    isTransfer: boolean().notNull(),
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

/** The ERP's fiscal PDF of a document. */
export const invoiceFiles = pgTable('invoice_files', {
  invoiceId: reference()
    .primaryKey()
    .references(() => invoices.id),
  base64: text().notNull(),
});
