import type { ReactElement } from 'react';
import { offerText } from '../../shop/offers/messages';
import { OffersView } from '../../shop/offers/OffersView';
import { Page } from '../shell/Page';

export function OffersPage(): ReactElement {
  return (
    <Page title={offerText.title}>
      <OffersView />
    </Page>
  );
}
