import { and, eq, sql, type SQL } from 'drizzle-orm';
import { MAX_PAGE_SIZE } from '../../../src/core/contract/fields';
import {
  ORDER_FILTERS,
  type OrderSummary,
  type StaffOrder,
} from '../../../src/core/contract/operator/orders';
import { toPesos } from '../../../src/core/rules/money';
import { toResultLine } from '../../orders/orderResult';
import type { OrderState } from '../../orders/OrderState';
import { AWAITS_INVOICE, IS_OPEN, orderRevisions, orders } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import { invoiceNumbersOf, numberOf } from '../../reports/history/common';

export const FILTERS: Partial<Record<(typeof ORDER_FILTERS)[number], SQL | undefined>> = {
  open: IS_OPEN,
  held: and(IS_OPEN, eq(orders.isHeld, true)),
  uninvoiced: AWAITS_INVOICE,
};

export async function summariesOf(db: Db, matches: SQL | undefined): Promise<OrderSummary[]> {
  const rows = await db
    .select({ order: orders, invoiceNumbers: invoiceNumbersOf(sql`orders.id`) })
    .from(orders)
    .where(matches)
    .orderBy(orders.id)
    .limit(MAX_PAGE_SIZE);
  return rows.map(({ order, invoiceNumbers }) => ({
    ...order,
    orderNumber: String(order.id),
    awaitsInvoice: order.billing === 'erp' && !order.isBilled,
    createdAt: order.createdAt.toISOString(),
    cutoffAt: order.cutoffAt?.toISOString() ?? null,
    deliveryNumber: numberOf(order.deliveryId),
    invoiceNumbers,
    total: toPesos(order.total),
  }));
}

export async function forStaff(db: Db, { order, lines }: OrderState): Promise<StaffOrder> {
  const revisions = await db
    .select()
    .from(orderRevisions)
    .where(eq(orderRevisions.orderId, order.id))
    .orderBy(orderRevisions.revision);
  return {
    ...only(await summariesOf(db, eq(orders.id, order.id))),
    note: order.note,
    lines: lines.map((line) => ({ ...line, ...toResultLine(line) })),
    revisions: revisions.map((made) => ({
      ...made,
      madeAt: made.madeAt.toISOString(),
      total: toPesos(made.total),
    })),
  };
}
