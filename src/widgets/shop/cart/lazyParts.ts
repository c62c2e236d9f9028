/** What a cart needs only once the buyer goes to confirm or empty it. */
import { lazyView } from '../../ui/lazyView';

export const CheckoutDialog = lazyView(
  async () => (await import('../checkout/CheckoutDialog')).CheckoutDialog,
);

export const ClearCartDialog = lazyView(
  async () => (await import('../checkout/ClearCartDialog')).ClearCartDialog,
);

export const OrderOutcome = lazyView(
  async () => (await import('../checkout/OrderOutcome')).OrderOutcome,
);

export const Dialog = lazyView(async () => (await import('../../ui/Dialog')).Dialog);

/** Once the buyer is at work, so that confirming does not wait for code, or need it in an outage. */
export function preloadCheckout(): void {
  for (const view of [CheckoutDialog, ClearCartDialog, OrderOutcome]) view.preload();
}
