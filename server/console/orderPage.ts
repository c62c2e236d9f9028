/** The list of orders, and the history of one. */
import { and, desc, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import {
  getOrderStory,
  searchAllOrders,
  type OrderStep,
} from '../../src/core/contract/operator/orders';
import { toPesos } from '../../src/core/rules/money';
import { findPharmacy } from '../accounts/pharmacies';
import { withinReach } from '../accounts/staff/reach';
import { waitsFor } from '../deliveries/cutoff';
import { deliveryClosed, deliveryMoved } from '../deliveries/events';
import { hasStatus, summariesOf } from '../erp/orders/describe';
import { namedOrder } from '../erp/orders/routes';
import { invoiceOrders, invoices } from '../invoices/tables';
import { orderHeld, orderShort, orderUnfilled } from '../orders/events';
import { unitsSent, type OrderState } from '../orders/OrderState';
import { IS_OPEN, orderRevisions, orders } from '../orders/tables';
import { findCountedPage } from '../platform/database/countedPage';
import type { Db } from '../platform/database/Database';
import { json } from '../platform/database/sql';
import { route, type Route } from '../platform/http/route';
import { wholeList } from '../platform/lists';
import { events } from '../platform/tables';
import { returnLines, returns } from '../returns/tables';

/** The steps that only an event records. A delivery's move takes its kind from its status. */
const STEP_OF_EVENT: Record<string, OrderStep['kind']> = {
  [orderHeld.type]: 'held',
  [orderShort.type]: 'short',
  [orderUnfilled.type]: 'closed',
  [deliveryClosed.type]: 'closed',
  [deliveryMoved.type]: 'dispatched',
};

export const orderPageRoutes: Route[] = [
  route(
    searchAllOrders,
    async ({ db, input: { status, kunnr, cutoffAt, pageSetting }, operator }) => {
      const matches = and(
        status && hasStatus(status),
        cutoffAt ? and(IS_OPEN, waitsFor(cutoffAt)) : undefined,
        kunnr
          ? eq(orders.kunnr, (await findPharmacy(db, kunnr)).kunnr)
          : withinReach(operator, orders.kunnr),
      );
      // Each has an index in this order.
      const order = kunnr ? sql`created_at desc, id desc` : desc(orders.id);
      const { isOnPage, ...counts } = await findCountedPage(db, orders.id, {
        matches,
        order,
        pageSetting,
      });
      return { ...counts, rowList: (await summariesOf(db, isOnPage)).reverse() };
    },
  ),

  route(getOrderStory, async (context) => {
    const { db } = context;
    const state = await namedOrder(context);
    const steps = [
      ...(await revisionSteps(db, state)),
      ...(await eventSteps(db, state)),
      ...(await documentSteps(db, state)),
    ];
    return wholeList(steps.sort((one, other) => one.at.localeCompare(other.at)));
  }),
];

async function revisionSteps(db: Db, { order, lines }: OrderState): Promise<OrderStep[]> {
  const made = await db
    .select()
    .from(orderRevisions)
    .where(eq(orderRevisions.orderId, order.id))
    .orderBy(orderRevisions.revision);
  const unitsAt = (revision: number, line: number): number =>
    (made[revision]?.lines ?? lines)[line]?.confirmed ?? 0;
  return made.map(({ madeAt, change, actor, reason, total }, at) => ({
    at: madeAt.toISOString(),
    kind: change,
    actor,
    reason,
    total: toPesos(total),
    lines: lines
      .map(({ productName }, line) => ({
        productName,
        before: unitsAt(at - 1, line),
        after: unitsAt(at, line),
      }))
      .filter(({ before, after }) => change === 'changed' && before !== after),
  }));
}

async function eventSteps(db: Db, { order, lines }: OrderState): Promise<OrderStep[]> {
  const { id, kunnr, deliveryId } = order;
  const isAbout = sql`(data @> ${json({ orderId: id })} or data @> ${json({ deliveryId })})`;
  const rows = await db
    .select()
    .from(events)
    .where(and(eq(events.kunnr, kunnr), inArray(events.type, Object.keys(STEP_OF_EVENT)), isAbout))
    .orderBy(events.id);
  const unsent = lines
    .filter((line) => line.unsent > 0)
    .map((line) => ({
      productName: line.productName,
      before: line.confirmed,
      after: unitsSent(line),
    }));
  return rows.map(({ type, data, createdAt, actor, reason }) => {
    const kind =
      'status' in data && data.status === 'delivered'
        ? 'delivered'
        : (STEP_OF_EVENT[type] ?? 'closed');
    const number = 'deliveryId' in data ? String(deliveryId) : undefined;
    return {
      at: createdAt.toISOString(),
      kind,
      number,
      id: number,
      actor,
      reason,
      lines: kind === 'short' ? unsent : undefined,
    };
  });
}

async function documentSteps(db: Db, { order }: OrderState): Promise<OrderStep[]> {
  const links = await db.select().from(invoiceOrders).where(eq(invoiceOrders.orderId, order.id));
  const ids = links.map(({ invoiceId }) => invoiceId);
  const documents = await db
    .select()
    .from(invoices)
    .where(or(inArray(invoices.id, ids), inArray(invoices.correctsId, ids)))
    .orderBy(invoices.id);
  const returned = db
    .select({ id: returnLines.returnId })
    .from(returnLines)
    .where(inArray(returnLines.invoiceId, ids));
  const requests = await db
    .select()
    .from(returns)
    .where(and(inArray(returns.id, returned), isNull(returns.deletedAt)));
  // An ERP's document has a day and no time, and cannot have come before the order.
  const notBefore = (moment: Date): string =>
    (moment < order.createdAt ? order.createdAt : moment).toISOString();
  return [
    ...documents.map(({ id, type, number, issuedAt, total }) => ({
      at: notBefore(issuedAt),
      kind: type,
      number,
      id: String(id),
      total: toPesos(total),
    })),
    ...requests.map(({ id, createdAt }) => ({
      at: createdAt.toISOString(),
      kind: 'return' as const,
      number: String(id),
      id: String(id),
    })),
  ];
}
