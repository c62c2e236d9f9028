import { and, eq, inArray, isNotNull, isNull, not, sql } from 'drizzle-orm';
import { deliverOrders, fillDelivery } from '../../deliveries/deliverOrders';
import { placeLots } from '../../deliveries/lots';
import { sentLots } from '../../deliveries/tables';
import { storeInvoice } from '../../invoices/storeInvoice';
import { invoiceOrders, invoices, IS_SALE, type StoredInvoice } from '../../invoices/tables';
import { erpKeyOf, lettersAgree } from '../../ledger/erpKey';
import { postErpDocument } from '../../ledger/postErpDocument';
import { readOrders, unitsSent, type OrderState } from '../../orders/OrderState';
import type { Quantities } from '../../orders/steps';
import { orders } from '../../orders/tables';
import { transition } from '../../orders/transition';
import type { Db } from '../../platform/database/Database';
import { insertMany } from '../../platform/database/sql';
import { conflict } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { groupBy, shareOut, sumOf } from '../../platform/sums';
import { checkErpBills } from '../checkErpBills';
import type { IncomingDocument } from './IncomingDocument';
import type { BilledLine } from './describeLines';

/** What an invoice bills of each order, by order id and then product id. */
type Shares = Map<number, Record<string, number>>;

/** Stores an invoice, and makes its orders, deliveries and lots agree with it. Gives its warnings. */
export async function receiveInvoice(tx: Db, incoming: IncomingDocument): Promise<string[]> {
  const { document, head, lines, posting, now } = incoming;
  const isPartial = document.partial ?? false;
  const states = await closedForErp(tx, incoming);
  if (!isPartial) await replaceLastInvoices(tx, states);
  const live = await withInvoiced(
    tx,
    states.filter(({ order }) => order.status !== 'cancelled'),
  );
  const shares = shareAmong(live, lines);

  const entryId = await postErpDocument(tx, posting, { dueOn: head.dueOn }, now);
  const covered = states.map(({ order }) => ({ orderId: order.id, units: shares.get(order.id) }));
  const invoice = await storeInvoice(tx, {
    head: { ...head, entryId, isPartial },
    lines,
    orders: covered,
  });
  for (const state of states) {
    const counted = live.find(({ order }) => order.id === state.order.id);
    if (counted)
      await transition(
        tx,
        state,
        { kind: 'invoice', invoiced: invoicedWith(counted, shares), isLast: !isPartial },
        now,
      );
  }
  for (const id of new Set(live.flatMap(({ order }) => order.deliveryId ?? [])))
    await fillDelivery(tx, id);
  await storeLots(tx, invoice, lines, live, shares);
  await adoptEarlyNotes(tx, invoice);
  return warningsOf(states, lines, shares);
}

/** An invoice for an open order closes it, so that the pharmacy can no longer change it. */
async function closedForErp(tx: Db, { states, now }: IncomingDocument): Promise<OrderState[]> {
  const billed = states.find(({ order }) => order.billing === 'self');
  if (billed)
    throw conflict(
      say(
        `Botica has already billed order ${billed.order.id}.`,
        `Botica ya facturó el pedido ${billed.order.id}.`,
      ),
      'billed_by_botica',
    );
  if (states.length === 0 || states.some(({ order }) => !order.billing)) await checkErpBills(tx);
  const open = states.filter(({ order }) => order.status === 'open');
  if (open.length === 0) return states;
  await deliverOrders(tx, open, 'erp', { now, by: 'operator' });
  return readOrders(tx, inArray(orders.id, idsOf(states)));
}

/** An order has one last invoice. Another takes its place only once that one is credited whole. */
async function replaceLastInvoices(tx: Db, states: readonly OrderState[]): Promise<void> {
  const credited = sql`(select coalesce(sum(note.total), 0) from ${invoices} as note
    where note.corrects_id = ${invoices.id} and note.type = 'creditNote' and note.return_id is null)`.mapWith(
    Number,
  );
  const earlier = await tx
    .select({ invoice: invoices, orderId: invoiceOrders.orderId, credited })
    .from(invoices)
    .innerJoin(invoiceOrders, eq(invoiceOrders.invoiceId, invoices.id))
    .where(and(inArray(invoiceOrders.orderId, idsOf(states)), IS_SALE, not(invoices.isPartial)));
  for (const { invoice, orderId, credited } of earlier) {
    if (credited < invoice.total) {
      const message = say(
        `Order ${orderId} already has its last invoice, ${invoice.number}. Send the credit note that cancels it first.`,
        `El pedido ${orderId} ya tiene su última factura, ${invoice.number}. Cargá primero la nota de crédito que la anula.`,
      );
      throw conflict(message, 'already_invoiced');
    }
    await tx.update(invoices).set({ isReplaced: true }).where(eq(invoices.id, invoice.id));
    await tx.delete(sentLots).where(eq(sentLots.invoiceId, invoice.id));
  }
}

