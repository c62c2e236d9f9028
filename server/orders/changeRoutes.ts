/** A pharmacy's changes to its open orders. */
import { and, eq, type SQL } from 'drizzle-orm';
import {
  cancelOrder,
  changeOrder,
  getOrder,
  type ChangeableOrder,
} from '../../src/core/contract/orderChanges';
import { findPharmacy, isTheirs } from '../accounts/pharmacies';
import { creditOf } from '../ledger/credit';
import type { Db } from '../platform/database/Database';
import { route, type Caller, type Route, type UserContext } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import { conflict, forbidden, notFound, Refusal } from '../platform/Refusal';
import { defineSetting } from '../platform/settings';
import { timeBetween } from '../platform/time';
import { isOwnOrder } from './approvalRecord';
import { lockSpending, spenderOf, whyApproval } from './limits';
import { approvalOf, toOrderResult, toResultLine } from './orderResult';
import { lockOrder, readOrders, type OrderState } from './OrderState';
import { checkCredit } from './placeOrder';
import { packRulesOf, readQuantities } from './readQuantities';
import { pricingOf, type Quantities } from './steps';
import { orders, type Order } from './tables';
import { transition } from './transition';
import { withdrawWaiting } from './withdrawWaiting';

type Named = UserContext<{ orderNumber: string; revision?: number }>;

/** Off until the operator says so, as an ERP that reads only new orders would ship a cancelled one. */
export const pharmaciesMayChange = defineSetting('orders.pharmaciesMayChange', false);

export const orderChangeRoutes: Route[] = [
  route(getOrder, async (context) => {
    const [state] = await readOrders(context.db, isNamed(context));
    return describe(context.db, context, found(state));
  }),

  route(changeOrder, (context) =>
    context.db.transaction(async (tx) => {
      const before = found(await lockOrder(tx, isNamed(context)));
      await checkChangeable(tx, context, before);
      const quantities = readQuantities(before, context.input.lines, await packRulesOf(tx, before));
      const spent = await lockSpending(tx, spenderOf(context.caller), context.now);
      const after = await lowerOrder(tx, before, { quantities }, context.now);
      checkStaysInLimits(context.caller, spent, before.order, after.order);
      return describe(tx, context, after);
    }),
  ),

  route(cancelOrder, (context) =>
    context.db.transaction(async (tx) => {
      const before = found(await lockOrder(tx, isNamed(context)));
      if (['cancelled', 'rejected'].includes(before.order.status))
        return describe(tx, context, before);
      if (before.order.status === 'awaiting')
        return describe(tx, context, {
          ...before,
          order: await withdrawWaiting(tx, before.order, context),
        });
      await checkChangeable(tx, context, before);
      return describe(tx, context, await transition(tx, before, { kind: 'cancel' }, context.now));
    }),
  ),
];

/** A lost tier can make fewer units cost more, and the difference needs credit. */
export async function lowerOrder(
  tx: Db,
  before: OrderState,
  change: { quantities: Quantities; reason?: string },
  now: Date,
): Promise<OrderState> {
  const { free } = await creditOf(tx, await findPharmacy(tx, before.order.kunnr));
  const after = await transition(tx, before, { kind: 'lower', ...change }, now);
  checkCredit(after.order.total, { free: Math.max(free, 0) + before.order.total });
  return after;
}

/** For the same reason, fewer units could cost more than the buyer may order. */
function checkStaysInLimits(caller: Caller, spent: number, before: Order, after: Order): void {
  if (after.total <= before.total) return;
  const others = isOwnOrder(before, caller) ? spent - before.total : spent;
  const cause = whyApproval(spenderOf(caller), others, after.total);
  if (cause)
    throw conflict(
      `Con menos unidades el pedido pierde una oferta y cuesta más. ${cause}`,
      'needs_approval',
    );
}

function isNamed({ caller, input }: Named): SQL | undefined {
  return and(eq(orders.id, toId(input.orderNumber)), isTheirs(orders.kunnr, caller));
}

function found(state?: OrderState): OrderState {
  if (!state) throw notFound('No encontramos ese pedido.', 'order_not_found');
  return state;
}

async function whyUnchangeable(
  db: Db,
  { caller, now }: Named,
  order: Order,
): Promise<Refusal | undefined> {
  if (order.status === 'awaiting')
    return conflict(
      'El pedido espera aprobación. Podés retirarlo y hacer otro.',
      'awaiting_approval',
    );
  if (order.status === 'rejected') return conflict('El pedido no fue aprobado.', 'order_rejected');
  if (!(await pharmaciesMayChange.read(db))) {
    return forbidden('Para cambiar o cancelar un pedido, contactá a la droguería.', 'changes_off');
  }
  if (caller.user.representative) {
    return forbidden('Un ingreso de representante no puede cambiar pedidos.', 'representative');
  }
  if (order.status === 'cancelled')
    return conflict('El pedido ya fue cancelado.', 'order_cancelled');
  // The job that closes it may run a few seconds after its time.
  const isClosed = order.status !== 'open' || (order.cutoffAt !== null && order.cutoffAt <= now);
  return isClosed
    ? conflict('El pedido ya cerró. Para cambiarlo, contactá a la droguería.', 'order_closed')
    : undefined;
}

async function checkChangeable(tx: Db, context: Named, { order }: OrderState): Promise<void> {
  const refusal = await whyUnchangeable(tx, context, order);
  if (refusal) throw refusal;
  const { revision = order.revision } = context.input;
  if (revision !== order.revision) {
    throw conflict('El pedido cambió mientras lo revisabas. Miralo de nuevo.', 'stale_revision');
  }
}

async function describe(db: Db, context: Named, state: OrderState): Promise<ChangeableOrder> {
  const { caller, now } = context;
  const { order } = state;
  const packing = await packRulesOf(db, state);
  const mayWrite = caller.permissions.includes('comprar:Generar') && !caller.impersonator;
  return {
    ...toOrderResult(order, []),
    lines: state.lines.map((line) => {
      const { minOrder = 1, packSize: paq = 1 } = packing.get(line.productId) ?? {};
      return { ...toResultLine(line), terms: pricingOf(line), minOrder, paq };
    }),
    approval: await approvalOf(db, order),
    state: order.status,
    revision: order.revision,
    canChange: mayWrite && !(await whyUnchangeable(db, context, order)),
    secondsLeft:
      order.cutoffAt && Math.max(0, Math.ceil(timeBetween(now, order.cutoffAt, 'seconds'))),
  };
}
