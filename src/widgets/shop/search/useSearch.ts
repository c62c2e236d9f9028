import { signal, type Signal } from '@preact/signals-react';
import { createRef, useState, type RefObject } from 'react';
import type { SearchRequest } from '../../../core/contract/search';
import { createSearch, type Search } from '../../../core/search/createSearch';

/** A search, and what lets the focus travel between its box and its results, wherever each sits. */
export interface SearchControl extends Search {
  box: RefObject<HTMLInputElement | null>;
  /** The request whose first row should take the focus, once its rows are there. */
  focusAfter: Signal<SearchRequest | undefined>;
}

export function useSearch(initial?: SearchRequest): SearchControl {
  const [search] = useState(() => ({
    ...createSearch(initial),
    box: createRef<HTMLInputElement>(),
    focusAfter: signal<SearchRequest>(),
  }));
  return search;
}
