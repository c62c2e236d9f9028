import type { OrderResult } from '../contract/orders';
import { defineMessages } from '../messages';
import { showToast } from '../stores/toasts';
import { emitOrder } from './emitOrder';
import { checkoutText } from './messages';

const unplacedText = defineMessages('unplaced', {
  awaiting: 'El pedido espera la aprobación de un titular. La droguería todavía no lo recibió.',
  rejected: 'El pedido no fue aprobado. La droguería no lo recibió.',
});

export function describeUnplaced(state: string): string {
  return state === 'awaiting' ? unplacedText.awaiting : unplacedText.rejected;
}

/** The host hears only of an order that was placed. */
export function announceOrder(order: OrderResult): void {
  const { approval } = order;
  if (approval) return void showToast(describeUnplaced(approval.state), 'info');
  showToast(checkoutText.placed, 'success');
  emitOrder(order);
}