/** The orders, counting as invoiced only what was billed by invoices that were not replaced. */
async function withInvoiced(tx: Db, states: readonly OrderState[]): Promise<OrderState[]> {
  const sales = await tx
    .select({ orderId: invoiceOrders.orderId, units: invoiceOrders.units })
    .from(invoiceOrders)
    .innerJoin(invoices, eq(invoices.id, invoiceOrders.invoiceId))
    .where(and(inArray(invoiceOrders.orderId, idsOf(states)), IS_SALE));
  const byOrder = groupBy(sales, ({ orderId }) => orderId);
  return states.map(({ order, lines }) => ({
    order,
    lines: lines.map((line) => ({
      ...line,
      invoiced: sumOf(byOrder.get(order.id) ?? [], ({ units }) => units[line.productId] ?? 0),
    })),
  }));
}

/** The earlier order is served first, up to what its dispatch counted and then up to what was confirmed. */
function shareAmong(states: readonly OrderState[], billed: readonly BilledLine[]): Shares {
  const shares: Shares = new Map(states.map(({ order }) => [order.id, {}]));
  const linesOf = groupBy(
    states.flatMap(({ lines }) => lines),
    (line): number | null => line.productId,
  );
  for (const { productId, units } of billed) {
    const lines = linesOf.get(productId) ?? [];
    const counted = lines.map((line) => Math.max(0, unitsSent(line) - line.invoiced));
    const uncounted = lines.map((line, at) => line.confirmed - line.invoiced - (counted[at] ?? 0));
    const given = shareOut(units, [...counted, ...uncounted]);
    lines.forEach((line, at) => {
      const share = (given[at] ?? 0) + (given[lines.length + at] ?? 0);
      if (share > 0) Object.assign(shares.get(line.orderId) ?? {}, { [line.productId]: share });
    });
  }
  return shares;
}

function invoicedWith({ order, lines }: OrderState, shares: Shares): Quantities {
  return new Map(
    lines.map(({ productId, invoiced }) => [
      productId,
      invoiced + (shares.get(order.id)?.[productId] ?? 0),
    ]),
  );
}

function storeLots(
  tx: Db,
  invoice: StoredInvoice,
  lines: readonly BilledLine[],
  states: readonly OrderState[],
  shares: Shares,
): Promise<void> {
  const rows = lines.flatMap(({ productId, lots, units }) => {
    if (!productId) return [];
    const places = states
      .map(({ order }) => ({
        orderId: order.id,
        deliveryId: order.deliveryId,
        units: shares.get(order.id)?.[productId] ?? 0,
      }))
      .filter((place) => place.units > 0);
    const placed = placeLots(
      lots,
      places.length > 0 ? places : [{ orderId: null, deliveryId: null, units }],
    );
    return placed.map((lot) => ({
      ...lot,
      productId,
      kunnr: invoice.kunnr,
      invoiceId: invoice.id,
    }));
  });
  return insertMany(tx, sentLots, rows);
}

/** A note may arrive before the invoice that it corrects. */
async function adoptEarlyNotes(
  tx: Db,
  { id, kunnr, number, erpKey }: StoredInvoice,
): Promise<void> {
  const waiting = await tx
    .select()
    .from(invoices)
    .where(
      and(
        eq(invoices.kunnr, kunnr),
        isNull(invoices.correctsId),
        isNotNull(invoices.correctsNumber),
      ),
    );
  for (const note of waiting) {
    const named = note.correctsNumber ?? '';
    if (erpKeyOf('invoice', named) !== erpKey || !lettersAgree(named, number)) continue;
    await tx.update(invoices).set({ correctsId: id }).where(eq(invoices.id, note.id));
  }
}

/** The ERP's invoice is the truth even where it goes beyond its orders, and staff should know. */
function warningsOf(
  states: readonly OrderState[],
  lines: readonly BilledLine[],
  shares: Shares,
): string[] {
  if (states.length === 0) return [];
  const cancelled = states.filter(({ order }) => order.status === 'cancelled');
  const beyond = lines.flatMap(({ productId, productName, units }) => {
    const extra = productId
      ? units - sumOf([...shares.values()], (share) => share[productId] ?? 0)
      : 0;
    return extra > 0
      ? say(
          `${productName} is billed for ${extra} units more than its orders have.`,
          `${productName} se factura por ${extra === 1 ? '1 unidad' : `${extra} unidades`} más que en sus pedidos.`,
        )
      : [];
  });
  return [
    ...cancelled.map(({ order }) =>
      say(`Order ${order.id} was cancelled.`, `El pedido ${order.id} estaba cancelado.`),
    ),
    ...beyond,
  ];
}

function idsOf(states: readonly OrderState[]): number[] {
  return states.map(({ order }) => order.id);
}
