import type { FileLine } from './reading/Reading';
import { isVocabulary, plain, wordsIn } from './reading/words';

/** `unknown` is for a description that names nothing. */
type NameVerdict = 'agree' | 'differ' | 'unknown';

const STRENGTH = /(\d+(?:[.,]\d+)?)(?=(?: ?\/ ?[\d.,]+){0,3} ?(?:mg|mcg|ui)\b)/g;

/**
 * Whether a file's description could be of this product. Programs abbreviate, so a word matches its
 * own beginning. One of the two must lead with the shared word, as a laboratory's name proves nothing.
 */
export function compareNames(description: string, name: string): NameVerdict {
  const [said, known] = [namingWords(description), namingWords(name)];
  if (said.length === 0) return 'unknown';
  const isNamed = leadsInto(said, known) || leadsInto(known, said);
  return isNamed && sharesStrength(description, name) ? 'agree' : 'differ';
}

function namingWords(text: string): string[] {
  return wordsIn(text).filter((word) => word.length >= 3 && !isVocabulary(word));
}

function leadsInto([first]: readonly string[], words: readonly string[]): boolean {
  return !!first && words.some((word) => word.startsWith(first) || first.startsWith(word));
}

function sharesStrength(description: string, name: string): boolean {
  const [said, known] = [strengthsIn(description), strengthsIn(name)];
  return known.length === 0 || said.every((strength) => known.includes(strength));
}

function strengthsIn(text: string): number[] {
  return (plain(text).match(STRENGTH) ?? []).map((number) => Number(number.replace(',', '.')));
}

/** `LOTRIAL 10` reads as a code and a quantity, until it turns out to be the product's name. */
export function unclearIfInName<Line extends FileLine>(line: Line, productName: string): Line {
  const { code = '', quantity } = line;
  const [name, number] = plain(productName).match(/[a-z]+|\d+/g) ?? [];
  if (!quantity || name !== plain(code) || Number(number) !== quantity) return line;
  return { ...line, quantity: undefined, options: [quantity], fault: 'unclear' };
}
