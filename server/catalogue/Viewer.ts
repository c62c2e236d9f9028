import type { Pharmacy } from '../accounts/caller';

/** Whose prices, caps and cart a product row shows, and when. */
export interface Viewer {
  pharmacy: Pharmacy;
  now: Date;
}
