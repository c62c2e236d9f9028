/** A search as a query string holds it: `?Offers&q=gel&lab=Ceibal&news`. */
import { DIMENSIONS, FLAGS } from '../contract/finding';
import type { SearchRequest } from '../contract/search';

const FILTERS = [...DIMENSIONS, ...FLAGS];

export const NO_FILTERS: SearchRequest = Object.fromEntries(
  FILTERS.map((name) => [name, undefined]),
);

/** Every field that a query can hold is present, so that laying it over a request clears the rest. */
export function fromQuery(query: Partial<Record<string, string>>): SearchRequest {
  return {
    searchText: query.q ?? '',
    SearchType: (['Offers', 'Unmissable'] as const).find((type) => type in query) ?? 'All',
    ...Object.fromEntries(DIMENSIONS.map((name) => [name, query[name] || undefined])),
    ...Object.fromEntries(FLAGS.map((name) => [name, name in query || undefined])),
  };
}

export function toQuery(request: SearchRequest): Record<string, string | boolean | undefined> {
  return {
    [request.SearchType ?? 'All']: true,
    q: request.searchText || undefined,
    ...Object.fromEntries(FILTERS.map((name) => [name, request[name]])),
  };
}
