import { createRouter } from '@nanostores/router';
import { atom, type ReadableAtom } from 'nanostores';
import type { Navigation, Place, Routing } from './navigation';

const UNKNOWN = 'unknown';

/** With `history` the place is the browser's address. With `memory` that address is never touched. `complete` adds to every address that is opened. */
export function createNavigation(
  patterns: readonly string[],
  routing: Routing,
  start: string,
  complete: (href: string) => string,
): Navigation {
  const routes = Object.fromEntries(patterns.map((pattern) => [pattern, pattern]));
  // The router's own click handler cannot see links in a shadow root.
  const router = createRouter({ ...routes, [UNKNOWN]: /^/ }, { links: false });
  if (routing === 'history') {
    return {
      routing,
      $place: router as ReadableAtom<Place>,
      navigate(href, options) {
        // Save the scroll position, as the browser cannot restore it on Back while the rows are loading.
        history.replaceState({ scrollY }, '');
        router.open(complete(href), options?.replace);
      },
    };
  }
  const $place = atom(placeAt(start, router.routes));
  return {
    routing,
    $place,
    navigate: (href) => $place.set(placeAt(complete(href), router.routes)),
  };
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

/** What an address carries in its query or, where no server sees it, in its fragment. */
export function addressFields({ search, hash }: Place): Place['search'] {
  return { ...search, ...Object.fromEntries(new URLSearchParams(hash.slice(1))) };
}
