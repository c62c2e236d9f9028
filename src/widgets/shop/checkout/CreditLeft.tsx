import type { ReactElement } from 'react';
import { getFreeCredit } from '../../../core/contract/cartExtras';
import { toCentavos, toPesos } from '../../../core/rules/money';
import { small, spread, tones } from '../../ui/base.css';
import { Money } from '../../ui/Money';
import { useCall } from '../../ui/useCall';
import { orderText as text } from './messages';

/** The pharmacy's free credit once an order of this many centavos is in. */
export function CreditLeft({ total, kunnr }: { total: number; kunnr?: string }): ReactElement {
  const { data } = useCall(getFreeCredit, kunnr ? { kunnr } : {});
  const left = data && toCentavos(data.freeCredit) - total;
  const isShort = left !== undefined && left < 0;
  return (
    <p className={`${spread} ${isShort ? tones.error : small}`}>
      {isShort ? text.creditShort : text.creditLeft}
      {left === undefined ? <span>—</span> : <Money pesos={toPesos(Math.abs(left))} />}
    </p>
  );
}
