import { useState, type ReactElement, type ReactNode } from 'react';
import { addToCart } from '../../../core/cart/addMany';
import { addSuggestions, type Suggestions } from '../../../core/contract/restock';
import { fill } from '../../../core/messages';
import { formatInteger, formatMoney } from '../../../core/rules/format';
import { toPesos } from '../../../core/rules/money';
import { small, tones } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { mayEditCart } from '../product/QuantityField';
import { restockText as text } from './messages';
import { bar, barLine } from './restock.css';
import { netOf, type RestockLine } from './useTypedUnits';

interface AddBarProps {
  suggestions: Suggestions;
  lines: readonly RestockLine[];
  onSent(): void;
  onFailure(): unknown;
  children: ReactNode;
}

/** The lines' total, and the button that puts them in the cart. */
export function AddBar(props: AddBarProps): ReactElement {
  const { suggestions, lines, onSent, onFailure, children } = props;
  const [isAdding, setAdding] = useState(false);
  const chosen = lines.filter(({ units }) => units > 0);
  const unreadable = lines.find(({ wanted }) => wanted === undefined)?.product.productName;
  const unlisted = suggestions.totalRows - lines.length;

  async function add(): Promise<void> {
    setAdding(true);
    const raised = chosen.map(({ product, units }) => ({
      idProduct: product.id,
      cartUnits: product.cartUnits + units,
    }));
    const { afterOrder } = suggestions;
    await addToCart(addSuggestions, { lines: raised, afterOrder }).then(onSent, onFailure);
    setAdding(false);
  }

  return (
    <div className={bar}>
      {children}
      {lines.length > 0 && (
        <div className={barLine}>
          {unreadable ? (
            <p role="alert" className={tones.error}>
              {fill(text.notAQuantity, { product: unreadable })}
            </p>
          ) : (
            <p className={small}>
              {summaryOf(chosen)} {unlisted > 0 && fill(text.more, { count: unlisted })}
            </p>
          )}
          <Button
            variant="primary"
            busy={isAdding}
            disabled={!mayEditCart() || !!unreadable || chosen.length === 0}
            onClick={add}
          >
            {text.add}
          </Button>
        </div>
      )}
    </div>
  );
}

function summaryOf(lines: readonly RestockLine[]): string {
  return fill(text.summary, {
    products: lines.length,
    units: formatInteger(lines.reduce((sum, { units }) => sum + units, 0)),
    amount: formatMoney(toPesos(lines.reduce((sum, line) => sum + netOf(line), 0))),
  });
}
