import { and, eq, getTableColumns, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { Product } from '../../src/core/contract/product';
import { cartLines } from '../cart/tables';
import type { Db } from '../platform/database/Database';
import { idList, query } from '../platform/database/sql';
import type { Pharmacy } from '../platform/http/route';
import { dayAt, firstOfMonth } from '../platform/time';
import { productImages, products, purchases } from './tables';
import { toProductRow, type StoredProduct } from './toProductRow';

/** Whose prices, caps and cart a product row shows, and when. */
export interface Viewer {
  pharmacy: Pharmacy;
  now: Date;
}

/** Every column under its name in the code. Drizzle's own mapping costs more than the query. */
const COLUMNS = sql.raw(
  Object.keys(getTableColumns(products))
    .map((key) => `products.${toSnakeCase(key)} as "${key}"`)
    .join(', '),
);

/** The products with these ids, in the same order, as one pharmacy sees them. */
export async function productRows(
  db: Db,
  viewer: Viewer,
  ids: readonly number[],
): Promise<Product[]> {
  if (ids.length === 0) return [];
  const rows = await selectRows(db, viewer, sql`${products.id} = any(${idList(ids)})`);
  const byId = new Map(rows.map((row) => [Number(row.id), row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Rows that meet a condition on `products` or `cartLines`. */
export async function selectRows(
  db: Db,
  { pharmacy, now }: Viewer,
  condition: SQL,
  order: SQL = sql`${products.id}`,
): Promise<Product[]> {
  const today = dayAt(now);
  const bought = and(
    eq(purchases.kunnr, pharmacy.kunnr),
    eq(purchases.month, firstOfMonth(today)),
    eq(purchases.productId, products.id),
  );
  const rows = await query<StoredProduct>(
    db,
    sql`select ${COLUMNS},
      coalesce(${cartLines.quantity}, 0) as "cartUnits",
      coalesce(${cartLines.isReminder}, false) as "isReminder",
      case when ${products.monthlyCap} is null then 0
        else coalesce((select units from ${purchases} where ${bought}), 0) end as "unitsConsumed",
      (select count(*) from ${productImages} where product_id = ${products.id}) as "imageCount"
    from ${products}
    left join ${cartLines}
      on ${cartLines.productId} = ${products.id} and ${cartLines.kunnr} = ${pharmacy.kunnr}
    where ${condition}
    order by ${order}`,
  );
  return rows.map((row) => toProductRow(row, pharmacy.discountPercentage, today));
}
