import { eq, lte } from 'drizzle-orm';
import { REMINDER_LEAD_MINUTES } from '../orders/approvalRecord';
import { approvalDue } from '../orders/events';
import { approvals, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import type { Job } from '../platform/jobs';
import { later } from '../platform/time';

export const remindApprovers: Job = {
  name: 'approval reminders',
  every: 30_000,
  run: ({ db, now }) => db.transaction((tx) => remind(tx, now())),
};

async function remind(tx: Db, now: Date): Promise<void> {
  const due = await tx
    .select({ approval: approvals, kunnr: orders.kunnr })
    .from(approvals)
    .innerJoin(orders, eq(orders.id, approvals.orderId))
    .where(lte(approvals.remindAt, now))
    .for('no key update', { of: approvals });
  for (const {
    approval: { orderId, amount, remindAt },
    kunnr,
  } of due) {
    await tx.update(approvals).set({ remindAt: null }).where(eq(approvals.orderId, orderId));
    const cutoffAt = later(remindAt as Date, REMINDER_LEAD_MINUTES, 'minutes');
    // A gateway that was down may find that the cut-off has passed.
    if (cutoffAt <= now) continue;
    await approvalDue.publish(tx, {
      kunnr,
      now,
      data: { orderId, amount, cutoffAt: cutoffAt.toISOString() },
    });
  }
}
