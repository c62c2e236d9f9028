import { useStore } from '@nanostores/react';
import { useEffect, type ReactElement } from 'react';
import { $eanMode } from '../../../core/cart/eanMode';
import type { SearchRequest } from '../../../core/contract/search';
import { fromQuery, toQuery } from '../../../core/search/searchQuery';
import { Cart } from '../../shop/cart/Cart';
import { marksText } from '../../shop/marks/messages';
import { offerText } from '../../shop/offers/messages';
import { ScanLog } from '../../shop/search/OrderTools';
import { SearchFilters } from '../../shop/search/SearchFilters';
import { SearchResults } from '../../shop/search/SearchResults';
import { panel } from '../../ui/base.css';
import { variants } from '../../ui/Button.css';
import { areaText } from '../messages';
import { hrefOf } from '../navigation/createNavigation';
import { Link } from '../navigation/Link';
import { useNavigation, usePlace } from '../navigation/useNavigation';
import { Page } from '../shell/Page';
import { usePortalSearch } from '../shell/PortalSearch';
import { besideCart, results } from './SearchPage.css';

/** The address holds the search, so a link, a reload and Back all give the same results. */
export function SearchPage(): ReactElement {
  const search = usePortalSearch();
  const { $place, navigate } = useNavigation();
  const place = usePlace();
  const isScanning = useStore($eanMode);
  useEffect(() => {
    // The buyer may have typed on since this render.
    if (place !== $place.get()) return;
    const wanted = fromQuery(place.search);
    if (addressOf(wanted) !== addressOf(search.$request.get())) search.change(wanted);
  }, [search, place, $place]);

  function narrow(changes: SearchRequest): void {
    const wanted = { ...fromQuery($place.get().search), ...changes };
    // Left to the effect above, a box that was just ticked would show unticked for a frame.
    search.change(wanted);
    navigate(addressOf(wanted));
  }

  const shortcuts = (
    <>
      <Link to="/highlightedoffers" className={variants.secondary}>
        {offerText.title}
      </Link>
      <Link to="/user/favorites" className={variants.secondary}>
        {marksText.favorites}
      </Link>
    </>
  );
  return (
    <Page title={areaText.search} actions={shortcuts}>
      <div className={besideCart}>
        <div className={`${panel} ${results}`}>
          <SearchFilters search={search} onChange={narrow} startsFoldedOnPhone />
          {isScanning && <ScanLog />}
          <SearchResults search={search} />
        </div>
        <Cart />
      </div>
    </Page>
  );
}

function addressOf(request: SearchRequest): string {
  return hrefOf('/search', toQuery(request));
}
