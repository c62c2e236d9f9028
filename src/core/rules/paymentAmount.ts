import type { Checked } from './bankCodes';
import { formatMoney } from './format';
import { toPesos } from './money';

const ARGENTINE = /^(-?)(\d{1,12}|[1-9]\d{0,2}(?:\.\d{3}){1,3})(?:,(\d{1,2}))?$/;

/**
 * Centavos, from pesos written the Argentine way: `1.234,56`. A dot only ever groups thousands, so
 * `1234.56` is refused rather than read as a hundred times more.
 */
export function readPesos(typed: string): Checked<number> {
  const [, sign, whole, cents = ''] =
    ARGENTINE.exec(typed.trim().replace(/^(-?)\$\s*/, '$1')) ?? [];
  if (!whole) return { fault: 'Escribí el importe con coma para los centavos, como 1.234,56.' };
  const centavos = Number(whole.replaceAll('.', '') + cents.padEnd(2, '0'));
  return { value: sign ? 0 - centavos : centavos };
}

/** Why an amount cannot be paid, given the debt that is not already being paid. In centavos. */
export function paymentFault(amount: number, payable: number): string | undefined {
  if (amount <= 0) return 'El importe tiene que ser mayor que cero.';
  if (amount <= payable) return undefined;
  if (payable <= 0) return 'No tenés deuda para pagar, fuera de los pagos que ya están en curso.';
  const [asked, most] = [amount, payable].map((centavos) => formatMoney(toPesos(centavos)));
  return `El importe (${asked}) supera la deuda que queda por pagar (${most}).`;
}
