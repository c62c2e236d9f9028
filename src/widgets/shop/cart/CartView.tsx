import { useStore } from '@nanostores/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { $cart } from '../../../core/cart/cart';
import { $savedCart } from '../../../core/cart/savedCart';
import { $hasRefusals } from '../../../core/cart/unsent';
import { $lastOrder } from '../../../core/checkout/state';
import { padded, spread } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Failure, Loading } from '../../ui/states';
import { Tabs } from '../../ui/Tabs';
import { lines as linesStyle, page } from './cart.css';
import { CartLines } from './CartLines';
import { Checkout } from './Checkout';
import { Cutoff } from './Cutoff';
import { ExtraTab, ListsDialog, OrderOutcome, RefusedChanges } from './lazyParts';
import { cartViewText as text } from './messages';

interface CartViewProps {
  isPage?: boolean;
  /** Further buttons, beside Vaciar. */
  children?: ReactNode;
}

/** The cart in any mode; after a confirmation, each line's result. */
export function CartView({ isPage, children }: CartViewProps): ReactElement {
  const order = useStore($lastOrder);
  const { data } = useStore($savedCart);
  return (
    <>
      {useStore($hasRefusals) && <RefusedChanges />}
      {order ? (
        <OrderOutcome order={order} onDone={() => $lastOrder.set(undefined)} />
      ) : (
        <div className={isPage ? page : undefined}>
          <div>
            <Heading />
            {data ? <CartTabs isPage={isPage} /> : <NotLoaded />}
          </div>
          <Checkout>{children}</Checkout>
        </div>
      )}
    </>
  );
}

/** While the cart cannot be read, the edits that an earlier visit left are all there is to show. */
function NotLoaded(): ReactElement {
  const { error } = useStore($savedCart);
  const { lines } = useStore($cart);
  return (
    <>
      {error ? <Failure message={error.message} onRetry={$savedCart.reload} /> : <Loading />}
      {lines[0]?.isUnsaved && <CartLines lines={lines} label={text.order} empty="" />}
    </>
  );
}

function Heading(): ReactElement {
  const [showsLists, setShowsLists] = useState(false);
  return (
    <div className={padded}>
      <div className={spread}>
        <h2>{text.title}</h2>
        <Button variant="quiet" onClick={() => setShowsLists(true)}>
          {text.lists}
        </Button>
      </div>
      <Cutoff />
      {showsLists && <ListsDialog onClose={() => setShowsLists(false)} />}
    </div>
  );
}

function CartTabs({ isPage }: CartViewProps): ReactElement {
  const cart = useStore($cart);
  const [selected, setTab] = useState<'lines' | 'reminders' | 'missing' | 'suggested'>('lines');
  const tabs = {
    lines: { label: text.order, empty: text.empty },
    reminders: { label: text.reminders, empty: text.noReminders },
  };
  const items = (['lines', 'reminders'] as const).map(
    (key) => [key, `${tabs[key].label} (${cart[key].length})`] as const,
  );
  return (
    <>
      <Tabs
        label={text.cart}
        items={[...items, ['missing', text.missing], ['suggested', text.suggested]]}
        selected={selected}
        onSelect={(key) => setTab(key)}
      />
      <div role="tabpanel" className={linesStyle}>
        {selected === 'missing' || selected === 'suggested' ? (
          <ExtraTab tab={selected} isPage={isPage} onSent={() => setTab('lines')} />
        ) : (
          <CartLines key={selected} lines={cart[selected]} isPage={isPage} {...tabs[selected]} />
        )}
      </div>
    </>
  );
}
