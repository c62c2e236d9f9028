/**
 * The one place where an order changes. Its stock, caps, credit hold, back orders, revisions and
 * events all follow from how it was and how it is.
 */
import { and, eq, sql } from 'drizzle-orm';
import { isDeepStrictEqual } from 'node:util';
import { toPesos } from '../../src/core/rules/money';
import { countPurchases, lockAndTake, type Units } from '../catalogue/stock';
import { holdCredit } from '../ledger/credit';
import { currentActor } from '../platform/actor';
import type { Db } from '../platform/database/Database';
import { inOneTrip } from '../platform/database/inOneTrip';
import { insertMany, insertOne, only } from '../platform/database/sql';
import { sumOf } from '../platform/sums';
import { recordAsking } from './approvalRecord';
import { recountBackOrders } from './backOrders';
import { orderCancelled, orderChanged, orderHeld, orderPlaced, orderShort } from './events';
import { amountsOf, totalsOfLines, unitsSent, type OrderState } from './OrderState';
import { nextState, type Step } from './steps';
import type { SuppliedLine } from './supplyLine';
import {
  IS_AWAITING,
  orderLines,
  orderRevisions,
  orders,
  type Order,
  type OrderLine,
} from './tables';

/** The pharmacy must be locked, and `before` read under that lock. */
export async function transition(
  tx: Db,
  before: OrderState,
  step: Step,
  now: Date,
): Promise<OrderState> {
  const after = nextState(before, step, now);
  if (after === before) return before;
  await store(tx, before, after);
  await moveStock(tx, before.lines, after);
  await moveCapsAndCredit(tx, before.lines, after);
  const isRevised = after.order.revision > before.order.revision;
  if (isRevised || step.kind === 'close') await recountBackOrders(tx, after);
  if (isRevised)
    await recordRevision(tx, before, after, {
      now,
      reason: 'reason' in step ? step.reason : undefined,
    });
  await announce(tx, before, after, now);
  return after;
}

export type OrderHead = Omit<typeof orders.$inferInsert, 'totalProducts' | 'totalUnits' | 'total'>;

/** The first transition. The pharmacy must be locked. Throws `SoldMeanwhile` if the stock lacks a line. */
export async function openOrder(
  tx: Db,
  head: OrderHead,
  supplied: readonly SuppliedLine[],
): Promise<OrderState> {
  return place(tx, await insertOrder(tx, head, supplied));
}

/** Stores what is asked for, with no units: it takes no stock or credit, and no export sees it. */
export async function awaitApproval(
  tx: Db,
  head: OrderHead,
  supplied: readonly SuppliedLine[],
  cause: string,
): Promise<OrderState> {
  const empty = supplied.map((line) => ({ ...line, confirmed: 0, reason: null, net: 0, tax: 0 }));
  const state = await insertOrder(tx, { ...head, status: 'awaiting', isSequenced: true }, empty);
  await recordAsking(tx, state.order, { cause, amount: totalsOfLines(supplied).total });
  return state;
}

/** Places a waiting order with these lines instead of its own. The locks are those of `openOrder`. */
export async function openApproved(
  tx: Db,
  { id }: Order,
  head: Pick<OrderHead, 'createdAt' | 'cutoffAt' | 'centreId'>,
  supplied: readonly SuppliedLine[],
): Promise<OrderState> {
  const placed = {
    ...head,
    ...totalsOfLines(supplied),
    status: 'open',
    isSequenced: false,
  } as const;
  const order = only(
    await tx
      .update(orders)
      .set(placed)
      .where(and(eq(orders.id, id), IS_AWAITING))
      .returning(),
  );
  await tx.delete(orderLines).where(eq(orderLines.orderId, id));
  return place(tx, await insertLines(tx, order, supplied));
}

/** Ends a waiting order, which has nothing to give back. The pharmacy must be locked. */
export async function rejectWaiting(tx: Db, { id }: Order): Promise<Order> {
  const isIt = and(eq(orders.id, id), IS_AWAITING);
  return only(await tx.update(orders).set({ status: 'rejected' }).where(isIt).returning());
}

async function insertOrder(
  tx: Db,
  head: OrderHead,
  supplied: readonly SuppliedLine[],
): Promise<OrderState> {
  const values = { ...head, ...totalsOfLines(supplied) };
  return insertLines(tx, await insertOne(tx, orders, values), supplied);
}

async function insertLines(
  tx: Db,
  order: Order,
  supplied: readonly SuppliedLine[],
): Promise<OrderState> {
  // A spread goes last: Node 20 is several times slower to add a key after one.
  const numbered = supplied.map((line, at) => ({ orderId: order.id, position: at + 1, ...line }));
  await insertMany(tx, orderLines, numbered);
  const untouched = { unsent: 0, unsentAt: null, invoiced: 0 };
  return { order, lines: numbered.map((line) => ({ valeNumber: null, ...untouched, ...line })) };
}

