import { sql } from 'drizzle-orm';
import { boolean, date, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { WaitingList } from '../../../../src/core/contract/operator/imports';
import type { Actor } from '../../actor';
import { moment, serialId } from '../../columns';
import type { ImportOptions } from '../sentFile';

export const IS_WAITING = sql.raw(`status = 'waiting'`);

/** Files that wait for their day, and what came of them. */
export const waitingLists = pgTable(
  'waiting_lists',
  {
    id: serialId(),
    day: date().notNull(),
    /** Of the file's bytes. */
    digest: text().notNull(),
    /** The file, gzipped. It is dropped once the list has run or is cancelled. */
    base64: text(),
    options: jsonb().$type<ImportOptions>().notNull(),
    loadedBy: jsonb().$type<Actor>().notNull(),
    loadedAt: moment().notNull(),
    status: text().$type<WaitingList['status']>().notNull().default('waiting'),
    outcome: jsonb().$type<WaitingList['outcome']>(),
    failure: text(),
    /** It failed or had rejected rows, and nobody has said that they saw it. */
    needsReview: boolean().notNull().default(false),
  },
  (table) => [uniqueIndex('waiting_lists_once').on(table.day, table.digest).where(IS_WAITING)],
);
