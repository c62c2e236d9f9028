import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { mayDo } from '../../../core/auth/session';
import { listOffers, OFFER_KINDS, type OfferKind } from '../../../core/contract/offers';
import { panel } from '../../ui/base.css';
import { Loaded } from '../../ui/Loaded';
import { Pager } from '../../ui/Pager';
import { Tabs } from '../../ui/Tabs';
import { useCall } from '../../ui/useCall';
import { offerText as text } from './messages';
import { OfferCards } from './OfferCards';
import { kinds } from './offers.css';

/** It fills rows of one, two, three or four cards. */
const PAGE_SIZE = 12;

const NEEDS = {
  unmissable: 'comprar:Consultar:Imperdibles',
  transfer: 'comprar:Consultar:Transfer',
  scale: 'comprar:Consultar',
} as const;

export function OffersView(): ReactElement {
  useSignals();
  const view = useSignal<{ kind: OfferKind | 'all'; page: number }>({ kind: 'all', page: 1 });
  const { kind, page } = view.value;
  const offers = useCall(listOffers, {
    top: PAGE_SIZE,
    page,
    kind: kind === 'all' ? undefined : kind,
  });
  const allowed = OFFER_KINDS.filter((one) => mayDo(NEEDS[one]));
  return (
    <div className={panel}>
      <div className={kinds}>
        <Tabs
          label={text.kinds}
          items={(['all', ...allowed] as const).map((one) => [one, text[one]] as const)}
          selected={kind}
          onSelect={(next) => (view.value = { kind: next, page: 1 })}
        />
      </div>
      <Loaded from={offers}>
        {({ rowList, totalRows }) => (
          <div role="tabpanel">
            <OfferCards offers={rowList} />
            <Pager
              page={page}
              pageSize={PAGE_SIZE}
              totalRows={totalRows}
              onPage={(next) => (view.value = { kind, page: next })}
            />
          </div>
        )}
      </Loaded>
    </div>
  );
}
