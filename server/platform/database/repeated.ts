/** For the statements that every order runs, where parsing and planning cost as much as running. */
import type { SQL } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { Db } from './Database';

/** Every connection keeps each one in memory. */
const MAX_KEPT = 200;

export const dialect = new PgDialect({ casing: 'snake_case' });

/** By their text. */
const names = new Map<string, string>();

/**
 * A raw statement's rows. A PostgreSQL server parses it once and may keep its plan, so its text must
 * not change with its values, and one plan must suit them all.
 */
export async function repeatedQuery<Row>(db: Db, statement: SQL): Promise<Row[]> {
  const built = dialect.sqlToQuery(statement);
  const result = await db._.session
    .prepareQuery(built, undefined, nameOf(built.sql), false)
    .execute();
  return (result as { rows: Row[] }).rows;
}

function nameOf(text: string): string | undefined {
  if (!names.has(text) && names.size < MAX_KEPT) names.set(text, `repeated_${names.size}`);
  return names.get(text);
}
