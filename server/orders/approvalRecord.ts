import { eq } from 'drizzle-orm';
import { toPesos } from '../../src/core/rules/money';
import { nextCutoffs } from '../accounts/cutoffs';
import type { Db } from '../platform/database/Database';
import type { DataOf } from '../platform/events';
import type { Caller } from '../platform/http/route';
import { earlier, later } from '../platform/time';
import { approvalAsked, approvalDecided } from './events';
import { spenderOf } from './limits';
import { approvals, type Approval, type Order } from './tables';

// The record of an order that had to wait: why, and what was decided.

export const REMINDER_LEAD_MINUTES = 30;
/** A reminder any sooner after the first notice would only be noise. */
const LEAST_WAIT_MINUTES = 5;

export async function recordAsking(
  tx: Db,
  order: Order,
  asked: Pick<Approval, 'cause' | 'amount'>,
): Promise<void> {
  const { id: orderId, kunnr, centreId, createdAt: now } = order;
  const earliest = later(now, REMINDER_LEAD_MINUTES + LEAST_WAIT_MINUTES, 'minutes');
  const [cutoff] = await nextCutoffs(tx, centreId, earliest);
  const remindAt = cutoff && earlier(cutoff.at, REMINDER_LEAD_MINUTES, 'minutes');
  await tx.insert(approvals).values({ ...asked, orderId, askedAt: now, remindAt });
  const data = { orderId, amount: asked.amount };
  await approvalAsked.publish(tx, { kunnr, now, data, after: { total: toPesos(asked.amount) } });
}

interface Decision extends Partial<Pick<Approval, 'version' | 'trimmed'>> {
  outcome: DataOf<typeof approvalDecided>['outcome'];
  decidedBy: string | null;
  reason: string | null;
}

export async function recordDecision(
  tx: Db,
  { id: orderId, kunnr }: Order,
  { outcome, ...decision }: Decision,
  now: Date,
): Promise<void> {
  await tx
    .update(approvals)
    .set({ ...decision, decidedAt: now, remindAt: null })
    .where(eq(approvals.orderId, orderId));
  const data = { orderId, outcome, reason: decision.reason };
  await approvalDecided.publish(tx, { kunnr, now, data, after: { status: outcome } });
}

export function isOwnOrder({ keyId, userId }: Order, caller: Caller): boolean {
  return (keyId ?? userId) === spenderOf(caller).id;
}
