import { atom, type ReadableAtom } from 'nanostores';
import { call } from '../api/call';
import { searchProducts, type SearchRequest, type SearchResult } from '../contract/search';
import { emit } from '../events';
import { isSearchable } from '../rules/search';
import { $pageSizes } from '../stores/pageSizes';
import { remoteStore, type RemoteStore } from '../stores/remote';

export interface Found extends SearchResult {
  /** The very request that these rows answer, to tell them from a newer one's. */
  request: SearchRequest;
}

export interface Search {
  $request: ReadableAtom<SearchRequest>;
  $results: RemoteStore<Found>;
  /** Changes the request, from its first page unless told another, and asks after `delay`. */
  change(changes: SearchRequest, delay?: number): void;
}

/** A request that names a sort asks for it, in place of the best match first. */
function withSort(base: SearchRequest, changes: SearchRequest): SearchRequest {
  const bestFirst = base.bestFirst && !(changes.propertyName ?? changes.orderType);
  return { ...base, bestFirst, skip: 1, rankedAt: undefined, ...changes };
}

/** One search box's request and results. */
export function createSearch(initial: SearchRequest = {}): Search {
  const $request = atom<SearchRequest>(
    withSort({ propertyName: 'DES', orderType: 'A', bestFirst: true }, initial),
  );
  const $results = remoteStore<Found>(async () => {
    const request = $request.get();
    if (!isSearchable(request)) return undefined;
    const input = { SearchType: 'All' as const, take: $pageSizes.get().list, ...request };
    const found = await call(searchProducts, input);
    const { searchText: query = '', skip: page = 1 } = request;
    if (request === $request.get()) emit('search', { query, results: found.totalRows, page });
    return { ...found, request };
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    $request,
    $results,
    change(changes, delay = 0) {
      $request.set(withSort($request.get(), changes));
      clearTimeout(timer);
      timer = setTimeout(() => void $results.reload(), delay);
    },
  };
}
