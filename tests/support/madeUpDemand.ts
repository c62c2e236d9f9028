/**
 * A made-up pharmacy's orders. Its customers come irregularly, and its buyer looks at the shelf on
 * some days, overlooks things and varies the quantities. It knows nothing of the forecast.
 */
import { seededRandom } from '../../demo/data/random';

export interface MadeUpOrder {
  day: number;
  /** Units, by product. */
  lines: Map<number, number>;
}

const PRODUCTS = 150;
/** From about one order a week to nearly one a day. */
const CHANCES_OF_ORDERING = [0.15, 0.3, 0.5, 0.85];

export function madeUpOrders(seed: number, days: number): MadeUpOrder[] {
  const dice = diceOf(seed);
  const shelves = Array.from({ length: PRODUCTS }, () => shelfOf(dice, days));
  const chanceOfOrdering = CHANCES_OF_ORDERING[seed % CHANCES_OF_ORDERING.length]!;
  const orders: MadeUpOrder[] = [];
  let oneOff = PRODUCTS;
  for (let day = 0; day < days; day++) {
    for (const shelf of shelves) shelf.sell(day);
    if (!dice.chance(chanceOfOrdering)) continue;
    const lines = new Map(shelves.map((shelf, product) => [product, shelf.refill(day)]));
    for (let count = dice.between(0, 4); count > 0; count--)
      lines.set(oneOff++, dice.between(1, 3));
    const wanted = [...lines].filter(([, units]) => units > 0);
    if (wanted.length > 0) orders.push({ day, lines: new Map(wanted) });
  }
  return orders;
}

function shelfOf(dice: ReturnType<typeof diceOf>, days: number) {
  // From one unit a month to three a day.
  const mean = 0.03 * 100 ** dice.uniform();
  const season = { swing: dice.chance(0.3) ? 0.7 : 0, start: dice.between(0, 364) };
  const from = dice.chance(0.1) ? dice.between(0, days) : 0;
  const until = dice.chance(0.1) ? dice.between(from, days) : days;
  const lot = Math.max(1, mean * dice.between(5, 30));
  const lowMark = mean * dice.between(2, 6);
  let onHand = Math.round(lot * dice.uniform());
  let thisWeek = 1;
  return {
    sell(day: number) {
      if (day % 7 === 0) thisWeek = 0.4 * 6 ** dice.uniform();
      const inSeason = 1 + season.swing * Math.sin(((day + season.start) / 365) * 2 * Math.PI);
      onHand = Math.max(0, onHand - dice.poisson(mean * thisWeek * inSeason));
    },
    refill(day: number) {
      if (day < from || day > until || onHand > lowMark || dice.chance(0.25)) return 0;
      const stocksUp = dice.chance(0.07) ? 3 : 1;
      const units = Math.ceil(lot * (0.6 + 0.8 * dice.uniform()) * stocksUp);
      onHand += units;
      return units;
    },
  };
}

function diceOf(seed: number) {
  const random = seededRandom(seed * 7919);
  const uniform = () => random.between(1, 1_000_000) / 1_000_001;
  function poisson(mean: number) {
    let count = 0;
    for (let product = uniform(); product > Math.exp(-mean); product *= uniform()) count++;
    return count;
  }
  return { ...random, uniform, poisson };
}
