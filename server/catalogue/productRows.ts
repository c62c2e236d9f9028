import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { Pharmacy } from '../accounts/caller';
import { cartLines } from '../cart/tables';
import { IS_FROM_CART, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { preparedQuery } from '../platform/database/prepared';
import { dayAt, firstOfMonth } from '../platform/time';
import { discountsFor } from './discounts/ownPrices';
import { stockAt } from './stock';
import { productImages, products, purchases } from './tables';
import { toProductRow, type StockedProduct, type StoredProduct } from './toProductRow';

/** Whose prices, caps and cart a product row shows, and when. */
export interface Viewer {
  pharmacy: Pharmacy;
  now: Date;
}

type Lookup = { kunnr: string; centreId: string | null; month: string; ids?: readonly number[] };

const KUNNR = sql.placeholder('kunnr');

/** Every column but the stock, under its name in the code. Drizzle's own mapping costs more than the query. */
const COLUMNS = sql.raw(
  Object.keys(getTableColumns(products))
    .filter((key) => key !== 'stock' && key !== 'centreStock')
    .map((key) => `products.${toSnakeCase(key)} as "${key}"`)
    .join(', '),
);

function rowsWhere(
  name: string,
  condition: SQL,
): (db: Db, viewer: Viewer, ids?: readonly number[]) => Promise<StockedProduct[]> {
  const select = preparedQuery<StoredProduct, Lookup>(
    name,
    sql`select ${COLUMNS}, ${stockAt(sql.placeholder('centreId'))} as stock,
        coalesce(${cartLines.quantity}, 0) as "cartUnits",
        coalesce(${cartLines.isReminder}, false) as "isReminder",
        case when ${cartLines.kunnr} is not null then (
          select coalesce(max(id), 0) from ${orders} where kunnr = ${KUNNR} and ${IS_FROM_CART}
        ) end as "cartAfterOrder",
        case when ${products.monthlyCap} is null then 0 else coalesce((
          select units from ${purchases}
          where kunnr = ${KUNNR} and month = ${sql.placeholder('month')} and product_id = ${products.id}
        ), 0) end as "unitsConsumed",
        (select count(*) from ${productImages} where product_id = ${products.id}) as "imageCount"
      from ${products}
      left join ${cartLines} on ${cartLines.productId} = ${products.id} and ${cartLines.kunnr} = ${KUNNR}
      where ${condition}
      order by ${cartLines.position} desc`,
  );
  return async (db, { pharmacy, now }, ids) => {
    const { kunnr, centreId } = pharmacy;
    const today = dayAt(now);
    const rows = await select(db, { kunnr, centreId, month: firstOfMonth(today), ids });
    const discountOf = await discountsFor(db, pharmacy, rows, today);
    return rows.map((stored) => toProductRow(stored, discountOf(stored), today));
  };
}

const rowsById = rowsWhere(
  'products_by_id',
  sql`${products.id} = any(${sql.placeholder('ids')}::bigint[])`,
);

/** The products in the pharmacy's cart, newest first. */
export const cartRows = rowsWhere('products_in_cart', sql`${cartLines.kunnr} is not null`);

/** The products with these ids, in the same order, as one pharmacy sees them. */
export async function productRows(
  db: Db,
  viewer: Viewer,
  ids: readonly number[],
): Promise<StockedProduct[]> {
  if (ids.length === 0) return [];
  const rows = await rowsById(db, viewer, ids);
  const byId = new Map(rows.map((row) => [Number(row.id), row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}
