import { sql } from 'drizzle-orm';
import { index, jsonb, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { Falta } from '../../src/core/contract/orderFiles';
import type { FileRules } from '../../src/core/rules/fitFileLine';
import { pharmacies, users } from '../accounts/tables';
import { products } from '../catalogue/tables';
import { orders } from '../orders/tables';
import { moment, reference } from '../platform/columns';
import type { FileLine } from './reading/Reading';

/** A line as it was read, with what it matched and what the buyer has since made of it. */
export interface DraftLine extends FileLine {
  /** None for an unknown code, and several for one that the buyer must choose among. */
  productIds: number[];
  /** Its code's one product is not the one that the file describes, so the buyer has to confirm it. */
  isUnconfirmed?: boolean;
  /** The buyer's own quantity. */
  typed?: number;
  isRemoved?: boolean;
  /** It asks for nothing, and is no line of the order unless the buyer restores it. */
  isSkipped?: boolean;
  /** Release 1.0.108 removed a line with this, or with a `typed` of 0. */
  isAbsorbed?: boolean;
  /** For a line by name: the text that was searched for, and how many products it found. */
  found?: { text: string; total: number };
  /** Its product is the one that the pharmacy chose for this name before. */
  isRemembered?: boolean;
  /** In a file for several branches: the one that it is for, once that is known. */
  kunnr?: string;
}

/**
 * An uploaded file: its user's one draft until it is ordered, and then the record of its faltas.
 * Ordering one branch of a file moves that branch's lines from the draft to a row of their own.
 */
export const orderFiles = pgTable(
  'order_files',
  {
    id: uuid().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    fileName: text().notNull(),
    format: text().notNull(),
    /** About the file as a whole, such as its hidden rows. */
    notices: jsonb().$type<string[]>().notNull().default([]),
    /** Of the codes and quantities, so that a copy saved another way is still known. */
    digest: text().notNull(),
    rules: jsonb().$type<FileRules>().notNull(),
    lines: jsonb().$type<DraftLine[]>().notNull(),
    uploadedAt: moment().notNull(),
    orderId: reference()
      .unique()
      .references(() => orders.id),
    faltas: jsonb().$type<Falta[]>(),
    /** The draft that this branch's order came from. That row goes once it has no lines left. */
    splitFrom: uuid(),
  },
  (table) => [
    uniqueIndex('order_files_one_draft')
      .on(table.userId)
      .where(sql`order_id is null`),
    index().on(table.userId, table.orderId),
    index().on(table.kunnr, table.digest),
  ],
);

export type OrderFile = typeof orderFiles.$inferSelect;

/** The product that a pharmacy means by a name. */
export const nameChoices = pgTable(
  'name_choices',
  {
    kunnr: text()
      .notNull()
      .references(() => pharmacies.kunnr),
    /** As `nameKey` writes it. */
    name: text().notNull(),
    productId: reference()
      .notNull()
      .references(() => products.id),
  },
  (table) => [primaryKey({ columns: [table.kunnr, table.name] })],
);
