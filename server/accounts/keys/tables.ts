import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../../platform/columns';

/** What lets an ERP, or a command on another machine, call the operator's routes. */
export const operatorKeys = pgTable('operator_keys', {
  name: text().primaryKey(),
  keyDigest: text().notNull().unique(),
  /** None gives every right. */
  scopes: jsonb().$type<string[]>().notNull().default([]),
  createdAt: moment().notNull(),
});
