import type { ShortReason } from '../../src/core/contract/orders';
import type { Product } from '../../src/core/contract/product';
import { toCentavos } from '../../src/core/rules/money';
import { priceLine } from '../../src/core/rules/price';
import { fitQuantity, wholePacks } from '../../src/core/rules/quantity';
import type { Pharmacy } from '../platform/http/route';
import type { orderLines } from './tables';

export type SuppliedLine = Omit<typeof orderLines.$inferSelect, 'orderId' | 'position'>;

/** What a wanted line (its `cartUnits`) gets, which is never more than was asked for. */
export function supplyLine(line: Product, stock: number, pharmacy: Pharmacy): SuppliedLine {
  const ordered = line.cartUnits;
  const [confirmed, reason] = unitsToSupply(line, stock, pharmacy);
  return {
    productId: Number(line.id),
    productName: line.productName,
    lab: line.lab,
    barcode: line.barcode,
    isTransfer: line.isTransfer,
    ordered,
    confirmed,
    reason: confirmed < ordered ? reason : null,
    pvp: toCentavos(line.pvp),
    taxRate: line.tax,
    ...priceLine(line, ordered, confirmed),
  };
}

function unitsToSupply(line: Product, stock: number, pharmacy: Pharmacy): [number, ShortReason] {
  if (line.noComercializa) return [0, 'notForSale'];
  if (line.isTraceable && !pharmacy.gln) return [0, 'gln'];
  const fitted = fitQuantity(line.cartUnits, line).quantity;
  // The rules may raise a quantity while the buyer is looking, but never at confirmation.
  const allowed = fitted > line.cartUnits ? 0 : fitted;
  return stock < allowed ? [wholePacks(stock, line.paq), 'stock'] : [allowed, 'limit'];
}
