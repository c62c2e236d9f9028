import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { ShoppingCart } from 'lucide';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { $cart } from '../../../core/cart/cart';
import { $edits } from '../../../core/cart/edits';
import { watchUnansweredOrder } from '../../../core/checkout/review';
import { panel } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Dropdown } from '../../ui/Dropdown';
import { SignedIn } from '../../ui/SignedIn';
import { CartView } from './CartView';
import { Dialog, preloadCheckout } from './lazyParts';
import { cartViewText as text } from './messages';

export interface CartProps {
  mode?: 'panel' | 'dropdown' | 'page';
  /** Takes over the dropdown's 'Ver todo', which otherwise opens the whole cart in a dialog. */
  onShowAll?(): void;
}

export function CartWidget({ mode, onShowAll }: CartProps): ReactElement {
  useEffect(watchUnansweredOrder, []);
  useEffect(preloadAfterAnEdit, []);
  if (mode === 'dropdown') return <CartDropdown onShowAll={onShowAll} />;
  return <CartPanel isPage={mode === 'page'} />;
}

/** Once it is saved, as asking for the code would delay the paint of the key itself. */
function preloadAfterAnEdit(): () => void {
  return $edits.listen((edits, before = []) => edits.length < before.length && preloadCheckout());
}

function CartPanel({ isPage }: { isPage: boolean }): ReactElement {
  return (
    <div part="panel" className={panel}>
      <ForBuyers>
        <CartView isPage={isPage} />
      </ForBuyers>
    </div>
  );
}

function ForBuyers({ children }: { children: ReactNode }): ReactElement {
  return (
    <SignedIn needs={['comprar:Consultar']} prompt={text.signIn}>
      {children}
    </SignedIn>
  );
}

function CartDropdown({ onShowAll }: CartProps): ReactElement {
  useSignals();
  const { totalProducts } = useStore($cart).totals;
  const showsAll = useSignal(false);

  function showAll(close: () => void): void {
    close();
    if (onShowAll) onShowAll();
    else showsAll.value = true;
  }

  return (
    <>
      <Dropdown icon={ShoppingCart} caption={text.cart} count={totalProducts} width={420}>
        {(close) => (
          <ForBuyers>
            <CartView>
              <Button onClick={() => showAll(close)}>{text.showAll}</Button>
            </CartView>
          </ForBuyers>
        )}
      </Dropdown>
      {showsAll.value && (
        <Dialog title={text.cart} isWide onClose={() => (showsAll.value = false)}>
          <CartPanel isPage />
        </Dialog>
      )}
    </>
  );
}
