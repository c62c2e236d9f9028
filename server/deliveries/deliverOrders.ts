import { eq, sql, type SQL } from 'drizzle-orm';
import { amountsOf, readOrders, unitsSent, type OrderState } from '../orders/OrderState';
import { orders, type Billing, type Order } from '../orders/tables';
import { transition } from '../orders/transition';
import type { Db } from '../platform/database/Database';
import { insertMany, only } from '../platform/database/sql';
import { sumOf } from '../platform/sums';
import { deliveryClosed } from './events';
import { deliveries, deliveryLines, type Delivery } from './tables';

export interface Closing {
  now: Date;
  by: 'schedule' | 'operator';
  /** Of the orders that are due, only these. */
  only?: SQL;
}

/** The orders of one delivery, and when it was cut off. */
interface Run {
  cutoffAt: Date;
  states: OrderState[];
}

/** A delivery whose orders were all cancelled, or closed as unsent, is in no list. */
export const HAS_GOODS = sql`(${deliveries.totalUnits} > 0 or ${deliveries.status} <> 'preparing')`;

/** Closes a locked pharmacy's open orders, and makes the deliveries of those that have units. */
export async function deliverOrders(
  tx: Db,
  open: readonly OrderState[],
  billing: Billing,
  closing: Closing,
): Promise<Run[]> {
  const { now } = closing;
  // A cut-off that was missed keeps its own time, so downtime changes no delivery and no due date.
  const cutoffOf = ({ cutoffAt }: Order): Date => (cutoffAt && cutoffAt < now ? cutoffAt : now);
  const runs = new Map<string, Run & { deliveryId: number }>();
  for (const state of open) {
    const { order } = state;
    if (order.totalUnits === 0) {
      await transition(tx, state, { kind: 'close', billing, deliveryId: null }, now);
      continue;
    }
    const cutoffAt = cutoffOf(order);
    const key = `${cutoffAt.getTime()} ${order.pickUpInStore} ${order.centreId}`;
    const run = runs.get(key) ?? {
      cutoffAt,
      states: [],
      deliveryId: await addDelivery(tx, order, cutoffAt),
    };
    runs.set(key, run);
    run.states.push(
      await transition(tx, state, { kind: 'close', billing, deliveryId: run.deliveryId }, now),
    );
  }
  for (const { deliveryId, cutoffAt, states } of runs.values()) {
    const { kunnr, total } = await fillDelivery(tx, deliveryId);
    const orderIds = states.map(({ order }) => order.id);
    const data = { deliveryId, orderIds, total, by: closing.by, billing };
    await deliveryClosed.publish(tx, { kunnr, now: cutoffAt, data });
  }
  return [...runs.values()];
}

async function addDelivery(
  tx: Db,
  { kunnr, centreId, pickUpInStore }: Order,
  cutoffAt: Date,
): Promise<number> {
  const delivery = { kunnr, centreId, pickUpInStore, cutoffAt, total: 0, totalUnits: 0 };
  return only(await tx.insert(deliveries).values(delivery).returning()).id;
}

/** Sets a delivery's lines and totals to what its orders now send. */
export async function fillDelivery(tx: Db, deliveryId: number): Promise<Delivery> {
  const states = await readOrders(tx, eq(orders.deliveryId, deliveryId));
  const lines = states.flatMap((state) => state.lines).filter((line) => line.confirmed > 0);
  await tx.delete(deliveryLines).where(eq(deliveryLines.deliveryId, deliveryId));
  await insertMany(
    tx,
    deliveryLines,
    lines.map((line) => {
      const { orderId, position, productId } = line;
      return { deliveryId, orderId, position, productId, units: unitsSent(line) };
    }),
  );
  const totals = {
    totalUnits: sumOf(lines, unitsSent),
    total: sumOf(lines, (line) => amountsOf(line, unitsSent(line)).total),
  };
  return only(
    await tx.update(deliveries).set(totals).where(eq(deliveries.id, deliveryId)).returning(),
  );
}
