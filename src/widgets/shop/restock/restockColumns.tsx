import { BellOff } from 'lucide';
import type { ReactElement } from 'react';
import type { Suggestion } from '../../../core/contract/restock';
import { fill } from '../../../core/messages';
import { toPesos } from '../../../core/rules/money';
import { tones } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { moneyColumn } from '../../ui/columns';
import type { Column } from '../../ui/Table';
import { productText } from '../product/messages';
import { ProductLabel } from '../product/ProductLabel';
import { mayEditCart } from '../product/QuantityField';
import { QuantityInput } from '../product/QuantityInput';
import { restockText as text } from './messages';
import { inline } from './restock.css';
import { netOf, type RestockLine } from './useTypedUnits';

export function restockColumns(
  onType: (product: Suggestion, text: string) => void,
  onSilence: (product: Suggestion) => void,
): Column<RestockLine>[] {
  const actions = (line: RestockLine): ReactElement => (
    <>
      {/* What is typed stays as it is, so that a typo is never replaced by the suggested quantity and added. */}
      <QuantityInput
        name={line.product.productName}
        text={line.text}
        units={line.wanted}
        placeholder="0"
        onType={(typed) => onType(line.product, typed)}
      />{' '}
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
    moneyColumn(text.amount, (line) => toPesos(netOf(line))),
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
