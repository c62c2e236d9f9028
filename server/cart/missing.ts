/** What last week's orders lacked for want of stock, and has not been ordered again. */
import { sql } from 'drizzle-orm';
import type { FilledCart } from '../../src/core/contract/addMany';
import type { MissingItem } from '../../src/core/contract/cartExtras';
import { lockPharmacy } from '../accounts/pharmacies';
import { findProductId } from '../catalogue/findProduct';
import { productRows, type Viewer } from '../catalogue/productRows';
import { orderLines, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { insertMany, query } from '../platform/database/sql';
import { notFound } from '../platform/Refusal';
import { addLines } from './addLines';
import { missingChoices } from './tables';

const WEEK = 7 * 24 * 60 * 60 * 1000;

/** A product's latest order speaks for it, so asking again settles an earlier shortage. */
export async function missingItems(db: Db, viewer: Viewer): Promise<MissingItem[]> {
  const { kunnr } = viewer.pharmacy;
  const since = new Date(viewer.now.getTime() - WEEK).toISOString();
  const rows = await query<{
    id: number;
    orderId: number;
    at: number;
    missing: number;
    quantity: number;
  }>(
    db,
    sql`select latest.product_id as id, latest.order_id as "orderId", missing,
          (extract(epoch from created_at) * 1000)::bigint as at,
          coalesce(choice.quantity, missing) as quantity
        from (
          select distinct on (product_id) product_id, order_id, created_at, reason,
            ordered - confirmed as missing
          from ${orders} join ${orderLines} on order_id = ${orders.id}
          where kunnr = ${kunnr} and created_at >= ${since}
          order by product_id, order_id desc
        ) as latest
        left join ${missingChoices} as choice on choice.kunnr = ${kunnr}
          and choice.product_id = latest.product_id and choice.order_id = latest.order_id
        where reason = 'stock' and coalesce(choice.quantity, missing) > 0
        order by latest.order_id desc, id`,
  );
  const found = new Map(
    (
      await productRows(
        db,
        viewer,
        rows.map((row) => row.id),
      )
    ).map((one) => [Number(one.id), one]),
  );
  return rows.flatMap(({ id, orderId, at, missing, quantity }) => {
    const product = found.get(id);
    // One that is in the cart is already being asked for, and sending it would double it.
    if (!product || product.cartUnits > 0) return [];
    return {
      product,
      orderNumber: String(orderId),
      createdAt: new Date(at).toISOString(),
      missing,
      quantity,
    };
  });
}

export function summarise(
  items: readonly MissingItem[],
): Record<'totalProducts' | 'totalUnits' | 'inStock', number> {
  return {
    totalProducts: items.length,
    totalUnits: items.reduce((sum, item) => sum + item.quantity, 0),
    inStock: items.filter((item) => !item.product.noStock).length,
  };
}

export async function chooseQuantity(
  db: Db,
  viewer: Viewer,
  code: string,
  quantity: number,
): Promise<void> {
  const productId = await findProductId(db, code);
  const item = (await missingItems(db, viewer)).find(
    ({ product }) => product.id === String(productId),
  );
  if (!item) throw notFound('Ese producto no está entre tus faltantes.');
  await insertMany(
    db,
    missingChoices,
    [{ kunnr: viewer.pharmacy.kunnr, productId, orderId: Number(item.orderNumber), quantity }],
    sql`on conflict (kunnr, product_id) do update set order_id = excluded.order_id, quantity = excluded.quantity`,
  );
}

export function sendMissingToCart(db: Db, viewer: Viewer): Promise<FilledCart> {
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, viewer.pharmacy.kunnr);
    const items = await missingItems(tx, viewer);
    return addLines(
      tx,
      viewer,
      items.map(({ product, quantity }) => ({ code: product.id, quantity })),
    );
  });
}
