import { useStore } from '@nanostores/react';
import { useSignals } from '@preact/signals-react/runtime';
import { ShoppingCart } from 'lucide';
import { useRef, type ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import type { Product } from '../../../core/contract/product';
import { getProduct } from '../../../core/contract/productDetail';
import { Alert } from '../../ui/Alert';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Money } from '../../ui/Money';
import { SignInButton } from '../../ui/SignedIn';
import { useCall } from '../../ui/useCall';
import { productText } from '../product/messages';
import { mayEditCart, QuantityField, quantityFieldsIn } from '../product/QuantityField';
import { useQuantity } from '../product/useQuantity';
import { buy, price } from './BuyButton.css';
import { buyText as text } from './messages';

export interface BuyButtonProps {
  /** A barcode or a product id. */
  code?: string;
}

/** One product's price and its way into the cart, for a partner's own product page. */
export function BuyButtonWidget({ code = '' }: BuyButtonProps): ReactElement {
  const session = useStore($session);
  return (
    <div className={buy}>
      {session === null ? (
        <SignInButton icon={ShoppingCart}>{text.signIn}</SignInButton>
      ) : (
        // A new code starts afresh, so the previous product is never on sale under it.
        <Lookup key={code} code={code} />
      )}
    </div>
  );
}

function Lookup({ code }: { code: string }): ReactElement {
  const { data, error } = useCall(getProduct, { matnr: code || '0' });
  if (error) return <Alert severity="error">{error.message}</Alert>;
  if (data?.noComercializa) return <Badge tone="error">{productText.notForSale}</Badge>;
  if (data) return <Offer product={data} />;
  return (
    <Button variant="primary" busy>
      {text.add}
    </Button>
  );
}

function Offer({ product }: { product: Product }): ReactElement {
  useSignals();
  const { units, submit } = useQuantity(product);
  const area = useRef<HTMLDivElement>(null);

  function add(): void {
    submit();
    // The button is about to go, and the focus with it.
    setTimeout(() => quantityFieldsIn(area.current)[0]?.focus());
  }

  return (
    <div ref={area} className={buy}>
      {units > 0 ? (
        <QuantityField product={product} />
      ) : (
        <Button variant="primary" icon={ShoppingCart} disabled={!mayEditCart()} onClick={add}>
          {product.noStock ? text.remind : text.add}
        </Button>
      )}
      <strong part="price" className={price}>
        <Money pesos={product.discountPrice} />
      </strong>
      {product.tax > 0 && <span className={small}>{text.plusTax}</span>}
      {product.noStock && <Badge tone="error">{productText.noStock}</Badge>}
      {units > 0 && <Badge tone="accent">{product.noStock ? text.inReminders : text.inCart}</Badge>}
    </div>
  );
}
