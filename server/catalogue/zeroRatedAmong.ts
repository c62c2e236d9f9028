import { and, sql } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { idList } from '../platform/database/sql';
import { products } from './tables';

/** Those of the products that are taxed at 0%. */
export async function zeroRatedAmong(db: Db, ids: readonly number[]): Promise<Set<number>> {
  if (ids.length === 0) return new Set();
  const rows = await db
    .select({ id: products.id })
    .from(products)
    .where(and(sql`${products.id} = any(${idList(ids)})`, products.isZeroRated));
  return new Set(rows.map(({ id }) => id));
}
