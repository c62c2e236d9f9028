import { createContext, useContext, useMemo, type ReactElement } from 'react';
import { SearchBox } from '../../shop/search/SearchBox';
import type { SearchControl } from '../../shop/search/useSearch';
import { hrefOf } from '../../ui/navigation';
import { useNavigation } from '../../ui/useNavigation';
import { searchBox } from './TopBar.css';

export const SearchContext = createContext<SearchControl | undefined>(undefined);

/** The portal's one search: its box is in the top bar, and its results are at `/search`. */
export function usePortalSearch(): SearchControl {
  return useContext(SearchContext) as SearchControl;
}

/** Typing here starts a new search, with no filters, and puts it in the address. */
export function PortalSearch(): ReactElement {
  const search = usePortalSearch();
  const { $place, navigate } = useNavigation();
  const navigating = useMemo((): SearchControl => {
    const isShown = (): boolean => $place.get().path === '/search';
    const change: SearchControl['change'] = ({ searchText }, delay) => {
      search.change({ searchText, SearchType: 'All', bestFirst: true }, delay);
      navigate(hrefOf('/search', { All: true, q: searchText || undefined }), {
        replace: isShown(),
      });
    };
    return { ...search, change, showResults: () => isShown() || change(search.$request.get()) };
  }, [search, $place, navigate]);
  return (
    <div role="search" className={searchBox}>
      <SearchBox search={navigating} />
    </div>
  );
}
