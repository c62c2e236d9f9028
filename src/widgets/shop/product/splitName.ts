/** Longer figures would leave no room for the brand beside them. */
const LONGEST_FIGURES = 32;

/**
 * A product's name as its brand and its figures, which run from the first word with a number in it:
 * `MAFEL` and `200 cáps.x 30`. A name with no figures, or very long ones, stays whole.
 */
export function splitName(name: string): [brand: string, figures?: string] {
  const at = name.search(/ (\S*x )?\S*\d/);
  const figures = name.slice(at + 1);
  return at < 0 || figures.length > LONGEST_FIGURES ? [name] : [name.slice(0, at), figures];
}
