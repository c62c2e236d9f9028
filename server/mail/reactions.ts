/** The events that become mail. */
import { and, eq, gte, inArray, type SQL } from 'drizzle-orm';
import { deliveryClosed } from '../deliveries/events';
import { documentIssued } from '../invoices/events';
import { invoiceOrders, invoices, IS_SALE, type StoredInvoice } from '../invoices/tables';
import { approvalAsked, approvalDue, orderPlaced, orderShort } from '../orders/events';
import { orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import type { DataOf } from '../platform/events';
import { reaction, type StoredEvent, type Reaction } from '../platform/reactions';
import { later, midnightDaysAgo } from '../platform/time';
import { queueMail, type News } from './queueMail';

/** Enough for a Friday's invoice that comes on Monday. What is older is an ERP's backlog. */
const DAYS_OF_NEWS = 3;
/** An ERP sends the fiscal PDF in a second call. */
const MINUTES_FOR_PDF = 2;

export const mailReactions: Reaction[] = [
  reaction(orderPlaced, (tx, stored, now) => {
    const news = stored.map((event) => newsOf(event, event.data.orderId));
    return queueMail(tx, 'order', news, now);
  }),
  reaction(approvalAsked, (tx, stored, now) => {
    const news = stored.map((event) => newsOf(event, event.data.orderId));
    return queueMail(tx, 'approval', news, now);
  }),
  reaction(approvalDue, (tx, stored, now) => {
    const news = stored.map((event) => ({
      ...newsOf(event, event.data.orderId),
      expiresAt: new Date(event.data.cutoffAt),
    }));
    return queueMail(tx, 'approvalDue', news, now);
  }),
  reaction(orderShort, queueUnsent),
  reaction(deliveryClosed, queueOwnInvoices),
  reaction(documentIssued, queueErpInvoices),
];

function newsOf({ kunnr, createdAt }: StoredEvent, about: number): News {
  const expiresAt = later(createdAt, DAYS_OF_NEWS, 'days');
  return { kunnr: kunnr ?? '', about, happenedAt: createdAt, expiresAt };
}

function oldestNews(now: Date): Date {
  return midnightDaysAgo(now, DAYS_OF_NEWS);
}

/** A backlog of invoices also tells of the shortages of old orders. */
async function queueUnsent(
  tx: Db,
  stored: StoredEvent<DataOf<typeof orderShort>>[],
  now: Date,
): Promise<void> {
  const ids = stored.map(({ data }) => data.orderId);
  const found = await tx.select().from(orders).where(inArray(orders.id, ids));
  const recent = found.filter((order) => (order.cutoffAt ?? order.createdAt) >= oldestNews(now));
  const news = stored
    .filter(({ data }) => recent.some(({ id }) => id === data.orderId))
    .map((event) => newsOf(event, event.id));
  await queueMail(tx, 'unsent', news, now);
}

/** Botica's invoices have no event but their delivery's. */
async function queueOwnInvoices(
  tx: Db,
  stored: StoredEvent<DataOf<typeof deliveryClosed>>[],
  now: Date,
): Promise<void> {
  const orderIds = stored.flatMap(({ data }) => data.orderIds);
  const billed = await tx
    .select({ id: invoices.id, orderId: invoiceOrders.orderId })
    .from(invoices)
    .innerJoin(invoiceOrders, eq(invoiceOrders.invoiceId, invoices.id))
    .where(and(inArray(invoiceOrders.orderId, orderIds), isNews('self', now)));
  const invoiceOf = new Map(billed.map(({ id, orderId }) => [orderId, id]));
  const news = stored.flatMap((event) =>
    event.data.orderIds
      .flatMap((orderId) => invoiceOf.get(orderId) ?? [])
      .map((id) => newsOf(event, id)),
  );
  await queueMail(tx, 'invoice', news, now);
}

async function queueErpInvoices(
  tx: Db,
  stored: StoredEvent<DataOf<typeof documentIssued>>[],
  now: Date,
): Promise<void> {
  const issued = stored.filter(({ data }) => data.type === 'invoice');
  const kunnrs = issued.map(({ kunnr }) => kunnr ?? '');
  const numbers = issued.map(({ data }) => data.number);
  const found = await tx
    .select({ id: invoices.id, number: invoices.number })
    .from(invoices)
    .where(
      and(inArray(invoices.kunnr, kunnrs), inArray(invoices.number, numbers), isNews('erp', now)),
    );
  const idOf = new Map(found.map(({ id, number }) => [number, id]));
  const sendAt = later(now, MINUTES_FOR_PDF, 'minutes');
  const news = issued.flatMap((event) => {
    const id = idOf.get(event.data.number);
    return id ? [{ ...newsOf(event, id), sendAt }] : [];
  });
  await queueMail(tx, 'invoice', news, now);
}

function isNews(issuer: StoredInvoice['issuer'], now: Date): SQL | undefined {
  return and(IS_SALE, eq(invoices.issuer, issuer), gte(invoices.issuedAt, oldestNews(now)));
}
