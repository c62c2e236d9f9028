import {
  boolean,
  date,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { ReceptionStatus } from '../../src/core/rules/receiving';
import { users } from '../accounts/tables';
import { deliveries } from '../deliveries/tables';
import { moment, reference } from '../platform/columns';

/** A delivery that its pharmacy has begun to check. */
export const receptions = pgTable('receptions', {
  deliveryId: reference()
    .primaryKey()
    .references(() => deliveries.id),
  status: text().$type<ReceptionStatus>().notNull(),
  /** How often it was finished. It is part of a review's version, so a review is finished once. */
  revision: integer().notNull().default(0),
  finishedAt: moment(),
  finishedBy: uuid().references(() => users.id),
  /** A digest of the call that last finished it, by which a repeat is known. */
  finishedWith: text(),
  /** The ids of the differences that the pharmacy chose not to claim. */
  declined: jsonb().$type<string[]>().notNull().default([]),
});

/** Append-only: an undo is an entry too, so it may arrive before the scan that it takes back. */
export const receptionEntries = pgTable(
  'reception_entries',
  {
    deliveryId: reference()
      .notNull()
      .references(() => deliveries.id),
    /** From 1, with no gaps. */
    position: integer().notNull(),
    key: text().notNull(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    createdAt: moment().notNull(),
    /** A scan's product is looked up on reading, as the catalogue may learn of the code later. */
    gtin: text(),
    productId: reference(),
    undoes: text(),
    units: integer().notNull(),
    isTick: boolean().notNull(),
    isBroken: boolean().notNull(),
    lot: text(),
    expiresOn: date(),
    serial: text(),
  },
  (table) => [
    primaryKey({ columns: [table.deliveryId, table.position] }),
    unique().on(table.deliveryId, table.key),
  ],
);
