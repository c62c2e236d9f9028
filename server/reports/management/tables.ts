/** Records that the ERP makes. They come in by import, and never touch the ledger. */
import { date, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { pharmacies } from '../../accounts/tables';
import { centavos } from '../../platform/columns';

/** A provisional charge that is not yet invoiced. */
export const tickets = pgTable(
  'tickets',
  {
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    number: text().notNull(),
    day: date().notNull(),
    description: text().notNull(),
    amount: centavos().notNull(),
  },
  (table) => [primaryKey({ columns: [table.kunnr, table.number] })],
);

export const mentaLines = pgTable(
  'menta_lines',
  {
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    menta: text().notNull(),
    position: integer().notNull(),
    day: date().notNull(),
    /** The accounting document, and its fiscal year. */
    document: text().notNull(),
    year: text().notNull(),
    concept: text().notNull(),
    amount: centavos().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.kunnr, table.menta, table.position] }),
    index().on(table.kunnr, table.day),
    index().on(table.kunnr, table.document),
  ],
);
