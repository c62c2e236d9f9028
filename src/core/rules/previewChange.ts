/** What lowering an open order would make of it, for the buyer to see before agreeing. */
import type { ChangeableOrder } from '../contract/orderChanges';
import { toCentavos, toPesos } from './money';
import { priceLine } from './price';
import { parseQuantity } from './quantity';

type Line = ChangeableOrder['lines'][number];

export type QuantityFault = 'unreadable' | 'raised' | 'belowMinimum' | 'brokenPack';

/** Amounts are in pesos. A line with a fault stays as it is. */
export interface LinePreview {
  line: Line;
  quantity: number;
  fault?: QuantityFault;
  unitPrice: number;
  total: number;
  /** Set when the quantity falls under an offer's tier: the least that keeps the present price. */
  lostTierFrom?: number;
}

export interface ChangePreview {
  lines: LinePreview[];
  total: number;
}

/** `typed` is by product id. Lines that an earlier change removed are left out. */
export function previewChange(
  order: ChangeableOrder,
  typed: Partial<Record<string, string>>,
): ChangePreview {
  const lines = order.lines
    .filter((line) => line.ordered > 0)
    .map((line) => previewLine(line, typed[line.idProduct]));
  return { lines, total: toPesos(lines.reduce((sum, { total }) => sum + toCentavos(total), 0)) };
}

function previewLine(line: Line, typed = String(line.ordered)): LinePreview {
  const { ordered, confirmed, terms: pricing } = line;
  const unchanged = { line, quantity: ordered, unitPrice: line.unitPrice, total: line.total };
  const quantity = parseQuantity(typed);
  if (quantity === undefined) return { ...unchanged, fault: 'unreadable' };
  if (quantity === ordered) return unchanged;
  if (quantity === 0) return { ...unchanged, quantity, total: 0 };
  const fault = faultOfLowering(line, quantity);
  if (fault) return { ...unchanged, fault };

  const { unitPrice, net, tax } = priceLine(pricing, quantity, Math.min(quantity, confirmed));
  const isDearer = unitPrice > toCentavos(line.unitPrice);
  return {
    line,
    quantity,
    unitPrice: toPesos(unitPrice),
    total: toPesos(net + tax),
    lostTierFrom: isDearer ? leastAtSamePrice(line) : undefined,
  };
}

export function faultOfLowering(
  { ordered, minOrder, paq }: Pick<Line, 'ordered' | 'minOrder' | 'paq'>,
  quantity: number,
): QuantityFault | undefined {
  if (quantity > ordered) return 'raised';
  if (quantity < minOrder) return 'belowMinimum';
  return quantity % paq === 0 ? undefined : 'brokenPack';
}

function leastAtSamePrice({ terms: pricing, ordered, unitPrice }: Line): number {
  const minimums = pricing.offerValues
    .map((tier) => tier.minimum)
    .filter((minimum) => priceLine(pricing, minimum).unitPrice <= toCentavos(unitPrice));
  return Math.min(ordered, ...minimums);
}
