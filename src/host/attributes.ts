import type { ViewName } from '../core/rules/historyViews';

/**
 * The attributes of each element `botica-NAME`. They stand apart from the widgets' props so that an
 * app without React can read them, and `widgets.ts` compiles only while the two agree.
 */
export interface Attributes {
  search: { query?: string; type?: 'All' | 'Offers' | 'Unmissable' };
  cart: { mode?: 'panel' | 'dropdown' | 'page' };
  'buy-button': {
    /** A barcode, a product id or the distributor's code. */
    code?: string;
    /** The units that a click adds. By default, the least that may be bought. */
    quantity?: number | string;
    /** `compact` is the control alone, as wide as its place. */
    layout?: 'full' | 'compact';
  };
  returns: { tab?: 'historic' | 'leftovers' | 'expired' | 'commodities' | 'missing' };
  payments: object;
  history: { view?: ViewName };
  notifications: { mode?: 'dropdown' | 'page' };
  portal: Routed;
  console: Routed;
}

interface Routed {
  /** Where it starts with `memory` routing. Changing it goes there. */
  path?: string;
  /** With `history` it uses the page's own address. */
  routing?: 'memory' | 'history';
}
