import type { ReactElement } from 'react';
import { Cart } from '../../shop/cart/Cart';
import { areaText } from '../messages';
import { Page } from '../shell/Page';

export function CartPage(): ReactElement {
  return (
    <Page title={areaText.cart}>
      <Cart mode="page" />
    </Page>
  );
}
