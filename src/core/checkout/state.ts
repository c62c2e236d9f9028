import { atom } from 'nanostores';
import { $kunnr } from '../auth/session';
import type { OrderResult } from '../contract/orders';

/** Whether the next order is picked up at the distributor's counter. */
export const $takeaway = atom(false);

/** The order just confirmed on this page, until the buyer puts it away or starts the next. */
export const $lastOrder = atom<OrderResult | undefined>();

$kunnr.listen(() => {
  $takeaway.set(false);
  $lastOrder.set(undefined);
});
