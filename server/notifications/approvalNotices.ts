import { formatTime } from '../../src/core/rules/format';
import { OWNER_PERMISSION } from '../accounts/owners';
import { limitsSet } from '../approvals/limitRoutes';
import { approvalAsked, approvalDecided, approvalDue } from '../orders/events';
import { formatCentavos } from '../platform/formatCentavos';
import type { Reaction } from '../platform/reactions';
import { notifies, refreshes } from './react';

const FOR_OWNERS = { icon: 'Clock', needs: [OWNER_PERMISSION] } as const;

const OUTCOMES = {
  approved: ['Se aprobó', 'Ya está hecho.'],
  trimmed: ['Se aprobó con recortes', 'Mirá qué productos se bajaron o se quitaron.'],
  rejected: ['Se rechazó', 'No se pidió nada.'],
} as const;

export const approvalNotices: Reaction[] = [
  notifies(approvalAsked, ({ orderId, amount }) => ({
    ...FOR_OWNERS,
    subject: `El pedido N.º ${orderId} espera tu aprobación`,
    body: `Es de ${formatCentavos(amount)}. La droguería no lo recibe hasta que lo apruebes.`,
    link: approvalLink(orderId),
  })),
  notifies(approvalDue, ({ orderId, amount, cutoffAt }) => ({
    ...FOR_OWNERS,
    subject: `El pedido N.º ${orderId} sigue sin aprobar, y el cierre es a las ${formatTime(cutoffAt)}`,
    body: `Es de ${formatCentavos(amount)}. Si lo aprobás después, sale en el reparto siguiente.`,
    link: approvalLink(orderId),
  })),
  notifies(approvalDecided, ({ orderId, outcome, reason }) => {
    if (outcome === 'withdrawn') return undefined;
    const [done, meaning] = OUTCOMES[outcome];
    return {
      icon: 'Clock',
      needs: ['comprar:Generar'],
      subject: `${done} el pedido N.º ${orderId}`,
      body: reason ? `${meaning} Motivo: ${reason}` : meaning,
      link: approvalLink(orderId),
    };
  }),
  ...[approvalAsked, approvalDecided].map((kind) => refreshes(kind, 'orders')),
  refreshes(limitsSet, 'users'),
];

function approvalLink(orderId: number): string {
  return `/approvals?number=${orderId}`;
}
