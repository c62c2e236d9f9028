import type { ReactElement } from 'react';
import { Cart } from '../../shop/cart/Cart';
import { usePlace } from '../../ui/useNavigation';
import { lazyPage } from '../Area';
import { areaText } from '../messages';
import { Page } from '../shell/Page';

const RestockPage = lazyPage(async () => (await import('./RestockPage')).RestockPage);

/** The restock shares the cart's area, as one of its own would add to the portal's first load. */
export function CartPage(): ReactElement {
  if (usePlace().route === '/restock') return <RestockPage />;
  return (
    <Page title={areaText.cart}>
      <Cart mode="page" />
    </Page>
  );
}
