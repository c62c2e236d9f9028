import { and, eq, gt, sql } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import {
  cancelAsStaff,
  changeAsStaff,
  closeAsUnsent,
  getOrderChanges,
  listOrders,
  setOrderChanges,
  showOrder,
  type StaffOrder,
} from '../../../src/core/contract/operator/orders';
import { findPharmacy } from '../../accounts/pharmacies';
import { fillDelivery } from '../../deliveries/deliverOrders';
import { biller } from '../../invoices/biller';
import { lowerOrder, pharmaciesMayChange } from '../../orders/changeRoutes';
import { finderIn } from '../../orders/findInLines';
import { lockOrder, readOrders, type OrderState } from '../../orders/OrderState';
import type { Quantities } from '../../orders/steps';
import { orders } from '../../orders/tables';
import { transition } from '../../orders/transition';
import type { Db } from '../../platform/database/Database';
import { defineEvent } from '../../platform/events';
import { route, type Context, type Route } from '../../platform/http/route';
import { toId } from '../../platform/listFilters';
import { conflict, invalid, notFound } from '../../platform/Refusal';
import { FILTERS, forStaff, summariesOf } from './describe';

type Explained = InputOf<typeof cancelAsStaff>;

const changesAllowed = defineEvent<{ allowed: boolean }>('orderChanges.set');

export const staffOrderRoutes: Route[] = [
  route(listOrders, async ({ db, input: { status = 'open', kunnr, after = '' } }) => {
    const matches = and(
      FILTERS[status] ?? sql`${orders.status} = ${status}`,
      kunnr ? eq(orders.kunnr, (await findPharmacy(db, kunnr)).kunnr) : undefined,
      gt(orders.id, toId(after)),
    );
    return { rowList: await summariesOf(db, matches), totalRows: await db.$count(orders, matches) };
  }),

  route(showOrder, async ({ db, input: { orderNumber } }) => {
    const [state] = await readOrders(db, eq(orders.id, toId(orderNumber)));
    return forStaff(db, found(orderNumber, state));
  }),

  route(changeAsStaff, (context) =>
    act(context, async (tx, before) => {
      const { input, now } = context;
      const reason = readReason(input, before);
      return lowerOrder(
        tx,
        before,
        { quantities: await quantitiesOf(tx, before, input.lines), reason },
        now,
      );
    }),
  ),

  route(cancelAsStaff, (context) =>
    act(context, async (tx, before) => {
      if (before.order.status === 'cancelled') return before;
      return transition(
        tx,
        before,
        { kind: 'cancel', reason: readReason(context.input, before) },
        context.now,
      );
    }),
  ),

  route(closeAsUnsent, (context) =>
    act(context, (tx, before) => {
      if (before.order.billing !== 'erp') {
        throw conflict(
          `Order ${before.order.id} does not await an invoice from the ERP.`,
          'not_awaiting_invoice',
        );
      }
      return transition(
        tx,
        before,
        { kind: 'invoice', invoiced: new Map(), isLast: true },
        context.now,
      );
    }),
  ),

  route(getOrderChanges, async ({ db }) => ({ allowed: await pharmaciesMayChange.read(db) })),

  route(setOrderChanges, ({ db, input: { allowed }, now }) =>
    db.transaction(async (tx) => {
      await pharmaciesMayChange.write(tx, allowed);
      await changesAllowed.publish(tx, { kunnr: null, now, data: { allowed } });
      return { allowed };
    }),
  ),
];

/** After the cut-off, the order's delivery and Botica's invoice follow what is done to it. */
function act(
  { db, input: { orderNumber }, now }: Context<{ orderNumber: string }>,
  change: (tx: Db, before: OrderState) => Promise<OrderState>,
): Promise<StaffOrder> {
  return db.transaction(async (tx) => {
    const after = await change(
      tx,
      found(orderNumber, await lockOrder(tx, eq(orders.id, toId(orderNumber)))),
    );
    if (after.order.deliveryId) await fillDelivery(tx, after.order.deliveryId);
    await biller.credit(tx, after, now);
    return forStaff(tx, after);
  });
}

function found(orderNumber: string, state?: OrderState): OrderState {
  if (!state) throw notFound(`There is no order ${orderNumber}.`, 'order_not_found');
  return state;
}

function readReason({ reason, revision }: Explained, { order }: OrderState): string {
  if (revision !== undefined && revision !== order.revision) {
    throw conflict(
      `Order ${order.id} has changed: it is at revision ${order.revision}.`,
      'stale_revision',
    );
  }
  if (reason.trim() === '') throw invalid('Give a reason, which the pharmacy will read.');
  return reason.trim();
}

async function quantitiesOf(
  tx: Db,
  { order, lines }: OrderState,
  given: InputOf<typeof changeAsStaff>['lines'],
): Promise<Quantities> {
  const find = await finderIn(
    tx,
    lines,
    given.map(({ code }) => code),
  );
  const ordered = new Map(lines.map((line) => [line.productId, line.ordered]));
  const quantities = new Map<number, number>();
  for (const { code, quantity } of given) {
    const productId = find(code);
    if (!productId)
      throw invalid(`Order ${order.id} has no product with the code ${code}.`, 'not_in_order');
    if (quantities.has(productId)) throw invalid(`${code} is named twice.`, 'bad_quantity');
    if (quantity > (ordered.get(productId) ?? 0)) {
      throw invalid(
        `${code} has ${ordered.get(productId)} units, and a change can only lower them.`,
        'bad_quantity',
      );
    }
    quantities.set(productId, quantity);
  }
  return quantities;
}
