import { useStore } from '@nanostores/react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { $eanMode } from '../../../core/cart/eanMode';
import { getPriceList } from '../../../core/contract/priceList';
import type { SearchRequest } from '../../../core/contract/search';
import { defineMessages } from '../../../core/messages';
import { fromQuery, toQuery } from '../../../core/search/searchQuery';
import { Cart } from '../../shop/cart/Cart';
import { marksText } from '../../shop/marks/messages';
import { offerText } from '../../shop/offers/messages';
import { ScanLog } from '../../shop/search/OrderTools';
import { SearchFilters } from '../../shop/search/SearchFilters';
import { SearchResults } from '../../shop/search/SearchResults';
import type { SearchControl } from '../../shop/search/useSearch';
import { panel } from '../../ui/base.css';
import { variants } from '../../ui/Button.css';
import { DownloadButton } from '../../ui/DownloadButton';
import { Link } from '../../ui/Link';
import type { Place } from '../../ui/navigation';
import { hrefOf } from '../../ui/navigation';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { areaText } from '../messages';
import { Page } from '../shell/Page';
import { usePortalSearch } from '../shell/PortalSearch';
import { besideCart } from './SearchPage.css';

const priceListText = defineMessages('priceList', {
  workbook: 'Lista de precios',
  csv: 'CSV',
  csvLabel: 'Lista de precios en CSV',
});

/** The address holds the search, so a link, a reload and Back all give the same results. */
export function SearchPage(): ReactElement {
  const search = usePortalSearch();
  const { $place, navigate } = useNavigation();
  const place = usePlace();
  const isScanning = useStore($eanMode);
  useEffect(() => {
    // The buyer may have typed on since this render.
    if (place !== $place.get()) return;
    const wanted = requestAt(place);
    if (addressOf(wanted) !== addressOf(search.$request.get())) search.change(wanted);
  }, [search, place, $place]);

  const addressed = useMemo((): SearchControl => {
    const change: SearchControl['change'] = (changes, delay) => {
      // If only the effect above changed the search, a box that was just ticked would show unticked for a frame.
      search.change(changes, delay);
      navigate(addressOf(search.$request.get()));
    };
    return { ...search, change };
  }, [search, navigate]);

  const shortcuts = (
    <>
      <Link to="/highlightedoffers" className={variants.quiet}>
        {offerText.title}
      </Link>
      <Link to="/user/favorites" className={variants.quiet}>
        {marksText.favorites}
      </Link>
      <DownloadButton variant="quiet" source={getPriceList} input={{ format: 'xlsx' }}>
        {priceListText.workbook}
      </DownloadButton>
      <DownloadButton
        variant="quiet"
        source={getPriceList}
        input={{ format: 'csv' }}
        aria-label={priceListText.csvLabel}
      >
        {priceListText.csv}
      </DownloadButton>
    </>
  );
  return (
    <Page title={areaText.search} actions={shortcuts}>
      <div className={besideCart}>
        <div className={panel}>
          <SearchFilters search={search} onChange={addressed.change} />
          {isScanning && <ScanLog />}
          <SearchResults search={addressed} />
        </div>
        <Cart />
      </div>
    </Page>
  );
}

function requestAt({ search: query }: Place): SearchRequest {
  const propertyName = (['DES', 'LAB', 'PVP'] as const).find((key) => key === query.sort);
  const sort = propertyName && ({ propertyName, orderType: 'desc' in query ? 'D' : 'A' } as const);
  const skip = /^[1-9]\d{0,4}$/.test(query.page ?? '') ? Number(query.page) : 1;
  return { ...fromQuery(query), ...sort, bestFirst: !sort, skip };
}

function addressOf(request: SearchRequest): string {
  const { bestFirst, propertyName, orderType, skip = 1 } = request;
  const sort = !bestFirst && { sort: propertyName, desc: orderType === 'D' };
  return hrefOf('/search', { ...toQuery(request), ...sort, page: skip > 1 && skip });
}
