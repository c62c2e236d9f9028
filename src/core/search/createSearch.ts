import { atom, type ReadableAtom } from 'nanostores';
import { call } from '../api/call';
import { searchProducts, type SearchRequest, type SearchResult } from '../contract/search';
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

const DEFAULT_SORT: SearchRequest = { propertyName: 'DES', orderType: 'A', sorted: undefined };

/** One search box's request and results. */
export function createSearch(initial: SearchRequest = {}): Search {
  const $request = atom<SearchRequest>({ ...DEFAULT_SORT, skip: 1, ...initial });
  const $results = remoteStore<Found>(async () => {
    const request = $request.get();
    if (!isSearchable(request)) return undefined;
    const input = { SearchType: 'All' as const, take: $pageSizes.get().list, ...request };
    return { ...(await call(searchProducts, input)), request };
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    $request,
    $results,
    change(changes, delay = 0) {
      const before = $request.get();
      // Enter takes the first row, so a heading's sort must not outlast the text that it was for.
      const endsSort =
        before.sorted && (changes.searchText ?? before.searchText) !== before.searchText;
      $request.set({ ...before, ...(endsSort && DEFAULT_SORT), skip: 1, ...changes });
      clearTimeout(timer);
      timer = setTimeout(() => void $results.reload(), delay);
    },
  };
}
