import { approveOrder, rejectOrder } from '../../src/core/contract/approvals';
import type { InputOf } from '../../src/core/contract/endpoint';
import type { OrderResult } from '../../src/core/contract/orders';
import type { Pharmacy } from '../accounts/caller';
import { nextCutoffs } from '../accounts/cutoffs';
import { lockPharmacy } from '../accounts/pharmacies';
import type { Viewer } from '../catalogue/Viewer';
import { standingOf } from '../ledger/standing';
import { recordDecision } from '../orders/approvalRecord';
import { readOrderResult, toOrderResult } from '../orders/orderResult';
import { totalsOfLines } from '../orders/OrderState';
import { checkSomethingIsSupplied, creditRefusal, supplyLocked } from '../orders/placeOrder';
import type { Approval } from '../orders/tables';
import { openApproved, rejectWaiting } from '../orders/transition';
import { withdrawWaiting } from '../orders/withdrawWaiting';
import type { Db } from '../platform/database/Database';
import type { UserContext } from '../platform/http/route';
import { conflict, forbidden, invalid } from '../platform/Refusal';
import { findApproval, type Found } from './findApprovals';
import { versionOfReview, wantedNow, whyNotDecide, type Wanted } from './review';
import type { SuppliedLine } from '../orders/supplyLine';

/** Tells the order's source what it is about to get, while stock and caps are still as they were. */
export type OnApproval = (
  tx: Db,
  viewer: Viewer,
  approved: { orderId: number; lines: readonly SuppliedLine[] },
) => Promise<unknown>;

type Named = UserContext<{ orderNumber: string }>;
type Locked = Found & { pharmacy: Pharmacy };

/** Confirms it as `placeOrder` would, under the same locks, at the version that the approver saw. */
export function approve(
  context: UserContext<InputOf<typeof approveOrder>>,
  onApproval: OnApproval,
): Promise<OrderResult> {
  const { db, caller, input, now } = context;
  return db.transaction(async (tx) => {
    const { pharmacy, ...found } = await lockToDecide(tx, context);
    if (found.approval.version === input.version) return readOrderResult(tx, found.order);
    checkIsWaiting(found);
    const viewer = { pharmacy, now };
    const credit = await standingOf(tx, pharmacy, now);
    const wanted = await wantedNow(tx, viewer, found.order, input.lines);
    const left = wanted.filter(({ cartUnits }) => cartUnits > 0);
    if (left.length === 0)
      throw invalid('No queda ningún producto. Para eso, rechazá el pedido.', 'nothing_left');
    const [cutoff] = await nextCutoffs(tx, pharmacy.centreId, now);
    const supplied = await supplyLocked(tx, pharmacy, left);
    if (versionOfReview(supplied) !== input.version) {
      throw conflict(
        'Cambiaron los precios o el stock. Revisá el pedido y aprobalo de nuevo.',
        'stale_version',
      );
    }
    checkSomethingIsSupplied(supplied);
    const refusal = creditRefusal(credit, totalsOfLines(supplied).total);
    if (refusal) throw refusal;

    const lines = supplied.map((line, at) => ({ ...line, valeNumber: left[at]?.line.valeNumber }));
    const head = { createdAt: now, cutoffAt: cutoff?.at ?? null, centreId: pharmacy.centreId };
    await onApproval(tx, viewer, { orderId: found.order.id, lines });
    const { order } = await openApproved(tx, found.order, head, lines);
    const trimmed = trimmedOf(wanted);
    const decision = {
      trimmed,
      decidedBy: caller.user.id,
      version: input.version,
      reason: input.reason?.trim() || null,
    };
    await recordDecision(
      tx,
      order,
      { ...decision, outcome: trimmed.length > 0 ? 'trimmed' : 'approved' },
      now,
    );
    return toOrderResult(order, lines);
  });
}

export function reject(context: UserContext<InputOf<typeof rejectOrder>>): Promise<void> {
  const { db, caller, input, now } = context;
  const reason = input.reason.trim();
  if (!reason)
    throw invalid('Escribí el motivo, que va a leer quien hizo el pedido.', 'invalid_reason');
  return db.transaction(async (tx) => {
    const found = await lockToDecide(tx, context);
    if (found.row.state === 'rejected' && found.approval.decidedBy === caller.user.id) return;
    checkIsWaiting(found);
    await rejectWaiting(tx, found.order);
    await recordDecision(
      tx,
      found.order,
      { outcome: 'rejected', decidedBy: caller.user.id, reason },
      now,
    );
  });
}

export function withdraw(context: Named): Promise<void> {
  return context.db.transaction(async (tx) => {
    const found = await lockApproval(tx, context);
    if (found.row.state === 'withdrawn') return;
    checkIsWaiting(found);
    await withdrawWaiting(tx, found.order, context);
  });
}

async function lockToDecide(tx: Db, context: Named): Promise<Locked> {
  const found = await lockApproval(tx, context);
  const obstacle = whyNotDecide(found.order, context.caller);
  if (obstacle) throw forbidden(obstacle, 'not_approver');
  return found;
}

async function lockApproval(tx: Db, { caller, input }: Named): Promise<Locked> {
  const { order } = await findApproval(tx, caller, input.orderNumber);
  const pharmacy = await lockPharmacy(tx, order.kunnr);
  return { ...(await findApproval(tx, caller, input.orderNumber)), pharmacy };
}

function checkIsWaiting({ row: { state, decidedBy } }: Found): void {
  if (state === 'awaiting') return;
  const what =
    state === 'withdrawn'
      ? 'Quien hizo el pedido ya lo retiró.'
      : `${decidedBy} ya ${state === 'approved' ? 'aprobó' : 'rechazó'} el pedido.`;
  throw conflict(what, 'already_decided');
}

function trimmedOf(wanted: readonly Wanted[]): Approval['trimmed'] {
  return wanted
    .filter(({ line, cartUnits }) => cartUnits < line.ordered)
    .map(({ productName, line, cartUnits }) => ({
      productName,
      asked: line.ordered,
      left: cartUnits,
    }));
}
