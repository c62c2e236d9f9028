import { useStore } from '@nanostores/react';
import { ShoppingCart } from 'lucide';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { $cart } from '../../../core/cart/cart';
import { $delay } from '../../../core/cart/outbox';
import { $hasRefusals, $unsent } from '../../../core/cart/unsent';
import { watchUnansweredOrder } from '../../../core/checkout/watchUnansweredOrder';
import { Badge } from '../../ui/Badge';
import { panel } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Dropdown } from '../../ui/Dropdown';
import { SignedIn } from '../../ui/SignedIn';
import { productText } from '../product/messages';
import { CartView } from './CartView';
import { confirmOnShortcut, openDropdownIn } from './confirmOnShortcut';
import { Dialog } from './lazyDialog';
import { preloadCheckout } from './lazyParts';
import { cartViewText as text } from './messages';

export interface CartProps {
  mode?: 'panel' | 'dropdown' | 'page';
  /** Takes over the dropdown's 'Ver todo', which otherwise opens the whole cart in a dialog. */
  onShowAll?(): void;
}

type WithHeader = CartProps & { header?: ReactNode; footer?: ReactNode };

export function Cart(props: WithHeader): ReactElement {
  const area = useRef<HTMLDivElement>(null);
  const hasRefusals = useStore($hasRefusals);
  useEffect(watchUnansweredOrder, []);
  useEffect(preloadAfterAnEdit, []);
  useEffect(() => confirmOnShortcut(area.current as Element), []);
  useEffect(() => {
    if (hasRefusals) openDropdownIn(area.current as Element);
  }, [hasRefusals]);
  return (
    <div ref={area} style={{ display: 'contents' }}>
      {props.mode === 'dropdown' ? (
        <CartDropdown {...props} needsCheck={hasRefusals} />
      ) : (
        <CartPanel {...props} />
      )}
    </div>
  );
}

/** Waits until the edit is saved, as fetching the code would delay the paint of the typed key. */
function preloadAfterAnEdit(): () => void {
  return $unsent.listen((now, before = []) => now.length < before.length && preloadCheckout());
}

function CartPanel({ mode, header, footer }: WithHeader): ReactElement {
  return (
    <div part="panel" className={panel}>
      {header}
      <ForBuyers>
        <CartView isPage={mode === 'page'} />
      </ForBuyers>
      {footer}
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

function CartDropdown({
  onShowAll,
  header,
  footer,
  needsCheck,
}: WithHeader & { needsCheck: boolean }): ReactElement {
  const { totalProducts } = useStore($cart).totals;
  const warning = (useStore($delay) && productText.unsaved) ?? (needsCheck && text.check);
  const [showsAll, setShowsAll] = useState(false);

  function showAll(close: () => void): void {
    close();
    if (onShowAll) onShowAll();
    else setShowsAll(true);
  }

  const caption = (
    <>
      {text.cart} {warning && <Badge tone="warning">{warning}</Badge>}
    </>
  );
  return (
    <>
      <Dropdown icon={ShoppingCart} caption={caption} count={totalProducts} width={420}>
        {(close) => (
          <>
            {header}
            <ForBuyers>
              <CartView>
                <Button onClick={() => showAll(close)}>{text.showAll}</Button>
              </CartView>
            </ForBuyers>
            {footer}
          </>
        )}
      </Dropdown>
      {showsAll && (
        <Dialog title={text.cart} isWide onClose={() => setShowsAll(false)}>
          <CartPanel mode="page" header={header} />
        </Dialog>
      )}
    </>
  );
}
