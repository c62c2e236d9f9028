/** For the queries of a rush, where building and planning one costs more than running it. */
import type { SQL } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { Db } from './Database';

const dialect = new PgDialect({ casing: 'snake_case' });

/** Keeps a query of Drizzle's builder, one for each handle. */
export function builtOnce<Prepared>(build: (db: Db) => Prepared): (db: Db) => Prepared {
  const built = new WeakMap<Db, Prepared>();
  return (db) => built.get(db) ?? (built.set(db, build(db)).get(db) as Prepared);
}

/** A raw statement with `sql.placeholder`s. A server keeps its plan under the name. */
export function preparedQuery<Row, Values extends Record<string, unknown>>(
  name: string,
  statement: SQL,
): (db: Db, values: Values) => Promise<Row[]> {
  const built = dialect.sqlToQuery(statement);
  return async (db, values) => {
    const prepared = db._.session.prepareQuery(built, undefined, name, false);
    return ((await prepared.execute(values)) as { rows: Row[] }).rows;
  };
}
