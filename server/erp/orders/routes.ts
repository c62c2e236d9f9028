import { and, eq, gt, type SQL } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import {
  cancelAsStaff,
  changeAsStaff,
  closeAsUnsent,
  getOrderChanges,
  listOrders,
  previewLowering,
  setOrderChanges,
  showOrder,
  type StaffOrder,
} from '../../../src/core/contract/operator/orders';
import { toPesos } from '../../../src/core/rules/money';
import { findPharmacy } from '../../accounts/pharmacies';
import { checkReach, withinReach } from '../../accounts/staff/reach';
import { fillDelivery } from '../../deliveries/deliverOrders';
import { biller } from '../../invoices/biller';
import { lowerOrder, pharmaciesMayChange } from '../../orders/changeRoutes';
import { finderIn } from '../../orders/findInLines';
import { lockOrder, readOrders, type OrderState } from '../../orders/OrderState';
import type { Quantities } from '../../orders/steps';
import { nextState } from '../../orders/steps';
import { orders, WAS_PLACED } from '../../orders/tables';
import { transition } from '../../orders/transition';
import type { Db } from '../../platform/database/Database';
import { defineEvent } from '../../platform/events';
import { route, type OperatorContext, type Route } from '../../platform/http/route';
import { toId } from '../../platform/listFilters';
import { conflict, invalid, notFound } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { forStaff, hasStatus, summariesOf } from './describe';

type Named = OperatorContext<{ orderNumber: string }>;
type Explained = InputOf<typeof cancelAsStaff>;

const changesAllowed = defineEvent<{ allowed: boolean }>('orderChanges.set');

export const staffOrderRoutes: Route[] = [
  route(listOrders, async ({ db, input: { status = 'open', kunnr, after = '' }, operator }) => {
    const matches = and(
      hasStatus(status),
      withinReach(operator, orders.kunnr),
      kunnr ? eq(orders.kunnr, (await findPharmacy(db, kunnr)).kunnr) : undefined,
      gt(orders.id, toId(after)),
    );
    return { rowList: await summariesOf(db, matches), totalRows: await db.$count(orders, matches) };
  }),

  route(showOrder, async (context) => forStaff(context.db, await namedOrder(context))),

  route(previewLowering, async (context) => {
    const before = await namedOrder(context);
    const quantities = await quantitiesOf(context.db, before, context.input.lines);
    return {
      total: toPesos(nextState(before, { kind: 'lower', quantities }, context.now).order.total),
    };
  }),

  route(changeAsStaff, (context) =>
    act(context, async (tx, before) => {
      const { input, now } = context;
      const quantities = await quantitiesOf(tx, before, input.lines);
      // After a lost reply the order is as asked, though no longer at the revision that was seen.
      const isAsAsked = before.lines.every(
        (line) => (quantities.get(line.productId) ?? line.ordered) === line.ordered,
      );
      const reason = readReason(
        { ...input, revision: isAsAsked ? undefined : input.revision },
        before,
      );
      return lowerOrder(tx, before, { quantities, reason }, now);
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
          say(
            `Order ${before.order.id} does not await an invoice from the ERP.`,
            'El pedido no está esperando una factura del ERP.',
          ),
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
      const before = { allowed: await pharmaciesMayChange.read(tx) };
      await pharmaciesMayChange.write(tx, allowed);
      await changesAllowed.publish(tx, {
        kunnr: null,
        now,
        data: { allowed },
        before,
        after: { allowed },
      });
      return { allowed };
    }),
  ),
];

/** After the cut-off, the order's delivery and Botica's invoice follow what is done to it. */
function act(
  context: Named,
  change: (tx: Db, before: OrderState) => Promise<OrderState>,
): Promise<StaffOrder> {
  const { db, input, now } = context;
  return db.transaction(async (tx) => {
    const after = await change(
      tx,
      found(context, await lockOrder(tx, isNumbered(input.orderNumber))),
    );
    if (after.order.deliveryId) await fillDelivery(tx, after.order.deliveryId);
    await biller.credit(tx, after, now);
    return forStaff(tx, after);
  });
}

export async function namedOrder(context: Named): Promise<OrderState> {
  const [state] = await readOrders(context.db, isNumbered(context.input.orderNumber));
  return found(context, state);
}

function isNumbered(orderNumber: string): SQL | undefined {
  return and(eq(orders.id, toId(orderNumber)), WAS_PLACED);
}

function found({ input: { orderNumber }, operator }: Named, state?: OrderState): OrderState {
  if (!state)
    throw notFound(
      say(`There is no order ${orderNumber}.`, `No existe el pedido N.º ${orderNumber}.`),
      'order_not_found',
    );
  checkReach(operator, state.order.kunnr);
  return state;
}

function readReason({ reason, revision }: Explained, { order }: OrderState): string {
  if (revision !== undefined && revision !== order.revision) {
    throw conflict(
      say(
        `Order ${order.id} has changed: it is at revision ${order.revision}.`,
        'El pedido cambió mientras lo mirabas. Revisalo antes de seguir.',
      ),
      'stale_revision',
    );
  }
  if (reason.trim() === '')
    throw invalid(
      say(
        'Give a reason, which the pharmacy will read.',
        'Escribí el motivo, que la farmacia va a leer.',
      ),
    );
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
      throw invalid(
        say(
          `Order ${order.id} has no product with the code ${code}.`,
          `El pedido no tiene el producto ${code}.`,
        ),
        'not_in_order',
      );
    if (quantities.has(productId))
      throw invalid(say(`${code} is named twice.`, `${code} figura dos veces.`), 'bad_quantity');
    if (quantity > (ordered.get(productId) ?? 0)) {
      throw invalid(
        say(
          `${code} has ${ordered.get(productId)} units, and a change can only lower them.`,
          `${code} tiene ${ordered.get(productId)} unidades, y solo se pueden bajar.`,
        ),
        'bad_quantity',
      );
    }
    quantities.set(productId, quantity);
  }
  return quantities;
}
