import { date, index, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { pharmacies } from '../accounts/tables';
import { centavos, moment, reference, serialId } from '../platform/columns';

export type EntryKind = 'opening' | 'invoice' | 'creditNote' | 'receipt';

/** Append-only. A pharmacy's debt is the sum of its entries, and is stored nowhere else. */
export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    id: serialId(),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    kind: text().$type<EntryKind>().notNull(),
    documentNumber: text().notNull(),
    /** The legal or the internal account. */
    account: text().$type<'LEG' | 'INT'>().notNull().default('LEG'),
    /** Positive when the pharmacy owes more. */
    amount: centavos().notNull(),
    postedAt: moment().notNull(),
    dueOn: date(),
  },
  (table) => [
    unique().on(table.kind, table.documentNumber),
    index().on(table.kunnr, table.postedAt, table.amount),
  ],
);

/** Credit taken by an order that is not yet invoiced. The invoice replaces it. */
export const creditHolds = pgTable(
  'credit_holds',
  {
    orderId: reference().primaryKey(),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    amount: centavos().notNull(),
  },
  (table) => [index().on(table.kunnr)],
);
