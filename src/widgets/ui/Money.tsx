import type { ReactElement } from 'react';
import { formatMoney } from '../../core/rules/format';
import { decimals } from './Money.css';

/** Pesos, with the centavos set smaller. */
export function Money({ pesos }: { pesos: number }): ReactElement {
  const text = formatMoney(pesos);
  // A new amount is a new element, so it shows even if a translator has replaced the old one's text.
  return (
    <span key={text}>
      {text.slice(0, -3)}
      <span className={decimals}>{text.slice(-3)}</span>
    </span>
  );
}
