/** Which word of a typed line is its code. */
import type { IsLinked } from '../Reading';
import { codeOf, isSureCode, isWordCode, type CodeRead } from '../values';
import { kindOf } from '../words';

interface FoundCode extends CodeRead {
  /** -1 when there is none, or more than one. */
  place: number;
}

const SHORT_NUMBER = /^\d{1,4}$/;

export function findCode(words: readonly string[], isLinked: IsLinked): FoundCode {
  const sure = placesOf(words, (word) => word.length >= 8 && isSureCode(word));
  if (sure.length > 0) return only(sure, words);
  // An own code comes first, or after a quantity or a line's number.
  const first = SHORT_NUMBER.test(words[0] ?? '') ? words.findIndex(isName) : 0;
  const word = words[first] ?? '';
  if (/\p{L}/u.test(word) && isLinked(word)) return { place: first, code: codeOf(word).code };
  const likely = placesOf(words, (_, place) => isLikelyCode(words, place));
  if (likely.length > 0) return only(likely, words);
  // Beside anything but its quantity, a code that is not linked could be part of a name: B12.
  const isAlone = words.filter(isName).length === 1 && words.some((one) => SHORT_NUMBER.test(one));
  if (isAlone && (/^[a-z]\S*\d/i.test(word) || isWordCode(word, isLinked)))
    return { place: first, code: codeOf(word).code };
  return only(shortCodePlaces(words, isLinked), words);
}

/** A troquel or a spoilt barcode, as opposed to `50000 UI` or a price. */
function isLikelyCode(words: readonly string[], place: number): boolean {
  const isOther = kindOf(words[place + 1]) === 'measure' || kindOf(words[place - 1]) === 'labels';
  return /\d{5}|\dE\+\d/i.test(words[place] ?? '') && !isOther;
}

/** A short number is a code by its leading zero, by a link, or by being the longer and the first. */
function shortCodePlaces(words: readonly string[], isLinked: IsLinked): number[] {
  const numbers = placesOf(words, (word) => SHORT_NUMBER.test(word));
  const [first = '', second = ''] = numbers.map((place) => words[place]);
  const leads = numbers[0] === 0;
  if (leads && /^0\d\d/.test(first)) return [0];
  if (leads && first.length < 3 && numbers[1] === 1 && /^0\d\d/.test(second)) return [1];
  if (numbers.length !== 2 || words.some(isName)) return [];
  if (isLinked(first) !== isLinked(second))
    return numbers.filter((at) => isLinked(words[at] ?? ''));
  return first.length >= 3 && first.length > second.length ? numbers.slice(0, 1) : [];
}

function isName(word: string): boolean {
  const kind = kindOf(word);
  const isAboutQuantity = kind === 'times' || kind === 'box' || kind === 'unit' || kind === 'dozen';
  return !SHORT_NUMBER.test(word) && !isAboutQuantity;
}

function only([place = -1, other]: readonly number[], words: readonly string[]): FoundCode {
  return other === undefined ? { place, ...codeOf(words[place]) } : { place: -1, fault: 'shape' };
}

function placesOf(
  words: readonly string[],
  test: (word: string, place: number) => boolean,
): number[] {
  return words.flatMap((word, place) => (test(word, place) ? [place] : []));
}
