import type { ReactElement } from 'react';
import { CartWidget } from '../../shop/cart/CartWidget';
import { areaText } from '../messages';
import { Page } from '../shell/Page';

export function CartPage(): ReactElement {
  return (
    <Page title={areaText.cart}>
      <CartWidget mode="page" />
    </Page>
  );
}
