import { ShoppingCart } from 'lucide';
import type { MouseEvent, ReactElement } from 'react';
import { editLine } from '../../../core/cart/edits';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { toPesos } from '../../../core/rules/money';
import { priceLine } from '../../../core/rules/price';
import { fitQuantity } from '../../../core/rules/quantity';
import { small } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Money } from '../../ui/Money';
import { productText } from '../product/messages';
import { mayEditCart, QuantityField, quantityFieldsIn } from '../product/QuantityField';
import { limitFlags, offerFlag, shortageFlag, toBadges, type Flag } from '../product/saleFlags';
import { useQuantity } from '../product/useQuantity';
import { beside, facts, price, conditions } from './BuyButton.css';
import { buyText as text } from './messages';

interface OfferProps {
  product: Product;
  wanted: number;
  isCompact: boolean;
  /** It is not yet known what the cart holds. */
  isBusy: boolean;
}

/** A product that is for sale: the button, or its quantity in the cart, and its price, offer and limits. */
export function Offer({ product, wanted, isCompact, isBusy }: OfferProps): ReactElement {
  const { line = product, units } = useQuantity(product);
  // What is in the cart, or what the button would put there.
  const quantity = units || fitQuantity(wanted, product).quantity || wanted;
  // A reminder that is back in stock is ordered with the button.
  const isAdded = units > 0 && (!line.isReminder || line.noStock) && !isBusy;
  const toAdd = wanted > 1 ? fill(text.addUnits, { units: quantity }) : text.add;
  const caption = product.noStock ? text.remind : toAdd;

  function add({ currentTarget: { parentElement } }: MouseEvent): void {
    editLine(product, quantity, { delay: 0 });
    // The button is about to go, and the focus with it.
    setTimeout(() => quantityFieldsIn(parentElement)[0]?.focus());
  }

  return (
    <>
      {isAdded ? (
        <QuantityField product={product} />
      ) : (
        <Button
          variant="primary"
          icon={ShoppingCart}
          className={isCompact ? '' : beside}
          title={mayEditCart() ? caption : text.readOnly}
          busy={isBusy}
          disabled={!mayEditCart()}
          onClick={add}
        >
          {caption}
        </Button>
      )}
      {!isCompact && <Facts line={line} units={units} quantity={quantity} />}
    </>
  );
}

function Facts(props: { line: Product; units: number; quantity: number }): ReactElement {
  const { line, units, quantity } = props;
  // The most pressing come first, as a narrow card cuts the rest short.
  const flags: Flag[] = [
    [!mayEditCart(), 'neutral', text.readOnly],
    [line.noStock, 'error', productText.noStock],
    shortageFlag({ ...line, cartUnits: units }),
    offerFlag(line),
    [units > 0, 'accent', line.isReminder ? text.inReminders : text.inCart],
    ...limitFlags(line),
  ];
  const inFull = flags.flatMap(([applies, , caption]) => (applies ? caption : [])).join('\n');
  return (
    <div className={facts}>
      <div>
        <strong part="price" className={price}>
          <Money pesos={toPesos(priceLine(line, quantity).unitPrice)} />
        </strong>{' '}
        {line.tax > 0 && <span className={small}>{text.plusTax}</span>}
        <div className={conditions} title={inFull}>
          {toBadges(flags)}
        </div>
      </div>
    </div>
  );
}
