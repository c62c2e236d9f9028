/**
 * A product's name as its brand and its figures, which run from the first word with a number in it:
 * `MAFEL` and `200 cáps.x 30`. A name with none stays whole.
 */
export function splitName(name: string): [brand: string, figures?: string] {
  const at = name.search(/ (\S*x )?\S*\d/);
  return at < 0 ? [name] : [name.slice(0, at), name.slice(at + 1)];
}
