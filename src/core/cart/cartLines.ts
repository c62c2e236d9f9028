/** The cart's lines as a host's code sees them. */
import type { Product } from '../contract/product';
import { toPesos } from '../rules/money';
import { priceLine, totalsOf } from '../rules/price';

export interface CartLine {
  id: string;
  barcode: string | null;
  productName: string;
  quantity: number;
  /** In pesos, before tax, with the offer that the quantity earns. */
  unitPrice: number;
}

export interface CartSnapshot {
  totalUnits: number;
  totalProducts: number;
  /** In pesos, tax included. */
  total: number;
  currency: 'ARS';
  lines: CartLine[];
}

/** A line that was added, changed or removed. A removed one has the price that it had. */
export interface CartChange extends CartLine {
  previousQuantity: number;
}

export function toCartLine(line: Product): CartLine {
  const { id, barcode, productName, cartUnits: quantity } = line;
  const unitPrice = toPesos(priceLine(line, quantity).unitPrice);
  return { id, barcode, productName, quantity, unitPrice };
}

export function toSnapshot(lines: readonly Product[]): CartSnapshot {
  const { totalUnits, totalProducts, total } = totalsOf(lines);
  return {
    totalUnits,
    totalProducts,
    total: toPesos(total),
    currency: 'ARS',
    lines: lines.map(toCartLine),
  };
}
