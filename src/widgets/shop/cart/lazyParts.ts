/** What a cart needs only once the buyer asks for it. */
import { createElement } from 'react';
import { lazyView } from '../../ui/lazyView';
import { Loading } from '../../ui/states';

export const CheckoutDialog = lazyView(
  async () => (await import('../checkout/CheckoutDialog')).CheckoutDialog,
);

export const ClearCartDialog = lazyView(
  async () => (await import('../checkout/ClearCartDialog')).ClearCartDialog,
);

export const OrderOutcome = lazyView(
  async () => (await import('../checkout/OrderOutcome')).OrderOutcome,
);

export const RefusedChanges = lazyView(
  async () => (await import('../checkout/RefusedChanges')).RefusedChanges,
);

export const ExtraTab = lazyView(
  async () => (await import('../extras/ExtraTab')).ExtraTab,
  createElement(Loading),
);

export const ListsDialog = lazyView(
  async () => (await import('../extras/ListsDialog')).ListsDialog,
);

/** Called after the buyer's first edit, so that confirming does not wait for code, or need it in an outage. */
export function preloadCheckout(): void {
  for (const view of [CheckoutDialog, ClearCartDialog, OrderOutcome]) view.preload();
}
