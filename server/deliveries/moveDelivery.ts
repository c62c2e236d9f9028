import { and, eq, ne } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import { moveDelivery } from '../../src/core/contract/operator/deliveries';
import { DELIVERY_STATUSES, type DeliveryStatus } from '../../src/core/rules/deliveries';
import { lockPharmacy } from '../accounts/pharmacies';
import { finderIn } from '../orders/findInLines';
import { readOrders, unitsSent, type OrderState } from '../orders/OrderState';
import type { Quantities } from '../orders/steps';
import { orders, type OrderLine } from '../orders/tables';
import { transition } from '../orders/transition';
import type { Db } from '../platform/database/Database';
import { toId } from '../platform/listFilters';
import { conflict, invalid, notFound, Refusal } from '../platform/Refusal';
import { say } from '../platform/say';
import { groupBy, shareOut, sumOf } from '../platform/sums';
import { checkVersion, versionOf } from '../platform/versions';
import type { Biller } from './Biller';
import { checkRecalls } from './checkRecalls';
import { contentsOf, packingListOf } from './contents';
import { fillDelivery, HAS_GOODS } from './deliverOrders';
import { deliveryMoved, lotsRecorded } from './events';
import { recordLots } from './recordLots';
import { deliveries, type Delivery } from './tables';

type Move = InputOf<typeof moveDelivery>;
type ProductOf = (code: string) => number;

export function moveForward(db: Db, move: Move, now: Date, biller: Biller): Promise<Delivery> {
  return db.transaction(async (tx) => {
    const delivery = await lockDelivery(tx, move);
    const isChecked = move.version !== undefined || !!move.lots?.length;
    const before = isChecked && packingListOf((await contentsOf(tx, delivery.id)).products);
    let states = await readOrders(
      tx,
      and(eq(orders.deliveryId, delivery.id), ne(orders.status, 'cancelled')),
    );
    const productOf = await productReader(tx, move, states);
    if (move.lines?.length)
      states = await recordUnits(tx, states, sentOf(move, productOf), now, biller);
    await recordLots(tx, delivery, states, move.lots ?? [], productOf);
    if (before) await checkAndRecord(tx, delivery, move, before, now);
    await checkRecalls(tx, delivery, move, now);
    if (move.status !== delivery.status) await advance(tx, delivery, states, move.status, now);
    return fillDelivery(tx, delivery.id);
  });
}

/** Refuses a move made from an outdated view, unless it changes nothing, and puts its lots on record. */
async function checkAndRecord(
  tx: Db,
  { id, kunnr, status }: Delivery,
  move: Move,
  before: object,
  now: Date,
): Promise<void> {
  const after = packingListOf((await contentsOf(tx, id)).products);
  checkVersion(move.version, { status, ...before }, { status: move.status, ...after });
  if (!move.lots?.length || versionOf(before) === versionOf(after)) return;
  await lotsRecorded.publish(tx, { kunnr, now, data: { deliveryId: id }, before, after });
}

export function noDelivery(number: string): Refusal {
  return notFound(say(`There is no delivery ${number}.`, `No existe el reparto N.º ${number}.`));
}

async function lockDelivery(tx: Db, { deliveryNumber, status, lines }: Move): Promise<Delivery> {
  const isIt = eq(deliveries.id, toId(deliveryNumber));
  const [found] = await tx.select().from(deliveries).where(isIt);
  if (!found) throw noDelivery(deliveryNumber);
  await lockPharmacy(tx, found.kunnr);
  const [delivery] = await tx.select().from(deliveries).where(and(isIt, HAS_GOODS));
  if (!delivery) {
    throw conflict(
      say(
        `Delivery ${deliveryNumber} is empty: its orders were cancelled or ended.`,
        'El reparto quedó vacío: sus pedidos se cancelaron.',
      ),
      'delivery_empty',
    );
  }
  if (DELIVERY_STATUSES.indexOf(status) < DELIVERY_STATUSES.indexOf(delivery.status)) {
    const message = `Delivery ${deliveryNumber} is already ${delivery.status}, and cannot go back.`;
    throw conflict(
      say(message, 'El reparto ya avanzó, y no puede volver atrás.'),
      'delivery_moved_on',
    );
  }
  if (lines?.length && status === 'preparing')
    throw invalid(
      say(
        'Give the units sent when the delivery is dispatched.',
        'Las unidades enviadas se indican al despachar.',
      ),
    );
  return delivery;
}

