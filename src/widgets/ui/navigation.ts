/** The address of the portal or the console, as far as the views inside need to know it. */

import type { ReadableAtom } from 'nanostores';
import { createContext } from 'react';

export type Routing = 'memory' | 'history';

/** Where the portal is. */
export interface Place {
  /** The pattern that matched, such as `/notifications/:id`. */
  route: string;
  path: string;
  params: Partial<Record<string, string>>;
  /** The query. A bare key, as in `/search?All`, holds an empty text. */
  search: Partial<Record<string, string>>;
  hash: string;
}

export interface Navigation {
  routing: Routing;
  $place: ReadableAtom<Place>;
  /** Takes an address of the portal's, such as `/records?view=facturas`. */
  navigate(href: string, options?: { replace?: boolean }): void;
}

/** A widget outside the portal has none. */
export const NavigationContext = createContext<Navigation | undefined>(undefined);

/** A path with a query. Unset values are left out, and `true` gives a bare key. */
export function hrefOf(
  path: string,
  query: Partial<Record<string, string | number | boolean>>,
): string {
  const pairs = Object.entries(query).flatMap(([key, value]) => {
    if (value === undefined || value === false) return [];
    const name = encodeURIComponent(key);
    return value === true || value === '' ? name : `${name}=${encodeURIComponent(value)}`;
  });
  return pairs.length > 0 ? `${path}?${pairs.join('&')}` : path;
}
