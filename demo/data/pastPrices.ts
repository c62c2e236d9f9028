/** Made-up inflation: every product rose a few percent every 45 days. */
import { addDays } from '../../server/platform/time';

interface PastPrice {
  day: string;
  /** In centavos. */
  pvp: number;
  previousPvp: number | null;
}

const RISES = 4;
const DAYS_APART = 45;

/** A product's prices, newest first, starting with its present one. */
export function pastPrices(id: number, pvp: number, pricedOn: string): PastPrice[] {
  const prices: PastPrice[] = [];
  for (let back = 0, price = pvp; back <= RISES; back++) {
    const rise = 1.02 + ((id * 7 + back * 3) % 11) * 0.004;
    const previousPvp = Math.round(price / rise);
    const day = addDays(pricedOn, -back * DAYS_APART);
    prices.push({ day, pvp: price, previousPvp: back < RISES ? previousPvp : null });
    price = previousPvp;
  }
  return prices;
}
