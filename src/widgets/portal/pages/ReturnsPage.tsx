import type { ReactElement } from 'react';
import { RECALLS_PATH } from '../../../core/rules/recalls';
import { RETURN_TYPES } from '../../../core/rules/returns';
import { TABS, type Go, type ReturnsPlace } from '../../returns/place';
import { ReturnsDropdown } from '../../returns/ReturnsDropdown';
import { ReturnsView } from '../../returns/ReturnsView';
import { panel } from '../../ui/base.css';
import type { Place } from '../../ui/navigation';
import { hrefOf } from '../../ui/navigation';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { areaText } from '../messages';
import { Page } from '../shell/Page';

const REQUEST_PATHS = { detail: '/historic-detail', print: '/print-returns' };

/** A tab is in the query by its first three letters, as in `/returns?his`. */
function placeAt({ route, search }: Place): ReturnsPlace {
  const { orderNumber, type, kunnr } = search;
  if (orderNumber && route !== '/returns') {
    const view = route === REQUEST_PATHS.print ? 'print' : 'detail';
    return { view, tab: 'historic', orderNumber, type, kunnr };
  }
  const listed = RETURN_TYPES.find((tab) => route === `/${tab}-list`);
  if (listed) return { view: 'list', tab: listed };
  return {
    view: 'tab',
    tab: TABS.find((tab) => tab.slice(0, 3) in search || tab in search) ?? 'historic',
  };
}

function hrefTo(place: ReturnsPlace): string {
  if (place.view === 'tab') return `/returns?${place.tab.slice(0, 3)}`;
  if (place.view === 'recalls') return RECALLS_PATH;
  if (place.view === 'list') return `/${place.tab}-list`;
  const { view, orderNumber, type, kunnr } = place;
  return hrefOf(REQUEST_PATHS[view], { orderNumber, type, kunnr });
}

export function useReturnsPlace(): { place: ReturnsPlace; go: Go } {
  const { navigate } = useNavigation();
  return { place: placeAt(usePlace()), go: (place) => navigate(hrefTo(place)) };
}

export function ReturnsPage(): ReactElement {
  return (
    <Page title={areaText.returns}>
      <div className={panel}>
        <ReturnsView {...useReturnsPlace()} />
      </div>
    </Page>
  );
}

export function ReturnsCartButton(): ReactElement {
  const { place, go } = useReturnsPlace();
  return <ReturnsDropdown tab={place.tab} go={go} />;
}
