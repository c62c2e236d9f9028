import { useStore } from '@nanostores/react';
import { useSignals } from '@preact/signals-react/runtime';
import { ShoppingCart } from 'lucide';
import { useRef, type ReactElement } from 'react';
import { $session } from '../../../core/auth/session';
import type { Product } from '../../../core/contract/product';
import { getProduct } from '../../../core/contract/productDetail';
import { toPesos } from '../../../core/rules/money';
import { priceLine } from '../../../core/rules/price';
import { fitQuantity } from '../../../core/rules/quantity';
import { Alert } from '../../ui/Alert';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Money } from '../../ui/Money';
import { SignInButton } from '../../ui/SignedIn';
import { useCall } from '../../ui/useCall';
import { productText } from '../product/messages';
import { mayEditCart, QuantityField, quantityFieldsIn } from '../product/QuantityField';
import { limitFlags, offerFlag, shortageFlag, toBadges } from '../product/saleTerms';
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
  const fault = error?.message ?? data?.retirement;
  if (fault) return <Alert severity="error">{fault}</Alert>;
  if (data?.noComercializa) return <Badge tone="error">{productText.notForSale}</Badge>;
  if (data) return <Offer product={data} />;
  return (
    <Button variant="primary" busy disabled>
      {text.add}
    </Button>
  );
}

function Offer({ product }: { product: Product }): ReactElement {
  useSignals();
  const { line, units, submit } = useQuantity(product);
  // The price of what is in the cart, or of what the button would put there.
  const { unitPrice } = priceLine(line ?? product, units || fitQuantity(1, product).quantity);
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
        <Money pesos={toPesos(unitPrice)} />
      </strong>
      {product.tax > 0 && <span className={small}>{text.plusTax}</span>}
      {toBadges([
        [(line ?? product).noStock, 'error', productText.noStock],
        [units > 0, 'accent', line?.isReminder ? text.inReminders : text.inCart],
        shortageFlag(line ?? product),
        offerFlag(product),
        ...limitFlags(product),
      ])}
    </div>
  );
}
