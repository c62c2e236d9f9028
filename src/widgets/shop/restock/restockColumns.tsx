import { BellOff } from 'lucide';
import type { KeyboardEvent, ReactElement } from 'react';
import type { Suggestion } from '../../../core/contract/restock';
import { fill } from '../../../core/messages';
import { toPesos } from '../../../core/rules/money';
import { HIGHLIGHT_OVER } from '../../../core/rules/quantity';
import { tones } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Money } from '../../ui/Money';
import type { Column } from '../../ui/Table';
import { committed } from '../product/CommittedQuantity.css';
import { productText } from '../product/messages';
import { ProductLabel } from '../product/ProductLabel';
import { mayEditCart, quantityFieldsIn } from '../product/QuantityField';
import { alarming, stepper } from '../product/QuantityField.css';
import { restockText as text } from './messages';
import { inline } from './restock.css';
import { netOf, type RestockLine } from './useTypedUnits';

type OnType = (product: Suggestion, text: string) => void;

export function restockColumns(
  onType: OnType,
  onSilence: (product: Suggestion) => void,
): Column<RestockLine>[] {
  const actions = (line: RestockLine): ReactElement => (
    <>
      <Units line={line} onType={onType} />{' '}
      <Button
        variant="quiet"
        icon={BellOff}
        label={fill(text.silence, { product: line.product.productName })}
        disabled={!mayEditCart()}
        onClick={() => onSilence(line.product)}
      />
    </>
  );
  return [
    { header: productText.product, kind: 'title', cell: name },
    { header: text.why, kind: 'detail', cell: reason },
    { header: text.amount, kind: 'amount', cell: (line) => <Money pesos={toPesos(netOf(line))} /> },
    { header: productText.quantity, kind: 'action', cell: actions },
  ];
}

function name({ product }: RestockLine): ReactElement {
  return (
    <div className={inline}>
      <ProductLabel product={product} details={[]} />
    </div>
  );
}

function reason({ product, wanted, units }: RestockLine): ReactElement {
  const isFitted = wanted !== undefined && wanted !== units;
  return (
    <>
      {product.why}{' '}
      {isFitted && <strong className={tones.warning}>{fill(text.fitted, { units })}</strong>}
    </>
  );
}

/** What is typed stays as it is, so that a slip is never replaced by the suggested quantity and added. */
function Units({ line, onType }: { line: RestockLine; onType: OnType }): ReactElement {
  const { product, wanted } = line;
  return (
    <span part="quantity" className={`${stepper} ${committed}`}>
      <input
        inputMode="numeric"
        autoComplete="off"
        placeholder="0"
        aria-label={fill(productText.quantityOf, { product: product.productName })}
        aria-invalid={wanted === undefined}
        className={(wanted ?? Infinity) > HIGHLIGHT_OVER ? alarming : undefined}
        disabled={!mayEditCart()}
        value={line.text}
        onChange={(event) => onType(product, event.currentTarget.value)}
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={moveByKey}
      />
    </span>
  );
}

function moveByKey(event: KeyboardEvent<HTMLInputElement>): void {
  const offset = { ArrowDown: 1, Enter: 1, ArrowUp: -1 }[event.key];
  if (!offset) return;
  event.preventDefault();
  const fields = quantityFieldsIn(event.currentTarget.closest('table'));
  fields[fields.indexOf(event.currentTarget) + offset]?.focus();
}
