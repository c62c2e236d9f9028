/** For the short reads of a rush, where building and planning one costs more than running it. None may write or lock. */
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from './Database';
import { dialect } from './repeated';
import { wellFormed } from './sql';
import { together } from './together';

/** The SQL type of each of a statement's parameters. */
export type Types<Values> = Record<keyof Values, string>;
/** How a statement names them. */
export type Given<Values> = Record<keyof Values, SQL>;
export type PreparedRead<Row, Values> = (db: Db, values: Values) => Promise<Row[]>;

/**
 * True of every row, but the planner then expects one and not a hundred. With a hundred, planning
 * seems free beside running, so it plans each call anew once a table has grown.
 */
const SEEMS_RARE = sql`ordinality * 0 = 0`;

/** By their text, as Drizzle does not pass a name on to the embedded engine. */
export const preparedNames = new Map<string, string>();

/** A raw statement, whose plan the engine keeps under the name. Its rows travel as JSON. */
export function preparedQuery<Row, Values>(
  name: string,
  types: Types<Values>,
  statement: (given: Given<Values>) => SQL,
): PreparedRead<Row, Values> {
  return prepare(name, types, sql`select result from (${statement(givenOf(types))}) as result`);
}

/**
 * A prepared query of many wide rows, which travel without their columns' names. `rest` is what
 * follows the columns, from `from` on.
 */
export function preparedRows<Row, Values>(
  name: string,
  types: Types<Values>,
  statement: (given: Given<Values>) => { columns: Record<string, SQLWrapper>; rest: SQL },
): PreparedRead<Row, Values> {
  const { columns, rest } = statement(givenOf(types));
  const keys = Object.keys(columns);
  const list = sql.join(Object.values(columns), sql`, `);
  const select = prepare<unknown[], Values>(
    name,
    types,
    sql`select json_build_array(${list}) ${rest}`,
  );
  const blank = Object.fromEntries(keys.map((key): [string, unknown] => [key, null]));
  return async (db, values) =>
    (await select(db, values)).map((cells) => {
      // A copy of one shape is several times faster to fill, and to read, than a new object.
      const row = { ...blank };
      keys.forEach((key, at) => (row[key] = cells[at]));
      return row as Row;
    });
}

/** Whether a table has any row, by an indexed column. It is found out once, and spares a lookup for each product. */
export function hasRows(column: PgColumn): SQL {
  return sql`(select min(${column}) from ${column.table}) is not null`;
}

/** The statement runs once for each row of a JSON list of values, so that callers can share it. */
function prepare<Item, Values>(
  name: string,
  types: Types<Values>,
  items: SQL,
): PreparedRead<Item, Values> {
  const names = Object.keys(types) as (keyof Values & string)[];
  const declared = sql.raw(names.map((key) => `"${key}" ${types[key]}`).join(', '));
  const built = dialect.sqlToQuery(sql`
    select to_json(array(${items})) as items
    from rows from (json_to_recordset(${sql.placeholder('list')}::text::json) as (${declared}))
      with ordinality as given
    where ${SEEMS_RARE} order by ordinality`);
  preparedNames.set(built.sql, name);
  return together(async (db, asked: readonly Values[]) => {
    const list = wellFormed(JSON.stringify(asked, names));
    const result = await db._.session.prepareQuery(built, undefined, name, false).execute({ list });
    return (result as { rows: { items: Item[] }[] }).rows.map((row) => row.items);
  });
}

function givenOf<Values>(types: Types<Values>): Given<Values> {
  const entries = Object.keys(types).map((key) => [key, sql.raw(`given."${key}"`)]);
  return Object.fromEntries(entries) as Given<Values>;
}
