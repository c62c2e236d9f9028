import { not } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, serialId } from './columns';

export const settings = pgTable('settings', {
  key: text().primaryKey(),
  /** Wrapped as `{value}`: the drivers disagree about a bare JSON string. */
  stored: jsonb().$type<{ value: unknown }>().notNull(),
});

/** The outbox: what happened, written in the same transaction as its cause. */
export const events = pgTable(
  'events',
  {
    id: serialId(),
    type: text().notNull(),
    kunnr: text(),
    data: jsonb().$type<object>().notNull(),
    createdAt: moment().notNull(),
    /** Whether its notifications and webhooks have been made. */
    consumed: boolean().notNull().default(false),
  },
  (table) => [index('events_waiting').on(table.id).where(not(table.consumed))],
);
