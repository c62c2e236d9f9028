import { formatMoney } from '../../src/core/rules/format';
import { toPesos } from '../../src/core/rules/money';

/** `$41.990,84`, from 4199084. */
export function formatCentavos(centavos: number): string {
  return formatMoney(toPesos(centavos));
}
