import { sql } from 'drizzle-orm';
import { boolean, date, index, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { DocumentKind } from '../../src/core/contract/ledger';
import { pharmacies } from '../accounts/tables';
import { centavos, moment, reference, serialId } from '../platform/columns';

export type EntryKind = DocumentKind;

/** Append-only. A pharmacy's debt is the sum of its entries. */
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
    /** For a document of the ERP's: its type and number in one spelling. */
    erpKey: text(),
    /** Posted to agree with the ERP's statement, and no document in itself. */
    isAdjustment: boolean().notNull().default(false),
    /** The first entry about the same document, unless this is it. */
    firstId: reference(),
  },
  (table) => [
    uniqueIndex('ledger_entries_own_numbers')
      .on(table.kind, table.documentNumber)
      .where(sql`erp_key is null and not is_adjustment`),
    index().on(table.kunnr, table.erpKey),
    index().on(table.firstId),
    index('ledger_entries_openings')
      .on(table.kunnr)
      .where(sql`kind = 'opening'`),
    index().on(table.kunnr, table.postedAt, table.amount),
  ],
);

export type LedgerEntry = typeof ledgerEntries.$inferSelect;

/**
 * What is left of each entry that is not yet settled. A pharmacy's balances add up to its entries,
 * so its debt is read here, at a cost that does not grow with its history.
 */
export const openItems = pgTable(
  'open_items',
  {
    entryId: reference()
      .primaryKey()
      .references(() => ledgerEntries.id),
    kunnr: text().notNull(),
    /** Negative for a credit that has nothing to be applied to yet. */
    balance: centavos().notNull(),
    /** The entry's due day, or else the day that it was posted. */
    dueOn: date().notNull(),
  },
  (table) => [
    index().on(table.kunnr, table.dueOn),
    index('open_credits')
      .on(table.kunnr)
      .where(sql`balance < 0`),
  ],
);

/** How much of a receipt or credit note went to which invoice. Only a reversal undoes one. */
export const applications = pgTable(
  'ledger_applications',
  {
    creditId: reference()
      .notNull()
      .references(() => ledgerEntries.id),
    debitId: reference()
      .notNull()
      .references(() => ledgerEntries.id),
    kunnr: text().notNull(),
    amount: centavos().notNull(),
    appliedAt: moment().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.creditId, table.debitId] }),
    index().on(table.debitId),
    index().on(table.kunnr, table.appliedAt),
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

/** The last statement of the ERP's that listed each customer. */
export const statements = pgTable('erp_statements', {
  kunnr: text()
    .primaryKey()
    .references(() => pharmacies.kunnr),
  asOf: moment().notNull(),
  /** What `debtAsOf` gave once it was applied. Documents that come late make that drift. */
  debt: centavos().notNull(),
});

/** The customers whose credit was exceeded when last looked at, so that listing them reads no ledger. */
export const exceededCustomers = pgTable('exceeded_customers', { kunnr: text().primaryKey() });

/** The same for overdue debt. It also tells a block that has just begun from one already announced. */
export const overdueCustomers = pgTable('overdue_customers', { kunnr: text().primaryKey() });
