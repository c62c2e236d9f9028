/** For set-based statements, where Drizzle's builder would send a parameter for every value. */
import { getTableColumns, getTableName, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { PageSetting } from '../../../src/core/contract/fields';
import { DEFAULT_PAGE_SIZE } from '../../../src/core/rules/paging';
import type { Db } from './Database';

/** A raw query's rows. Both engines give a bigint as a number, and a date or time as text. */
export async function query<Row>(db: Db, statement: SQL): Promise<Row[]> {
  return ((await db.execute(statement)) as { rows: Row[] }).rows;
}

export function json(value: unknown): SQL {
  return sql`${JSON.stringify(value)}::text::jsonb`;
}

/** `= any(…)`'s operand, as one parameter however long the list is. */
export function idList(ids: readonly number[]): SQL {
  // Cast from text instead, the list would be parsed again for every row that it filters.
  return sql`${sql.param(ids)}::bigint[]`;
}

/** Rows to select from, as `name`. `columns` declares them: `"productId" bigint, units int`. */
export function recordset(rows: readonly object[], name: string, columns: string): SQL {
  return sql`jsonb_to_recordset(${json(rows)}) as ${sql.raw(`${name}(${columns})`)}`;
}

/** The same object, keyed by column names. */
export function toColumns(row: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(row).map(([key, value]) => [toSnakeCase(key), value]));
}

/** What `to_json` makes of a table's row. */
export type JsonRow = Record<string, unknown>;

/** Turns one into the row that Drizzle would have selected. */
export function jsonRowReader<Table extends PgTable>(
  table: Table,
): (stored: JsonRow) => Table['$inferSelect'] {
  const columns = Object.entries(getTableColumns(table)).map(([key, column]) => ({
    key,
    column,
    name: toSnakeCase(key),
  }));
  return (stored) => {
    const row: JsonRow = {};
    for (const { key, column, name } of columns)
      row[key] = stored[name] === null ? null : column.mapFromDriverValue(stored[name]);
    return row;
  };
}

/**
 * Inserts any number of rows in one statement, followed by `suffix` (such as `on conflict`). A field
 * that only some rows have takes its column's default value in the others.
 */
export async function insertMany<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: readonly Table['$inferInsert'][],
  suffix: SQL = sql``,
): Promise<void> {
  if (rows.length === 0) return;
  const columns = Object.entries(getTableColumns(table))
    .filter(([key]) => rows.some((row) => (row as Record<string, unknown>)[key] !== undefined))
    .map(([key, column]) => ({ key, name: toSnakeCase(key), fallback: column.default }));
  const records = rows.map((row: Record<string, unknown>) => {
    const record: Record<string, unknown> = {};
    for (const { key, name, fallback } of columns) {
      record[name] = row[key] === undefined ? fallback : row[key];
    }
    return record;
  });
  const list = sql.raw(columns.map(({ name }) => `"${name}"`).join(', '));
  await db.execute(sql`
    insert into ${table} (${list})
    select ${list} from json_populate_recordset(null::${table}, ${JSON.stringify(records)}::text::json)
    ${suffix}`);
}

/** Ids for rows that must know their own, or each other's, before they are inserted. */
export async function nextIds(db: Db, table: PgTable, count: number): Promise<number[]> {
  const rows = await query<{ id: number }>(
    db,
    sql`select nextval(pg_get_serial_sequence(${getTableName(table)}, 'id')) as id
        from generate_series(1, ${count}::int)`,
  );
  return rows.map(({ id }) => id);
}

/** Tells every instance's listeners, when the transaction commits. A payload holds under 8 kB. */
export async function notify(db: Db, channel: string, payload = ''): Promise<void> {
  await db.execute(sql`select pg_notify(${channel}, ${payload})`);
}

export function pageWindow(page: Partial<PageSetting> = {}): { limit: number; offset: number } {
  const { PageIndex = 1, PageSize = DEFAULT_PAGE_SIZE } = page;
  return { limit: PageSize, offset: (Math.max(PageIndex, 1) - 1) * PageSize };
}

/** The row of a statement that always gives one. */
export function only<Row>([row]: readonly Row[]): Row {
  if (row === undefined) throw new Error('The statement gave no row.');
  return row;
}
