import { sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { json, query, toColumns } from '../../platform/database/sql';
import type { Gateway } from '../../platform/Gateway';
import { catalogueChanged } from '../events';
import { lockStock } from '../stock';
import { products } from '../tables';

export type Change = Partial<typeof products.$inferSelect> & { id: number };

/** Runs between imports of products, whose staged changes would otherwise overwrite these. */
export async function betweenProductImports(
  { database }: Gateway,
  work: () => Promise<void>,
): Promise<void> {
  await database.withLock('import:products', work);
}

/** Stores changes that all name the same fields, in one transaction. */
export async function applyChanges(
  { db, now }: Gateway,
  kind: 'stock' | 'offers',
  changes: readonly Change[],
): Promise<void> {
  const names = Object.keys(changes[0] ?? {})
    .filter((key) => key !== 'id')
    .map(toSnakeCase);
  if (names.length === 0) return;
  const listOf = (table: string): ReturnType<typeof sql.raw> =>
    sql.raw(names.map((name) => `${table}"${name}"`).join(', '));
  await db.transaction(async (tx) => {
    await lockStock(
      tx,
      changes.map((change) => change.id),
    );
    const changed = await query<{ id: number; isBack: boolean }>(
      tx,
      sql`update ${products} as target set (${listOf('')}) = row(${listOf('given.')})
          from jsonb_populate_recordset(null::${products}, ${json(changes.map(toColumns))}) as given
          join ${products} as was using (id)
          where target.id = given.id and row(${listOf('was.')}) is distinct from row(${listOf('given.')})
          returning target.id,
            was.stock < was.pack_size and coalesce(target.stock >= target.pack_size, true) as "isBack"`,
    );
    const restocked = changed.filter((row) => row.isBack).map((row) => row.id);
    const data = {
      kind,
      changed: changed.length,
      repriced: kind === 'offers' ? changed.length : 0,
      restocked,
    };
    if (changed.length > 0) await catalogueChanged.publish(tx, { kunnr: null, now: now(), data });
  });
}