async function productReader(
  tx: Db,
  move: Move,
  states: readonly OrderState[],
): Promise<ProductOf> {
  const codes = [...(move.lines ?? []), ...(move.lots ?? [])].map(({ code }) => code);
  const carried = states.flatMap(({ lines }) => lines).filter((line) => line.confirmed > 0);
  const find = await finderIn(tx, carried, codes);
  return (code) => {
    const productId = find(code);
    if (!productId)
      throw invalid(
        say(
          `Delivery ${move.deliveryNumber} has no product with the code ${code}.`,
          `El reparto no lleva el producto ${code}.`,
        ),
      );
    return productId;
  };
}

function sentOf({ lines = [] }: Move, productOf: ProductOf): Quantities {
  const sent = new Map<number, number>();
  for (const { code, units } of lines) {
    if (sent.has(productOf(code)))
      throw invalid(
        say(`${code} is named twice. Give all its units in one line.`, `${code} figura dos veces.`),
      );
    sent.set(productOf(code), units);
  }
  return sent;
}

/** When two orders share a short product, the earlier one is served first. */
async function recordUnits(
  tx: Db,
  states: readonly OrderState[],
  sent: Quantities,
  now: Date,
  biller: Biller,
): Promise<OrderState[]> {
  const byProduct = groupBy(
    states.flatMap(({ lines }) => lines),
    (line) => line.productId,
  );
  const shares = new Map<OrderLine, number>();
  for (const [productId, units] of sent) {
    const lines = byProduct.get(productId) ?? [];
    const confirmed = sumOf(lines, (line) => line.confirmed);
    if (units > confirmed)
      throw invalid(
        say(
          `${lines[0]?.productName} has ${confirmed} units confirmed, so ${units} cannot be sent.`,
          `${lines[0]?.productName} tiene ${confirmed} unidades confirmadas: no pueden salir ${units}.`,
        ),
      );
    const given = shareOut(
      units,
      lines.map((line) => line.confirmed),
    );
    lines.forEach((line, at) => shares.set(line, given[at] ?? 0));
  }
  const counted: OrderState[] = [];
  for (const state of states) {
    const own = new Map(
      state.lines.map((line) => [line.productId, shares.get(line) ?? unitsSent(line)]),
    );
    const after = await transition(tx, state, { kind: 'count', sent: own }, now);
    await biller.credit(tx, after, now);
    counted.push(after);
  }
  return counted;
}

async function advance(
  tx: Db,
  delivery: Delivery,
  states: readonly OrderState[],
  status: DeliveryStatus,
  now: Date,
): Promise<void> {
  const { id: deliveryId, kunnr, pickUpInStore } = delivery;
  const isDelivered = status === 'delivered';
  for (const state of states) {
    await transition(
      tx,
      state,
      { kind: 'move', status: isDelivered ? 'delivered' : 'shipped' },
      now,
    );
  }
  const times = {
    dispatchedAt: delivery.dispatchedAt ?? now,
    deliveredAt: isDelivered ? now : null,
  };
  await tx
    .update(deliveries)
    .set({ status, ...times })
    .where(eq(deliveries.id, deliveryId));
  await deliveryMoved.publish(tx, {
    kunnr,
    now,
    data: { deliveryId, status, pickUpInStore, by: 'operator' },
    before: { status: delivery.status },
    after: { status },
  });
}
