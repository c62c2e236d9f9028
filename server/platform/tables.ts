import { not, sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Actor } from './actor';
import type { FieldChange } from './changes';
import { moment, serialId } from './columns';

export const settings = pgTable('settings', {
  key: text().primaryKey(),
  /** Wrapped as `{value}`: the drivers disagree about a bare JSON string. */
  stored: jsonb().$type<{ value: unknown }>().notNull(),
});

export const IS_BY_OPERATOR = sql.raw(`actor ->> 'kind' in ('staff', 'operator')`);

/** The outbox and the audit trail: what happened, written in the same transaction as its cause. */
export const events = pgTable(
  'events',
  {
    id: serialId(),
    type: text().notNull(),
    kunnr: text(),
    data: jsonb().$type<object>().notNull(),
    actor: jsonb().$type<Actor>().notNull().default({ kind: 'unknown', name: '' }),
    reason: text(),
    changes: jsonb().$type<FieldChange[]>().notNull().default([]),
    createdAt: moment().notNull(),
    /** Whether its notifications and webhooks have been made. */
    consumed: boolean().notNull().default(false),
    /** How many attempts to make them have failed. */
    failures: integer().notNull().default(0),
    /** Null until one fails. */
    nextAttemptAt: moment(),
  },
  (table) => [
    index('events_waiting').on(table.id).where(not(table.consumed)),
    index('events_by_customer').on(table.kunnr, table.id),
    index('events_by_operators').on(table.id).where(IS_BY_OPERATOR),
    index('events_by_operator_name')
      .on(sql`lower(actor ->> 'name')`, table.id)
      .where(IS_BY_OPERATOR),
    // The audit asks for the start of a type, which only this operator class can look up.
    index('events_by_type').on(table.type.op('text_pattern_ops'), table.id),
  ],
);

/** The result of each call that came with an idempotency key, where its own record cannot hold the key. */
export const callKeys = pgTable(
  'call_keys',
  {
    /** A digest of the key, the call and its caller. */
    id: text().primaryKey(),
    /** A digest of what was asked. */
    asked: text().notNull(),
    stored: jsonb().$type<{ result: unknown }>(),
    createdAt: moment().notNull(),
  },
  (table) => [index().on(table.createdAt)],
);
