import { createRouter } from '@nanostores/router';
import { atom, type ReadableAtom } from 'nanostores';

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

const UNKNOWN = 'unknown';

/** With `history` the place is the browser's address. With `memory` that address is never touched. */
export function createNavigation(
  patterns: readonly string[],
  routing: Routing,
  start: string,
): Navigation {
  const routes = Object.fromEntries(patterns.map((pattern) => [pattern, pattern]));
  // The router's own click handler cannot see links in a shadow root.
  const router = createRouter({ ...routes, [UNKNOWN]: /^/ }, { links: false });
  if (routing === 'history') {
    return {
      routing,
      $place: router as ReadableAtom<Place>,
      navigate: (href, options) => void router.open(href, options?.replace),
    };
  }
  const $place = atom(placeAt(start, router.routes));
  return { routing, $place, navigate: (href) => $place.set(placeAt(href, router.routes)) };
}

function placeAt(
  href: string,
  routes: readonly (readonly [string, RegExp, ...unknown[]])[],
): Place {
  const { pathname, searchParams, hash } = new URL(href, 'https://portal.invalid');
  const path = pathname.replace(/(.)\/$/, '$1');
  const [route = UNKNOWN, pattern] = routes.find(([, candidate]) => candidate.test(path)) ?? [];
  const params = { ...pattern?.exec(path)?.groups };
  return { route, path, params, search: Object.fromEntries(searchParams), hash };
}

/** What an address carries in its query or, out of any server's sight, in its fragment. */
export function addressFields({ search, hash }: Place): Place['search'] {
  return { ...search, ...Object.fromEntries(new URLSearchParams(hash.slice(1))) };
}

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
