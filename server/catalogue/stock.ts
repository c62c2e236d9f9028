import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { inOneTrip } from '../platform/database/inOneTrip';
import { repeatedQuery } from '../platform/database/repeated';
import { idList, insertMany, json } from '../platform/database/sql';
import { dayAt, firstOfMonth } from '../platform/time';
import { products, purchases } from './tables';

/** A centre's id, or an expression that gives it. A pharmacy may have none. */
type Centre = string | null | SQLWrapper;

/** The units that a centre can sell. Null for a product with no figure, which never runs out. */
export function stockAt(centre: Centre): SQL<number | null> {
  const figure = sql`coalesce((${products.centreStock} ->> ${centre}::text)::int, ${products.stock})`;
  return sql`(case when ${products.stock} is not null then greatest(${figure}, 0) end)`;
}

export const IS_ON_SALE = sql`(${products.pvp} is not null and not ${products.isRetired})`;

export function inStockAt(centre: Centre): SQL {
  return sql`coalesce(${stockAt(centre)} >= ${products.packSize}, true)`;
}

/**
 * Locks products, in id order so that two orders cannot deadlock, and returns their stock in a
 * centre. One with no stock figure never runs out. It is locked too, as an import may be giving it one.
 */
export async function lockStock(
  tx: Db,
  centreId: string | null,
  ids: readonly number[],
): Promise<Map<number, number>> {
  const rows = await repeatedQuery<{ id: number; stock: number | null }>(
    tx,
    sql`select id, ${stockAt(centreId)} as stock from ${products} where id = any(${idList(ids)})
        order by id for no key update`,
  );
  return new Map(rows.map(({ id, stock }) => [id, stock ?? Infinity]));
}

export interface Units {
  productId: number;
  units: number;
}

/** Units that were in stock when an order was priced are no longer there. */
export class SoldMeanwhile extends Error {}

/**
 * Locks products and takes an order's units of them. Negative ones are given back. `SoldMeanwhile`
 * comes after they are taken, so it must end the transaction.
 */
export async function lockAndTake(
  tx: Db,
  centreId: string | null,
  taken: readonly Units[],
): Promise<void> {
  if (taken.length === 0) return;
  const ids = taken.map((line) => line.productId);
  // They run in this order, and are sent together so that other orders wait for one trip less.
  const [stock] = await inOneTrip([lockStock(tx, centreId, ids), takeStock(tx, centreId, taken)]);
  if (taken.some(({ productId, units }) => units > (stock.get(productId) ?? 0)))
    throw new SoldMeanwhile();
}

/** Takes units of locked products from a centre. Negative ones are given back. */
export async function takeStock(
  tx: Db,
  centreId: string | null,
  taken: readonly Units[],
): Promise<void> {
  if (taken.length === 0) return;
  const byId = json(Object.fromEntries(taken.map((line) => [line.productId, line.units])));
  // A join with the list could get a plan that suits ten lines and not thousands.
  const units = sql`((select ${byId}) ->> id::text)::int`;
  const left = sql`coalesce((centre_stock ->> ${centreId}::text)::int, 0) - ${units}`;
  // The units of an order with no centre belong to no centre's figure.
  const byCentre = centreId
    ? sql`centre_stock || jsonb_build_object(${centreId}::text, ${left})`
    : sql`centre_stock`;
  await repeatedQuery(
    tx,
    sql`update ${products}
      set stock = case when centre_stock is null then stock - ${units} else stock end,
        centre_stock = ${byCentre}
      where id = any(${idList(taken.map((line) => line.productId))}) and stock is not null`,
  );
}

/** Counts units against a pharmacy's caps for the month of a moment. Negative ones are given back. */
export function countPurchases(
  tx: Db,
  kunnr: string,
  moment: Date,
  bought: readonly Units[],
): Promise<void> {
  const month = firstOfMonth(dayAt(moment));
  return insertMany(
    tx,
    purchases,
    bought.map((line) => ({ kunnr, month, ...line })),
    sql`on conflict (kunnr, month, product_id) do update set units = purchases.units + excluded.units`,
  );
}
