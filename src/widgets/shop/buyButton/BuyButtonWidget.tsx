import { useStore } from '@nanostores/react';
import { ShoppingCart } from 'lucide';
import { useEffect, type ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import { $savedCart } from '../../../core/cart/savedCart';
import { emit } from '../../../core/events';
import { fill } from '../../../core/messages';
import { $lookups, lookUp, rowsKnowCart } from '../../../core/products/lookups';
import { parseQuantity } from '../../../core/rules/quantity';
import { small, tones } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { SignInButton } from '../../ui/SignedIn';
import { productText } from '../product/messages';
import { buy, compact, frame, note } from './BuyButton.css';
import { buyText as text } from './messages';
import { Offer } from './Offer';

export interface BuyButtonProps {
  /** A barcode, a product id or the distributor's code. */
  code?: string;
  /** The units that a click adds. By default, the least that may be bought. */
  quantity?: number | string;
  /** `compact` is the control alone, as wide as its place, for a card that shows the price itself. */
  layout?: 'full' | 'compact';
}

/** One product's price and its way into the cart, for a partner's own page. */
export function BuyButtonWidget(props: BuyButtonProps): ReactElement {
  const session = useStore($session);
  return (
    <div className={frame}>
      <div className={`${buy} ${props.layout === 'compact' ? compact : ''}`}>
        {session === null ? (
          <SignInButton icon={ShoppingCart}>{text.signIn}</SignInButton>
        ) : (
          // A new code starts afresh, so the previous product is never on sale under it.
          <Lookup key={props.code} {...props} />
        )}
      </div>
    </div>
  );
}

function Lookup(props: BuyButtonProps): ReactElement {
  const { code = '', quantity, layout } = props;
  const { data, error } = useStore($lookups);
  const knowsCart = !!useStore($savedCart).data || rowsKnowCart();
  const { product, fault } = data?.get(code) ?? {};
  const typed = String(quantity || 1);
  const wanted = parseQuantity(typed);
  const { code: cause, message } = fault ?? {};
  useEffect(() => lookUp(code), [code]);
  useEffect(() => {
    if (cause && message) emit('error', { code: cause, message, productCode: code });
  }, [cause, message, code]);

  if (message) {
    return (
      <div className={note}>
        <slot name="unknown">
          <Fault message={message} />
        </slot>
      </div>
    );
  }
  if (wanted === undefined) return <Fault message={fill(productText.notAQuantity, { typed })} />;
  if (product?.noComercializa)
    return <Fault message={product.retirement ?? productText.notForSale} />;
  if (product) {
    const isCompact = layout === 'compact';
    return (
      <Offer product={product} wanted={wanted || 1} isCompact={isCompact} isBusy={!knowsCart} />
    );
  }
  if (!code) return <Fault message={text.noCode} />;
  if (error) return <Fault message={error.message} />;
  return (
    <Button variant="primary" busy disabled>
      {text.add}
    </Button>
  );
}

/** Two lines of it fit, and its tooltip has the rest. */
function Fault({ message }: { message: string }): ReactElement {
  return (
    <div part="alert" role="alert" title={message} className={`${note} ${small} ${tones.error}`}>
      {message}
    </div>
  );
}
