import { sql, type SQL } from 'drizzle-orm';
import { percentOf } from '../../src/core/rules/money';
import { isUnplaced } from '../../src/core/rules/orderStatus';
import { lockPharmacy } from '../accounts/pharmacies';
import type { Db } from '../platform/database/Database';
import { idList, only } from '../platform/database/sql';
import { sumOf } from '../platform/sums';
import { orderLines, orders, type Order, type OrderLine } from './tables';

export interface OrderState {
  order: Order;
  lines: OrderLine[];
}

/** Oldest first. To change them, read them under their pharmacy's lock. */
export async function readOrders(db: Db, matches: SQL | undefined): Promise<OrderState[]> {
  const heads = await db.select().from(orders).where(matches).orderBy(orders.id);
  if (heads.length === 0) return [];
  const states = new Map(heads.map((order) => [order.id, { order, lines: [] as OrderLine[] }]));
  const lines = await db
    .select()
    .from(orderLines)
    .where(sql`${orderLines.orderId} = any(${idList([...states.keys()])})`)
    .orderBy(orderLines.orderId, orderLines.position);
  for (const line of lines) states.get(line.orderId)?.lines.push(line);
  return [...states.values()];
}

/** Locks an order's pharmacy, and gives the order as it then stands. */
export async function lockOrder(tx: Db, matches: SQL | undefined): Promise<OrderState | undefined> {
  const [found] = await tx.select({ kunnr: orders.kunnr }).from(orders).where(matches);
  if (!found) return undefined;
  await lockPharmacy(tx, found.kunnr);
  return only(await readOrders(tx, matches));
}

/** The units that go to the pharmacy, or went. */
export function unitsSent({ confirmed, unsent }: Pick<OrderLine, 'confirmed' | 'unsent'>): number {
  return confirmed - unsent;
}

/** So many of a line's units at its price, in centavos. */
export function amountsOf(
  { unitPrice, taxRate }: Pick<OrderLine, 'unitPrice' | 'taxRate'>,
  units: number,
): { net: number; tax: number; total: number } {
  const net = unitPrice * units;
  const tax = percentOf(net, taxRate);
  return { net, tax, total: net + tax };
}

export function totalsOfLines(
  lines: readonly Pick<OrderLine, 'ordered' | 'confirmed' | 'net' | 'tax'>[],
): Pick<Order, 'totalProducts' | 'totalUnits' | 'total'> {
  return {
    totalProducts: lines.filter((line) => line.ordered > 0).length,
    totalUnits: sumOf(lines, (line) => line.confirmed),
    total: sumOf(lines, (line) => line.net + line.tax),
  };
}

/** It was placed, and has not been cancelled. */
export function isActiveOrder({ status }: Pick<Order, 'status'>): boolean {
  return status !== 'cancelled' && !isUnplaced(status);
}
