/**
 * When a pharmacy needs a product again, and how much. docs/restock.md explains the rule, and
 * docs/quality.md scores it.
 */
import { sumOf } from '../platform/sums';

/** The units of a product that one day's orders got. */
export interface Purchase {
  daysAgo: number;
  units: number;
}

export interface Rhythm {
  everyDays: number;
  usualUnits: number;
  last: Purchase;
  /** How long the last purchase should last, at the pace at which the earlier ones were used. */
  lastsDays: number;
}

export const HISTORY_DAYS = 182;

/** Fewer purchases, or a burst of them, are no habit yet. */
const FEWEST_PURCHASES = 3;
const FEWEST_DAYS = 14;

/** The pace is that of the latest purchases, so that it follows the seasons. */
const PURCHASES_WEIGHED = 10;

/** A product is due somewhat before it runs out. */
const DUE_AT = 0.8;

/** After this many cycles without buying it, the pharmacy is taken to have dropped it. */
const DROPPED_AFTER_CYCLES = 3;
const SHORTEST_CYCLE = 7;

/** `purchases` are one product's, on different days, oldest first. */
export function rhythmOf(purchases: readonly Purchase[]): Rhythm | undefined {
  const recent = purchases.slice(-PURCHASES_WEIGHED);
  const [oldest, first, last] = [purchases[0], recent[0], recent.at(-1)];
  if (!oldest || !first || !last) return undefined;
  const isHabit = recent.length >= FEWEST_PURCHASES && oldest.daysAgo - last.daysAgo >= FEWEST_DAYS;
  if (!isHabit) return undefined;
  const days = first.daysAgo - last.daysAgo;
  const usedUp = recent.slice(0, -1);
  const unitsPerDay = sumOf(usedUp, ({ units }) => units) / days;
  return {
    everyDays: days / usedUp.length,
    usualUnits: median(recent.map(({ units }) => units)),
    last,
    lastsDays: last.units / unitsPerDay,
  };
}

export function isDue({ last, lastsDays, everyDays }: Rhythm): boolean {
  const cycle = Math.max(lastsDays, everyDays, SHORTEST_CYCLE);
  return last.daysAgo >= DUE_AT * lastsDays && last.daysAgo <= DROPPED_AFTER_CYCLES * cycle;
}

/** Of two middle values the lower, as too few units cost less than too many. */
function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor((values.length - 1) / 2)] ?? 0;
}
