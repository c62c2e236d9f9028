/** Scores a way of suggesting against the orders of weeks that it has not seen. */
import type { Purchase } from '../../server/restock/forecast';
import { sumOf } from '../../server/platform/sums';
import { madeUpOrders, type MadeUpOrder } from './madeUpDemand';

const KNOWN_DAYS = 26 * 7;
const HELD_OUT_DAYS = 8 * 7;

/** Units by product, from the orders before `today`. */
export type Suggest = (past: MadeUpOrder[], today: number) => Map<number, number>;

export const repeatLastOrder: Suggest = (past) => past.at(-1)!.lines;

/** Applies a rule to each product's purchases of the last `days`. */
export function byProduct(days: number, rule: (purchases: Purchase[]) => number | undefined) {
  return (past: MadeUpOrder[], today: number) => {
    const bought = new Map<number, Purchase[]>();
    for (const { day, lines } of past.filter(({ day }) => today - day <= days)) {
      for (const [product, units] of lines) {
        if (!bought.has(product)) bought.set(product, []);
        bought.get(product)!.push({ daysAgo: today - day, units });
      }
    }
    return new Map([...bought].map(([product, purchases]) => [product, rule(purchases) ?? 0]));
  };
}

/**
 * Percentages of units, averaged over the pharmacies. Each suggestion is held against what was
 * ordered in `days` days, its own included. `f1` is the harmonic mean of the other two.
 */
export function scoreOf(suggest: Suggest, histories: MadeUpOrder[][], days: number) {
  const scores = histories.map((orders) => scorePharmacy(suggest, orders, days));
  const mean = (key: 'precision' | 'recall' | 'f1') =>
    Math.round((100 * sumOf(scores, (score) => score[key])) / scores.length);
  return { precision: mean('precision'), recall: mean('recall'), f1: mean('f1') };
}

export const historyOf = (seed: number) => madeUpOrders(seed, KNOWN_DAYS + HELD_OUT_DAYS);

function scorePharmacy(suggest: Suggest, orders: MadeUpOrder[], days: number) {
  const units = { suggested: 0, ordered: 0, both: 0 };
  orders.forEach(({ day }, index) => {
    if (day < KNOWN_DAYS || day + days > KNOWN_DAYS + HELD_OUT_DAYS) return;
    const suggested = [...suggest(orders.slice(0, index), day)];
    const later = orders.slice(index).filter((order) => order.day < day + days);
    const orderedOf = (product: number) => sumOf(later, ({ lines }) => lines.get(product) ?? 0);
    units.suggested += sumOf(suggested, ([, count]) => count);
    units.ordered += sumOf(later, ({ lines }) => sumOf([...lines.values()], Number));
    units.both += sumOf(suggested, ([product, count]) => Math.min(count, orderedOf(product)));
  });
  const { suggested, ordered, both } = units;
  return {
    precision: both / suggested,
    recall: both / ordered,
    f1: (2 * both) / (suggested + ordered),
  };
}
