import { getTableColumns, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { cartLines } from '../cart/tables';
import { IS_FROM_CART, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { hasRows, preparedRows, type Given } from '../platform/database/prepared';
import { dayAt, firstOfMonth } from '../platform/time';
import { audiencesOf } from './discounts/keys';
import { discountsFor } from './discounts/ownPrices';
import { ofWinningRule } from './offers/inForce';
import { offerRules } from './offers/tables';
import { stockAt } from './stock';
import { productImages, products, purchases } from './tables';
import { toProductRow, UNSHOWN, type StockedProduct, type StoredProduct } from './toProductRow';
import type { Viewer } from './Viewer';

type Lookup = {
  kunnr: string;
  centreId: string | null;
  month: string;
  today: string;
  audiences: string[];
  ids?: readonly number[];
};

const LOOKUP = {
  kunnr: 'text',
  centreId: 'text',
  month: 'date',
  today: 'date',
  audiences: 'text[]',
  ids: 'bigint[]',
};

const SHOWN = Object.fromEntries(
  Object.entries(getTableColumns(products)).filter(
    ([key]) => !UNSHOWN.some((left) => left === key),
  ),
);

const OFFER = sql`jsonb_build_object('offerTiers', tiers, 'offerEndsOn', ends_on, 'isTransfer', rule.is_transfer)`;

const SUCCESSOR = sql`case when products.successor_id is not null then (
  select trim(name || ' ' || presentation) from ${products} as successor where successor.id = products.successor_id and not successor.is_retired) end`;

function columnsFor(given: Given<Lookup>): Record<string, SQLWrapper> {
  const { kunnr, centreId, month, today, audiences } = given;
  return {
    ...SHOWN,
    stock: stockAt(centreId),
    offerRule: sql`case when ${hasRows(offerRules.productId)} then ${ofWinningRule(OFFER, audiences, today)} end`,
    successorName: SUCCESSOR,
    cartUnits: sql`coalesce(${cartLines.quantity}, 0)`,
    isReminder: sql`coalesce(${cartLines.isReminder}, false)`,
    cartAfterOrder: sql`case when ${cartLines.kunnr} is not null then (
    select coalesce(max(id), 0) from ${orders} where kunnr = ${kunnr} and ${IS_FROM_CART}) end`,
    unitsConsumed: sql`case when ${products.monthlyCap} is null then 0 else coalesce((
    select units from ${purchases}
    where kunnr = ${kunnr} and month = ${month} and product_id = ${products.id}
  ), 0) end`,
    imageCount: sql`case when ${hasRows(productImages.productId)} then (
    select count(*) from ${productImages} where product_id = ${products.id}) else 0 end`,
  };
}

type Selected = StoredProduct & { offerRule: Partial<StoredProduct> | null };

function rowsWhere(
  name: string,
  condition: (given: Given<Lookup>) => SQL,
): (db: Db, viewer: Viewer, ids?: readonly number[]) => Promise<StockedProduct[]> {
  const select = preparedRows<Selected, Lookup>(name, LOOKUP, (given) => ({
    columns: columnsFor(given),
    rest: sql`from ${products}
      left join ${cartLines} on ${cartLines.productId} = ${products.id} and ${cartLines.kunnr} = ${given.kunnr}
      where ${condition(given)}
      order by ${cartLines.position} desc`,
  }));
  return async (db, { pharmacy, now }, ids) => {
    const { kunnr, centreId } = pharmacy;
    const today = dayAt(now);
    const audiences = audiencesOf(pharmacy);
    const rows = await select(db, {
      kunnr,
      centreId,
      month: firstOfMonth(today),
      today,
      audiences,
      ids,
    });
    const discountOf = await discountsFor(db, pharmacy, rows, today);
    return rows.map((stored) =>
      toProductRow(Object.assign(stored, stored.offerRule), discountOf(stored), today),
    );
  };
}

const rowsById = rowsWhere('products_by_id', ({ ids }) => sql`${products.id} = any(${ids})`);

/** The products in the pharmacy's cart, newest first. */
export const cartRows = rowsWhere('products_in_cart', () => sql`${cartLines.kunnr} is not null`);

/** The products with these ids, as one pharmacy sees them. */
export async function productsById(
  db: Db,
  viewer: Viewer,
  ids: readonly number[],
): Promise<Map<number, StockedProduct>> {
  const rows = ids.length > 0 ? await rowsById(db, viewer, ids) : [];
  return new Map(rows.map((row) => [Number(row.id), row]));
}

/** The products with these ids, in the same order, as one pharmacy sees them. */
export async function productRows(
  db: Db,
  viewer: Viewer,
  ids: readonly number[],
): Promise<StockedProduct[]> {
  const byId = await productsById(db, viewer, ids);
  return ids.flatMap((id) => byId.get(id) ?? []);
}
