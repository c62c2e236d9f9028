export interface Random {
  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

/** Seeded, so that every demo database holds the same data. */
export function seededRandom(seed: number): Random {
  let state = seed;
  // Park and Miller's minimal standard generator.
  const next = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  const between = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  return {
    between,
    chance: (probability) => next() < probability,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
  };
}
