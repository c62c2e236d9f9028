import type { Db } from '../platform/database/Database';
import type { UserContext } from '../platform/http/route';
import { forbidden } from '../platform/Refusal';
import { isOwnOrder, recordDecision } from './approvalRecord';
import type { Order } from './tables';
import { rejectWaiting } from './transition';

/** No ERP knows of a waiting order, so its maker can take it back at any time. Lock its pharmacy first. */
export async function withdrawWaiting(
  tx: Db,
  order: Order,
  { caller, now }: UserContext,
): Promise<Order> {
  if (!isOwnOrder(order, caller)) {
    const message =
      'El pedido espera aprobación: solo quien lo hizo puede retirarlo, y un titular rechazarlo.';
    throw forbidden(message, 'awaiting_approval');
  }
  const decision = { decidedBy: order.userId, reason: 'Lo retiró quien lo hizo.' };
  await recordDecision(tx, order, { ...decision, outcome: 'withdrawn' }, now);
  return rejectWaiting(tx, order);
}
