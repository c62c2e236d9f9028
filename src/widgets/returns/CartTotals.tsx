import type { ReactElement } from 'react';
import type { ReturnCart } from '../../core/contract/returns';
import { formatInteger } from '../../core/rules/format';
import { Figures } from '../ui/Figures';
import { Money } from '../ui/Money';
import { text } from './messages';

export function CartTotals({ cart }: { cart: ReturnCart }): ReactElement {
  const credit = cart.type === 'leftovers' ? text.noCredit : <Money pesos={cart.credit} />;
  return (
    <Figures
      items={[
        [text.totalUnits, <strong>{formatInteger(cart.totalUnits)}</strong>],
        [text.expectedCredit, <strong>{credit}</strong>],
      ]}
    />
  );
}
