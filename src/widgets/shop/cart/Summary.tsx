import type { ReactElement } from 'react';
import { fill } from '../../../core/messages';
import { formatInteger } from '../../../core/rules/format';
import { toPesos } from '../../../core/rules/money';
import type { Totals } from '../../../core/rules/price';
import { small, spread } from '../../ui/base.css';
import { Money } from '../../ui/Money';
import { total } from './cart.css';
import { cartViewText as text } from './messages';

export function Summary({ totals }: { totals: Totals }): ReactElement {
  const counts = fill(text.counts, {
    products: formatInteger(totals.totalProducts),
    units: formatInteger(totals.totalUnits),
  });
  const figures = [
    [text.saved, totals.totalDiscount, small],
    [counts, totals.subtotal, small],
    [text.tax, totals.totalTax, small],
    [text.total, totals.total, total],
  ] as const;
  return (
    <dl part="summary">
      {figures.map(([term, centavos, className], key) => (
        <div key={key} className={`${spread} ${className}`}>
          <dt key={term}>{term}</dt>
          <dd>
            <Money pesos={toPesos(centavos)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
