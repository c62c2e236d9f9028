import { useStore } from '@nanostores/react';
import { ShoppingCart } from 'lucide';
import type { ReactElement } from 'react';
import { $cart } from '../../../core/cart/cart';
import { variants } from '../../ui/Button.css';
import { counter } from '../../ui/Dropdown.css';
import { Icon } from '../../ui/Icon';
import { Link } from '../../ui/Link';
import { areaText } from '../messages';

/** In place of the dropdown, on the pages that show the cart themselves. */
export function CartLink(): ReactElement {
  const { totalProducts } = useStore($cart).totals;
  return (
    <Link to="/cart" className={variants.secondary}>
      <Icon shape={ShoppingCart} />
      {areaText.cart}
      {totalProducts > 0 && <span className={counter}>{totalProducts}</span>}
    </Link>
  );
}
