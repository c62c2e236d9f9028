import { atom } from 'nanostores';
import { $kunnr } from '../auth/session';
import type { OrderResult } from '../contract/orders';

/** The order just confirmed on this page, until the buyer dismisses it or starts the next. */
export const $lastOrder = atom<OrderResult | undefined>();

$kunnr.listen(() => $lastOrder.set(undefined));
