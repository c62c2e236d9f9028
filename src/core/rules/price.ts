/** The one price rule, run by the browser for instant totals and by the gateway for the order. */
import { percentOf, toCentavos } from './money';

export interface OfferTier {
  minimum: number;
  discountPercentage: number;
}

/** What a product row says about its price, in pesos. */
export interface Pricing {
  pvp: number;
  discountPrice: number;
  tax: number;
  offerValues: readonly OfferTier[];
}

/** In centavos. */
interface LinePrice {
  unitPrice: number;
  net: number;
  tax: number;
}

/** In centavos, but for the two counts. */
export interface Totals {
  totalProducts: number;
  totalUnits: number;
  subtotal: number;
  totalTax: number;
  total: number;
  totalDiscount: number;
}

export function discounted(centavos: number, percentage: number): number {
  return centavos - percentOf(centavos, percentage);
}

/**
 * The best tier that the ordered quantity reaches comes off the pharmacy's own price. A short line
 * keeps that unit price, as the shortage is not the buyer's doing.
 */
export function priceLine(pricing: Pricing, ordered: number, supplied = ordered): LinePrice {
  const reached = pricing.offerValues.filter((tier) => ordered >= tier.minimum);
  const offer = Math.max(0, ...reached.map((tier) => tier.discountPercentage));
  const unitPrice = discounted(toCentavos(pricing.discountPrice), offer);
  const net = unitPrice * supplied;
  return { unitPrice, net, tax: percentOf(net, pricing.tax) };
}

interface PricedLine extends Pricing {
  cartUnits: number;
  shortage?: { units: number };
}

/** The units of a line that are billed: all of them, unless it is known to be short. */
export function unitsToBill({ cartUnits, shortage }: PricedLine): number {
  return Math.min(cartUnits, shortage?.units ?? cartUnits);
}

/** The counts are of what is ordered, and the amounts of what is billed. */
export function totalsOf(lines: readonly PricedLine[]): Totals {
  let totalUnits = 0;
  let subtotal = 0;
  let totalTax = 0;
  let retail = 0;
  for (const line of lines) {
    const billed = unitsToBill(line);
    const { net, tax } = priceLine(line, line.cartUnits, billed);
    totalUnits += line.cartUnits;
    subtotal += net;
    totalTax += tax;
    retail += toCentavos(line.pvp) * billed;
  }
  return {
    totalProducts: lines.length,
    totalUnits,
    subtotal,
    totalTax,
    total: subtotal + totalTax,
    totalDiscount: retail - subtotal,
  };
}
