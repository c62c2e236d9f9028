import { and, eq, gt, sql, type SQL } from 'drizzle-orm';
import type { OrderResult } from '../../src/core/contract/orders';
import { toPesos } from '../../src/core/rules/money';
import { isUnplaced } from '../../src/core/rules/orderStatus';
import type { Db } from '../platform/database/Database';
import { repeatedQuery } from '../platform/database/repeated';
import { only } from '../platform/database/sql';
import type { SuppliedLine } from './supplyLine';
import { approvals, IS_FROM_CART, orderLines, orders, type Order } from './tables';

export function toOrderResult(order: Order, lines: readonly SuppliedLine[]): OrderResult {
  return {
    orderNumber: String(order.id),
    pickUpInStore: order.pickUpInStore,
    cutoffDate: order.cutoffAt?.toISOString() ?? null,
    total: toPesos(order.total),
    lines: lines.map(toResultLine),
  };
}

export function toResultLine(line: SuppliedLine): OrderResult['lines'][number] {
  return {
    idProduct: String(line.productId),
    productName: line.productName,
    barcode: line.barcode,
    ordered: line.ordered,
    confirmed: line.confirmed,
    reason: line.reason,
    unitPrice: toPesos(line.unitPrice),
    total: toPesos(line.net + line.tax),
  };
}

export async function readOrderResult(db: Db, order: Order): Promise<OrderResult> {
  const lines = await db
    .select()
    .from(orderLines)
    .where(eq(orderLines.orderId, order.id))
    .orderBy(orderLines.position);
  return { ...toOrderResult(order, lines), approval: await approvalOf(db, order) };
}

export async function approvalOf(db: Db, { id, status }: Order): Promise<OrderResult['approval']> {
  if (!isUnplaced(status)) return undefined;
  const { amount, cause, reason } = only(
    await db.select().from(approvals).where(eq(approvals.orderId, id)),
  );
  return { state: status, amount: toPesos(amount), reason: reason ?? cause };
}

export async function findByKey(db: Db, kunnr: string, key: string): Promise<OrderResult | null> {
  const [found] = await repeatedQuery<{ id: number }>(
    db,
    sql`select id from ${orders} where kunnr = ${kunnr} and idempotency_key = ${key}`,
  );
  return found ? findFirst(db, eq(orders.id, found.id)) : null;
}

export function findCartOrderAfter(
  db: Db,
  kunnr: string,
  orderId: number,
): Promise<OrderResult | null> {
  const isFromCart = and(eq(orders.kunnr, kunnr), IS_FROM_CART);
  return findFirst(db, and(isFromCart, gt(orders.id, orderId)));
}

async function findFirst(db: Db, condition?: SQL): Promise<OrderResult | null> {
  const [order] = await db.select().from(orders).where(condition).orderBy(orders.id).limit(1);
  return order ? readOrderResult(db, order) : null;
}
