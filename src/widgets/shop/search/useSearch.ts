import { atom, type WritableAtom } from 'nanostores';
import { createRef, useState, type RefObject } from 'react';
import type { SearchRequest } from '../../../core/contract/search';
import { createSearch, type Search } from '../../../core/search/createSearch';

/** A search, and what lets the focus travel between its box and its results, wherever each sits. */
export interface SearchControl extends Search {
  box: RefObject<HTMLInputElement | null>;
  /** The request whose first row should take the focus, once its rows are there. */
  $focusAfter: WritableAtom<SearchRequest | undefined>;
  /** The keys pressed meanwhile, which are meant for those rows. */
  $typedAhead: WritableAtom<readonly string[]>;
  /** Brings the results on screen, where they are not always there. */
  showResults?(): void;
}

export function useSearch(initial?: SearchRequest): SearchControl {
  const [search] = useState(() => ({
    ...createSearch(initial),
    box: createRef<HTMLInputElement>(),
    $focusAfter: atom<SearchRequest | undefined>(),
    $typedAhead: atom<readonly string[]>([]),
  }));
  return search;
}
