import { eq, sql } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { repeatedQuery } from '../platform/database/repeated';
import { idList, insertMany } from '../platform/database/sql';
import { groupBy } from '../platform/sums';
import type { OrderState } from './OrderState';
import { backOrders, reorders, type OrderLine } from './tables';

/** What a later order has not yet asked for again, of a row of `backOrders`. */
export const UNITS_WAITING = sql<number>`(${backOrders.units} - (
  select coalesce(sum(again.units), 0) from ${reorders} as again
  where again.back_order_id = back_orders.order_id and again.product_id = back_orders.product_id))::int`;

/** The units of a line that the cut-off makes a back order. */
export function unitsOwed({ isTransfer, reason, ordered, confirmed }: OrderLine): number {
  return isTransfer && reason === 'stock' ? ordered - confirmed : 0;
}

/** Brings an order's own back orders, and the earlier ones that it asks for again, up to date. */
export async function recountBackOrders(tx: Db, state: OrderState): Promise<void> {
  const { order, lines } = state;
  const { id: orderId, kunnr, status } = order;
  const isNew = status === 'open' && order.revision === 1;
  if (!isNew) await tx.delete(reorders).where(eq(reorders.orderId, orderId));
  if (status !== 'cancelled') await claimEarlier(tx, state);
  if (status === 'open') return;
  await tx.delete(backOrders).where(eq(backOrders.orderId, orderId));
  const owed = lines.map((line) => ({
    orderId,
    kunnr,
    position: line.position,
    productId: line.productId,
    units: unitsOwed(line),
  }));
  await insertMany(
    tx,
    backOrders,
    owed.filter(({ units }) => units > 0),
  );
}

async function claimEarlier(tx: Db, { order, lines }: OrderState): Promise<void> {
  const waiting = await repeatedQuery<Record<'backOrderId' | 'productId' | 'units', number>>(
    tx,
    sql`select order_id as "backOrderId", product_id as "productId", ${UNITS_WAITING} as units
      from ${backOrders}
      where kunnr = ${order.kunnr} and order_id < ${order.id}
        and product_id = any(${idList(lines.map((line) => line.productId))})
      order by order_id`,
  );
  if (waiting.length === 0) return;
  const byProduct = groupBy(waiting, ({ productId }) => productId);
  const claims = lines.flatMap((line) => {
    const earlier = byProduct.get(line.productId) ?? [];
    const shares = unitsClaimed(
      line,
      earlier.map(({ units }) => units),
    );
    return earlier.map((one, at) => ({ ...one, orderId: order.id, units: shares[at] ?? 0 }));
  });
  await insertMany(
    tx,
    reorders,
    claims.filter(({ units }) => units > 0),
  );
}

/**
 * Each confirmed unit takes the place of one that waits, oldest first. Units that are lacking again
 * do so only for a back order that the line asks for whole, which its own then replaces.
 */
function unitsClaimed(line: OrderLine, waiting: readonly number[]): number[] {
  let used = 0;
  return waiting.map((units) => {
    const isAskedWhole = used + units <= line.confirmed + unitsOwed(line);
    const claimed = isAskedWhole ? units : Math.max(0, line.confirmed - used);
    used += claimed;
    return claimed;
  });
}
