import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { idList, insertMany, query, recordset } from '../platform/database/sql';
import { dayAt, firstOfMonth } from '../platform/time';
import type { Viewer } from './productRows';
import { products, purchases } from './tables';

export const inStock = sql`coalesce(${products.stock} >= ${products.packSize}, true)`;

/**
 * Locks products, in id order so that two orders cannot deadlock, and returns their stock. One
 * with no stock figure never runs out.
 */
export async function lockStock(tx: Db, ids: readonly number[]): Promise<Map<number, number>> {
  const rows = await query<{ id: number; stock: number | null }>(
    tx,
    sql`select id, stock from ${products} where id = any(${idList(ids)})
        order by id for no key update`,
  );
  return new Map(rows.map(({ id, stock }) => [id, stock ?? Infinity]));
}

/** Takes units of locked products, and counts them against the pharmacy's monthly caps. */
export async function takeStock(
  tx: Db,
  { pharmacy, now }: Viewer,
  taken: readonly { productId: number; units: number }[],
): Promise<void> {
  await tx.execute(sql`
    update ${products} set stock = stock - taken.units
    from ${recordset(taken, 'taken', '"productId" bigint, units int')}
    where id = taken."productId" and stock is not null
      and id = any(${idList(taken.map((line) => line.productId))})`);
  const month = firstOfMonth(dayAt(now));
  await insertMany(
    tx,
    purchases,
    taken.map((line) => ({ ...line, kunnr: pharmacy.kunnr, month })),
    sql`on conflict (kunnr, month, product_id) do update set units = purchases.units + excluded.units`,
  );
}
