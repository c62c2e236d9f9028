/** What screens, spreadsheets and imports call each state. */
import type { DeliveryStatus } from './deliveries';
import type { EcommerceStatus } from './ecommerce';
import { isUnplaced, type UnplacedStatus } from './orderStatus';

/** An order is open until its cut-off. Then it is as its delivery is, or unfilled if it got nothing. */
type OrderProgress = 'open' | 'unfilled' | DeliveryStatus;

type BackOrderStatus = 'waiting' | 'available' | 'reordered';

export const STATUS_NAMES = {
  open: 'Esperando el cierre',
  unfilled: 'Sin entrega',
  preparing: 'En preparación',
  dispatched: 'Despachado',
  delivered: 'Entregado',
  pending: 'Pendiente',
  ready: 'Listo para entregar',
  cancelled: 'Cancelado',
  awaiting: 'Esperando aprobación',
  rejected: 'No aprobado',
  waiting: 'Esperando stock',
  available: 'Con stock',
  reordered: 'Pedido de nuevo',
} satisfies Record<OrderProgress | BackOrderStatus | EcommerceStatus | UnplacedStatus, string>;

export type Status = keyof typeof STATUS_NAMES;

/** `status` calls a cancelled or unapproved order unfilled, as released scripts know no other word. */
export function orderStatusOf(order: { state: string; status: OrderProgress }): Status {
  return order.state === 'cancelled' || isUnplaced(order.state) ? order.state : order.status;
}
