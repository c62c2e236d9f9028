/** For the short reads of a rush, where building and planning one costs more than running it. None may write or lock. */
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { Db } from './Database';
import { only } from './sql';

const dialect = new PgDialect({ casing: 'snake_case' });

/** By their text, as Drizzle does not pass a name on to the embedded engine. */
export const preparedNames = new Map<string, string>();

/** Keeps a query of Drizzle's builder, one for each handle. */
export function builtOnce<Prepared>(
  name: string,
  build: (db: Db) => { toSQL(): { sql: string }; prepare(name: string): Prepared },
): (db: Db) => Prepared {
  const built = new WeakMap<Db, Prepared>();
  return (db) => {
    if (!built.has(db)) {
      const query = build(db);
      preparedNames.set(query.toSQL().sql, name);
      built.set(db, query.prepare(name));
    }
    return built.get(db) as Prepared;
  };
}

/** A raw statement with `sql.placeholder`s. The engine keeps its plan under the name. */
export function preparedQuery<Row, Values extends Record<string, unknown>>(
  name: string,
  statement: SQL,
): (db: Db, values: Values) => Promise<Row[]> {
  const built = dialect.sqlToQuery(statement);
  preparedNames.set(built.sql, name);
  return async (db, values) => {
    const prepared = db._.session.prepareQuery(built, undefined, name, false);
    return ((await prepared.execute(values)) as { rows: Row[] }).rows;
  };
}

/**
 * A prepared query of many wide rows. They travel as one JSON value, which either driver reads
 * faster than so many fields. `rest` is what follows the columns, from `from` on.
 */
export function preparedRows<Row, Values extends Record<string, unknown>>(
  name: string,
  columns: Record<string, SQLWrapper>,
  rest: SQL,
): (db: Db, values: Values) => Promise<Row[]> {
  const keys = Object.keys(columns);
  const list = sql.join(Object.values(columns), sql`, `);
  const select = preparedQuery<{ rows: unknown[][] }, Values>(
    name,
    sql`select to_json(array(select json_build_array(${list}) ${rest})) as rows`,
  );
  const blank = Object.fromEntries(keys.map((key): [string, unknown] => [key, null]));
  return async (db, values) =>
    only(await select(db, values)).rows.map((cells) => {
      // A copy of one shape is several times faster to fill, and to read, than a new object.
      const row = { ...blank };
      keys.forEach((key, at) => (row[key] = cells[at]));
      return row as Row;
    });
}

/**
 * A value that the planner does not look at. Given a short list or a rare word, PostgreSQL expects a
 * plan made for it to be better, and so plans the statement again on every call.
 */
export function unplanned(value: unknown, type: string): SQL {
  const cast = sql.raw(`::${type}`);
  return sql`(select ${sql.param(value)}${cast})${cast}`;
}
