import type { ShortReason } from '../../src/core/contract/orders';
import type { Product } from '../../src/core/contract/product';
import { fitQuantity, wholePacks } from '../../src/core/rules/quantity';
import type { Pharmacy } from '../accounts/caller';
import type { StockedProduct } from '../catalogue/toProductRow';

/** What a wanted line (its `cartUnits`) gets, and the reason if that is less. */
export function unitsToSupply(
  line: Product,
  stock: number,
  pharmacy: Pharmacy,
): [number, ShortReason] {
  if (line.noComercializa) return [0, 'notForSale'];
  if (line.isTraceable && !pharmacy.gln) return [0, 'gln'];
  const fitted = fitQuantity(line.cartUnits, line).quantity;
  // The rules may raise a quantity while the buyer is looking, but never at confirmation.
  const allowed = fitted > line.cartUnits ? 0 : fitted;
  return stock < allowed ? [wholePacks(stock, line.paq), 'stock'] : [allowed, 'limit'];
}

/** The line with what an order would lack of it now, so that the buyer knows before confirming. */
export function withShortage(line: StockedProduct, pharmacy: Pharmacy): StockedProduct {
  const [units, reason] = unitsToSupply(line, line.stock, pharmacy);
  const isShort = !line.isReminder && units < line.cartUnits;
  if (isShort) return { ...line, shortage: { units, reason } };
  return line.shortage ? { ...line, shortage: undefined } : line;
}