async function place(tx: Db, state: OrderState): Promise<OrderState> {
  const { order, lines } = state;
  const { id: orderId, kunnr, userId, total, createdAt: now } = order;
  const revision = { orderId, revision: 1, total, madeAt: now, actor: currentActor() };
  const shortLines = lines.filter((line) => line.reason).length;
  const data = { orderId, userId, takenBy: order.takenBy?.name, total, shortLines };
  await inOneTrip([
    moveCapsAndCredit(tx, [], state),
    recountBackOrders(tx, state),
    insertMany(tx, orderRevisions, [{ ...revision, change: 'placed' }]),
    orderPlaced.publish(tx, { kunnr, now, data, after: { total: toPesos(total) } }),
  ]);
  // Last, as every other order of these products waits from here until the commit.
  await moveStock(tx, [], state);
  return state;
}

async function store(tx: Db, before: OrderState, { order, lines }: OrderState): Promise<void> {
  // The export sets `isSequenced` without the pharmacy's lock.
  const { id, isSequenced, ...head } = order;
  await tx.update(orders).set(head).where(eq(orders.id, id));
  const changed = lines.filter((line, at) => !isDeepStrictEqual(line, before.lines[at]));
  const columns = [
    'ordered',
    'confirmed',
    'reason',
    'unit_price',
    'net',
    'tax',
    'unsent',
    'unsent_at',
    'invoiced',
  ];
  const assignments = columns.map((column) => `${column} = excluded.${column}`).join(', ');
  await insertMany(
    tx,
    orderLines,
    changed,
    sql.raw(`on conflict (order_id, position) do update set ${assignments}`),
  );
}

/** Units that were not sent never return to stock: the warehouse lacks them. */
function moveStock(
  tx: Db,
  before: readonly OrderLine[],
  { order, lines }: OrderState,
): Promise<void> {
  return lockAndTake(
    tx,
    order.centreId,
    differences(before, lines, (line) => line.confirmed),
  );
}

/** Units that were not sent free the cap and the credit. */
async function moveCapsAndCredit(
  tx: Db,
  before: readonly OrderLine[],
  { order, lines }: OrderState,
): Promise<void> {
  const { id: orderId, kunnr, createdAt, isBilled } = order;
  const amount = isBilled
    ? 0
    : sumOf(lines, (line) => amountsOf(line, unitsSent(line) - line.invoiced).total);
  await inOneTrip([
    countPurchases(tx, kunnr, createdAt, differences(before, lines, unitsSent)),
    holdCredit(tx, { orderId, kunnr, amount }),
  ]);
}

function differences(
  before: readonly OrderLine[],
  after: readonly OrderLine[],
  unitsOf: (line: OrderLine) => number,
): Units[] {
  return after.flatMap((line, at) => {
    const earlier = before[at];
    const units = unitsOf(line) - (earlier ? unitsOf(earlier) : 0);
    return units === 0 ? [] : { productId: line.productId, units };
  });
}

async function recordRevision(
  tx: Db,
  before: OrderState,
  after: OrderState,
  { now, reason }: { now: Date; reason?: string },
): Promise<void> {
  const { order } = after;
  const { id: orderId, kunnr, revision, total } = order;
  const kept = before.lines.map(
    ({ position, ordered, confirmed, reason, unitPrice, net, tax }) => ({
      position,
      ordered,
      confirmed,
      reason,
      unitPrice,
      net,
      tax,
    }),
  );
  await tx
    .update(orderRevisions)
    .set({ lines: kept })
    .where(and(eq(orderRevisions.orderId, orderId), eq(orderRevisions.revision, revision - 1)));
  const isCancelled = order.status === 'cancelled';
  const data = { orderId, revision, total, reason: reason ?? null };
  const change = isCancelled ? 'cancelled' : 'changed';
  await tx.insert(orderRevisions).values({ ...data, change, madeAt: now, actor: currentActor() });
  await (isCancelled ? orderCancelled : orderChanged).publish(tx, {
    kunnr,
    now,
    data,
    before: auditedOf(before),
    after: auditedOf(after),
  });
}

function auditedOf({ order, lines }: OrderState): object {
  const units = lines.map((line) => [`${line.position}. ${line.productName}`, unitsSent(line)]);
  return { status: order.status, total: toPesos(order.total), ...Object.fromEntries(units) };
}

async function announce(
  tx: Db,
  before: OrderState,
  { order, lines }: OrderState,
  now: Date,
): Promise<void> {
  const { id: orderId, kunnr } = order;
  if (order.isHeld && !before.order.isHeld)
    await orderHeld.publish(tx, { kunnr, now, data: { orderId } });
  const short = lines.flatMap(({ productName, unsent }, at) => {
    const units = unsent - (before.lines[at]?.unsent ?? 0);
    return units > 0 ? { productName, units } : [];
  });
  if (short.length > 0)
    await orderShort.publish(tx, {
      kunnr,
      now,
      data: { orderId, lines: short },
      before: auditedOf(before),
      after: auditedOf({ order, lines }),
    });
}
