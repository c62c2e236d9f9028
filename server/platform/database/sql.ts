/** For set-based statements, where Drizzle's builder would send a parameter for every value. */
import { getTableColumns, getTableName, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { PageSetting } from '../../../src/core/contract/fields';
import { DEFAULT_PAGE_SIZE } from '../../../src/core/rules/paging';
import type { Db } from './Database';
import { repeatedQuery } from './repeated';

/** A raw query's rows. Both engines give a bigint as a number, and a date or time as text. */
export async function query<Row>(db: Db, statement: SQL): Promise<Row[]> {
  return ((await db.execute(statement)) as { rows: Row[] }).rows;
}

export function json(value: unknown): SQL {
  return sql`${JSON.stringify(value)}::text::jsonb`;
}

/** PostgreSQL refuses the escape of half a surrogate pair, which cutting a text can leave. */
export function wellFormed(json: string): string {
  return json.replace(/\\(?:ud[89a-f]..|\\)/g, (escape) => (escape.length > 2 ? '\uFFFD' : escape));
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

interface NamedColumn {
  key: string;
  /** As SQL writes it, like the type. */
  name: string;
  type: string;
  column: PgColumn;
}

const knownColumns = new WeakMap<PgTable, NamedColumn[]>();

function columnsOf(table: PgTable): NamedColumn[] {
  const columns =
    knownColumns.get(table) ??
    Object.entries(getTableColumns(table)).map(([key, column]) => {
      // Nothing can be cast to a `serial`.
      const type = column.getSQLType().replace('serial', 'int');
      return { key, name: toSnakeCase(key), type, column };
    });
  knownColumns.set(table, columns);
  return columns;
}

/** What `to_json` makes of a table's row. */
export type JsonRow = Record<string, unknown>;

/** Turns one into the row that Drizzle would have selected. */
export function jsonRowReader<Table extends PgTable>(
  table: Table,
): (stored: JsonRow) => Table['$inferSelect'] {
  const columns = columnsOf(table);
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
  if (rows.length > 0) await repeatedQuery(db, sql`${insertInto(table, rows)} ${suffix}`);
}

/** As `insertMany` of one row, which it gives back as stored. */
export async function insertOne<Table extends PgTable>(
  db: Db,
  table: Table,
  row: Table['$inferInsert'],
): Promise<Table['$inferSelect']> {
  const statement = sql`${insertInto(table, [row])} returning to_json(${table}) as stored`;
  return jsonRowReader(table)(only(await repeatedQuery<{ stored: JsonRow }>(db, statement)).stored);
}

/** Each column's values travel as one JSON list, as a list of objects would repeat every name. */
function insertInto(table: PgTable, rows: readonly JsonRow[]): SQL {
  const given = columnsOf(table).filter(({ key }) => rows.some((row) => row[key] !== undefined));
  const names = given.map(({ name }) => `"${name}"`).join(', ');
  const lists = given.map(({ key, column }) => {
    const values = rows.map((row) => (row[key] === undefined ? column.default : row[key]));
    const texts = column.dataType === 'json' ? values.map(toJsonText) : values;
    return sql`json_array_elements_text(${wellFormed(JSON.stringify(texts))}::text::json)`;
  });
  const typed = given.map(({ name, type }) => `"${name}"::${type}`).join(', ');
  return sql`insert into ${table} ${sql.raw(`(${names}) select ${typed}`)}
    from rows from (${sql.join(lists, sql`, `)}) as given(${sql.raw(names)})`;
}

function toJsonText(value: unknown): string | null {
  return value === undefined || value === null ? null : wellFormed(JSON.stringify(value));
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
  await repeatedQuery(db, sql`select pg_notify(${channel}, ${payload})`);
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
