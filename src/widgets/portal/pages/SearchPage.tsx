import { useEffect, type ReactElement } from 'react';
import { CartWidget } from '../../shop/cart/CartWidget';
import { SearchResults } from '../../shop/search/SearchResults';
import { panel } from '../../ui/base.css';
import { areaText } from '../messages';
import { usePlace } from '../navigation/useNavigation';
import { Page } from '../shell/Page';
import { usePortalSearch } from '../shell/PortalSearch';
import { besideCart, results } from './SearchPage.css';

const TYPES = ['Offers', 'Unmissable'] as const;

export function SearchPage(): ReactElement {
  const search = usePortalSearch();
  const query = usePlace().search;
  const searchText = query.q ?? '';
  const SearchType = TYPES.find((type) => type in query) ?? 'All';
  useEffect(() => {
    const asked = search.$request.get();
    if (asked.searchText === searchText && asked.SearchType === SearchType) return;
    search.change({ searchText, SearchType });
  }, [search, searchText, SearchType]);
  return (
    <Page title={areaText.search}>
      <div className={besideCart}>
        <div className={`${panel} ${results}`}>
          <SearchResults search={search} />
        </div>
        <CartWidget />
      </div>
    </Page>
  );
}
