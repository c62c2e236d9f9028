/** Settles a named line's quantity. A number that could be a strength or a box's size is asked about. */
import type { NamedRead } from '../Reading';
import { LEAST_BOX_SIZE, quantityOf, type QuantityRead } from '../values';
import { kindOf } from '../words';
import { isNumber, type NamedWords } from './namedLine';
import { boxOf, takeStated } from './statedQuantities';

/** What the whole list says of the numbers that open its lines. */
export type Numbering = 'none' | 'perhaps' | 'sure';

/** Above two dozen, a number before a name is likelier its strength or its box: `400 ibuprofeno`. */
const MOST_BARE = 24;

export function readNamed(line: NamedWords, numbering: Numbering): NamedRead {
  const { stated, name: described } = takeStated(line.words);
  const [words, trailing] = takeTrailing(withoutLinks(described));
  const hasOther = stated.length + trailing.length > 0 || line.leading.length > 1;
  const isCount = numbering === 'sure' && hasOther;
  const leading = line.leading.slice(isCount ? 1 : 0);
  const claims = [...leading.map(quantityOf), ...stated, ...trailing];
  const name = words.join(' ');
  const [first] = claims;
  if (line.isVague) return { name, fault: 'unclear' };
  if (!first) return { name, fault: 'noQuantity', ...spareNumber(words) };
  if (claims.some((one) => one.quantity !== first.quantity)) return { name, ...unclear(claims) };
  if (stated.length > 0) return { name, ...first };
  if (trailing.length > 0) return { name, ...first, isBare: true };
  if (numbering !== 'none' && !isCount) return { name, ...unclear(claims) };
  return afterBareNumber(leading[0] ?? '', words);
}

function afterBareNumber(number: string, words: readonly string[]): NamedRead {
  const read = quantityOf(number);
  const name = words.join(' ');
  const hasStrength = words.some((word, at) => /^\d/.test(word) && !isTimes(words[at - 1]));
  const isWhole = hasStrength && boxOf(words) !== undefined;
  if (isWhole) return { name, ...read, ...spareNumber(words) };
  if (read.quantity && read.quantity <= MOST_BARE)
    return { name, ...read, isBare: true, ...spareNumber(words) };
  if (hasStrength) return { name, ...unclear([read]) };
  const [brand, ...rest] = words;
  const spare = read.quantity && { spare: { number: read.quantity, name } };
  return { name: [brand, number, ...rest].join(' '), fault: 'unclear', ...spare };
}

/** A box has one size, so a small number after it is the quantity: `x 30 x 2`, `x 30 comp - 2`. */
function takeTrailing(words: readonly string[]): [name: readonly string[], QuantityRead[]] {
  const { number = Infinity, rest = words } = lastNumber(words) ?? {};
  const box = rest.findLastIndex((word, at) => isNumber(word) && isTimes(rest[at - 1]));
  const isBoxed =
    box >= 0 &&
    (boxOf(rest.slice(box - 1)) ?? 0) >= LEAST_BOX_SIZE &&
    rest.slice(box + 1).every((word) => ['form', 'measure', 'unit'].includes(kindOf(word) ?? ''));
  return isBoxed && number < LEAST_BOX_SIZE ? [rest, [{ quantity: number }]] : [words, []];
}

function spareNumber(words: readonly string[]): Pick<NamedRead, 'spare'> {
  const last = lastNumber(words);
  return last ? { spare: { number: last.number, name: last.rest.join(' ') } } : {};
}

/** The whole number that ends a name, and the name without it. */
function lastNumber(words: readonly string[]): { number: number; rest: string[] } | undefined {
  const end = words.length - (kindOf(words.at(-1)) === 'unit' ? 2 : 1);
  if (!/^[1-9]\d{0,3}$/.test(words[end] ?? '')) return undefined;
  return {
    number: Number(words[end]),
    rest: words.slice(0, isTimes(words[end - 1]) ? end - 1 : end),
  };
}

/** `3 cajas de ibuprofeno` leaves a `de` before the name. */
function withoutLinks(words: readonly string[]): readonly string[] {
  const start = words.findIndex((word, at) => !isTimes(word) || isNumber(words[at + 1]));
  return words.slice(Math.max(0, start));
}

function isTimes(word?: string): boolean {
  return kindOf(word) === 'times';
}

function unclear(claims: readonly QuantityRead[]): QuantityRead {
  return { fault: 'unclear', options: [...new Set(claims.flatMap((one) => one.quantity ?? []))] };
}
