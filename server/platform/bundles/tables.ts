import { pgTable, text } from 'drizzle-orm/pg-core';

/** The scripts of every release that has run on this database, by their path under `/widgets/`. */
export const bundles = pgTable('bundles', {
  path: text().primaryKey(),
  code: text().notNull(),
});
