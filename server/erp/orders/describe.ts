import { and, eq, sql, type SQL } from 'drizzle-orm';
import { MAX_PAGE_SIZE } from '../../../src/core/contract/fields';
import {
  ORDER_FILTERS,
  type OrderSummary,
  type StaffOrder,
} from '../../../src/core/contract/operator/orders';
import { toPesos } from '../../../src/core/rules/money';
import type { OrderStatus } from '../../../src/core/rules/orderStatus';
import { pharmacies, users } from '../../accounts/tables';
import { toResultLine } from '../../orders/orderResult';
import type { OrderState } from '../../orders/OrderState';
import {
  AWAITS_INVOICE,
  IS_HELD,
  IS_OPEN,
  ORDERED_BY,
  orderRevisions,
  orders,
  WAS_PLACED,
} from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import { invoiceNumbersOf, numberOf } from '../../reports/history/common';

type Filter = (typeof ORDER_FILTERS)[number];

const FILTERS: Partial<Record<Filter, SQL>> = {
  open: IS_OPEN,
  held: IS_HELD,
  uninvoiced: AWAITS_INVOICE,
};

export function hasStatus(status: Filter): SQL {
  return FILTERS[status] ?? sql`${orders.status} = ${status}`;
}

/** Oldest first. */
export async function summariesOf(db: Db, matches: SQL | undefined): Promise<OrderSummary[]> {
  const rows = await db
    .select({
      order: orders,
      pharmacyName: pharmacies.name,
      invoiceNumbers: invoiceNumbersOf(sql`orders.id`),
    })
    .from(orders)
    .innerJoin(pharmacies, eq(pharmacies.kunnr, orders.kunnr))
    .where(and(matches, WAS_PLACED))
    .orderBy(orders.id)
    .limit(MAX_PAGE_SIZE);
  return rows.map(({ order, pharmacyName, invoiceNumbers }) => ({
    ...order,
    status: order.status as OrderStatus,
    pharmacyName,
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
  const [placer] = await db
    .select({ name: ORDERED_BY })
    .from(orders)
    .leftJoin(users, eq(users.id, orders.userId))
    .where(eq(orders.id, order.id));
  return {
    ...only(await summariesOf(db, eq(orders.id, order.id))),
    note: order.note,
    pickUpInStore: order.pickUpInStore,
    orderedBy: placer?.name ?? '',
    lines: lines.map((line) => ({ ...line, ...toResultLine(line) })),
    revisions: revisions.map((made) => ({
      ...made,
      madeAt: made.madeAt.toISOString(),
      total: toPesos(made.total),
    })),
  };
}
