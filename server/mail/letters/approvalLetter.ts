import { and, eq } from 'drizzle-orm';
import { formatTime } from '../../../src/core/rules/format';
import type { Pharmacy } from '../../accounts/caller';
import { nextCutoffs } from '../../accounts/cutoffs';
import { approvals, IS_AWAITING, orders } from '../../orders/tables';
import { formatCentavos } from '../../platform/formatCentavos';
import type { Gateway } from '../../platform/Gateway';
import type { Letter } from './Letter';

export async function approvalLetter(
  { db, now }: Gateway,
  orderId: number,
  pharmacy: Pharmacy,
): Promise<Letter | undefined> {
  const [waiting] = await db
    .select({ amount: approvals.amount, cause: approvals.cause })
    .from(approvals)
    .innerJoin(orders, eq(orders.id, approvals.orderId))
    .where(and(eq(orders.id, orderId), IS_AWAITING));
  if (!waiting) return undefined;
  const [cutoff] = await nextCutoffs(db, pharmacy.centreId, now());
  const closing = cutoff
    ? ` El próximo cierre es a las ${formatTime(cutoff.at.toISOString())}.`
    : '';
  return {
    subject: `El pedido N.º ${orderId} espera tu aprobación`,
    paragraphs: [
      `Es de ${formatCentavos(waiting.amount)} con IVA. ${waiting.cause}`,
      `La droguería no lo recibe hasta que lo apruebes.${closing}`,
    ],
    action: { label: 'Revisar el pedido', path: `/approvals?number=${orderId}` },
  };
}

export async function approvalDueLetter(
  gateway: Gateway,
  orderId: number,
  pharmacy: Pharmacy,
): Promise<Letter | undefined> {
  const letter = await approvalLetter(gateway, orderId, pharmacy);
  return letter && { ...letter, subject: `El pedido N.º ${orderId} sigue sin aprobar` };
}
