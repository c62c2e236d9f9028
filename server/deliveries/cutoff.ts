import { and, eq, isNull, lte, type SQL } from 'drizzle-orm';
import type { CutoffReport } from '../../src/core/contract/operator/deliveries';
import { toPesos } from '../../src/core/rules/money';
import type { Pharmacy } from '../accounts/caller';
import { nextCutoffs } from '../accounts/cutoffs';
import { lockPharmacy } from '../accounts/pharmacies';
import { unitsOwed } from '../orders/backOrders';
import { orderUnfilled } from '../orders/events';
import { readOrders, type OrderState } from '../orders/OrderState';
import { IS_OPEN, orders } from '../orders/tables';
import { transition } from '../orders/transition';
import type { Db } from '../platform/database/Database';
import { isDiskFull, isOutage } from '../platform/database/isOutage';
import type { Job } from '../platform/jobs';
import { invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { sumOf } from '../platform/sums';
import type { Biller } from './Biller';
import { deliverOrders, type Closing } from './deliverOrders';

/**
 * The operator closes open orders at any time; the schedule, those whose cut-off has come. Each pharmacy
 * has its own transaction, so buyers wait for no more than their own orders.
 */
export async function closeOrders(db: Db, closing: Closing, biller: Biller): Promise<CutoffReport> {
  const waiting = await db
    .selectDistinct({ kunnr: orders.kunnr })
    .from(orders)
    .where(isDue(closing))
    .orderBy(orders.kunnr);
  const reports: CutoffReport[] = [];
  const failures: unknown[] = [];
  for (const { kunnr } of waiting) {
    // One pharmacy's fault must not keep the others' orders open.
    await db
      .transaction((tx) => closeFor(tx, kunnr, closing, biller))
      .then(
        (report) => reports.push(report),
        (error: unknown) => {
          // These are no pharmacy's fault, and every other one would meet them too.
          if (isOutage(error) || isDiskFull(error)) throw error;
          failures.push(error);
        },
      );
  }
  if (failures.length > 0) throw new AggregateError(failures, 'Some orders stay open.');
  const sum = (key: keyof CutoffReport): number => sumOf(reports, (one) => one[key] ?? 0);
  return {
    orders: sum('orders'),
    held: sum('held') || undefined,
    deliveries: sum('deliveries'),
    invoices: sum('invoices'),
    backOrders: sum('backOrders'),
    total: toPesos(sum('total')),
  };
}

export function scheduledCutoff(biller: Biller): Job {
  return {
    name: 'cut-off',
    every: 10_000,
    run: ({ db, now }) => closeOrders(db, { now: now(), by: 'schedule' }, biller),
  };
}

/** The orders of one cut-off, given as an ISO moment, or of none. */
export function waitsFor(cutoffAt: string | null): SQL {
  if (cutoffAt === null) return isNull(orders.cutoffAt);
  if (/^\d{4}-\d\d-\d\dT.*Z$/.test(cutoffAt) && Date.parse(cutoffAt))
    return eq(orders.cutoffAt, new Date(cutoffAt));
  throw invalid(
    say(`"${cutoffAt}" is not a moment like 2026-03-02T16:30:00Z.`, 'Ese cierre no existe.'),
  );
}

function isDue({ now, by, only }: Closing): SQL | undefined {
  return and(IS_OPEN, only, by === 'schedule' ? lte(orders.cutoffAt, now) : undefined);
}

/** Its total is in centavos. */
async function closeFor(
  tx: Db,
  kunnr: string,
  closing: Closing,
  biller: Biller,
): Promise<CutoffReport> {
  const pharmacy = await lockPharmacy(tx, kunnr);
  // Read under the lock: another cut-off may have closed them, or the buyer added or changed one.
  const due = await readOrders(tx, and(eq(orders.kunnr, kunnr), isDue(closing)));
  const [open, held] = pharmacy.disabled ? [[], due] : [due, []];
  await holdBack(tx, held, pharmacy, closing.now);
  const billing = await biller.mode(tx);
  const runs = await deliverOrders(tx, open, billing, closing);
  for (const { order, lines } of open) {
    if (lines.some((line) => line.confirmed > 0)) continue;
    await orderUnfilled.publish(tx, { kunnr, now: closing.now, data: { orderId: order.id } });
  }
  const billed = billing === 'self' ? runs : [];
  for (const { states, cutoffAt } of billed) {
    for (const state of states) await biller.invoice(tx, state, cutoffAt);
  }
  const invoiced = billed.flatMap((run) => run.states);
  return {
    orders: open.length,
    held: held.length,
    deliveries: runs.length,
    invoices: invoiced.length,
    backOrders: open.flatMap(({ lines }) => lines.filter(unitsOwed)).length,
    total: sumOf(invoiced, ({ order }) => order.total),
  };
}

/** They wait for staff, and go with the first cut-off after their customer is enabled again. */
async function holdBack(
  tx: Db,
  held: readonly OrderState[],
  pharmacy: Pharmacy,
  now: Date,
): Promise<void> {
  for (const state of held) {
    const [next] = await nextCutoffs(tx, pharmacy.centreId, now);
    await transition(tx, state, { kind: 'hold', cutoffAt: next?.at ?? null }, now);
  }
}
