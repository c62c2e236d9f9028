import { getTableColumns, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from '../../platform/database/Database';
import { insertMany } from '../../platform/database/sql';
import type { Cell } from '../../platform/files/rows';
import { readText } from '../../platform/imports/cells';

/** Inserts whole rows, over those that have the same key, but for the fields in `except`. */
export function storeRows<Table extends PgTable>(
  tx: Db,
  table: Table,
  rows: readonly Table['$inferInsert'][],
  { key, except = [] }: { key: string; except?: readonly string[] },
): Promise<void> {
  const assignments = Object.keys(getTableColumns(table))
    .filter((field) => field !== key && !except.includes(field))
    .map((field) => `"${toSnakeCase(field)}" = excluded."${toSnakeCase(field)}"`);
  const onConflict = `on conflict ("${key}") do update set ${assignments.join(', ')}`;
  return insertMany(tx, table, rows, sql.raw(onConflict));
}

/** A row with a file's changes: undefined keeps what is stored, and null clears it. */
export function withChanges<Row extends object>(stored: Row, changes: Partial<Row>): Row {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...stored, ...Object.fromEntries(given) };
}

/** Undefined where the file has no such column, and null for an empty cell. */
export function readOptional(cell: Cell | undefined): string | null | undefined {
  return cell === undefined ? undefined : readText(cell) || null;
}
