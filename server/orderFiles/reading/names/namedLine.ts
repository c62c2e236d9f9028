/** A typed line that names its product: `3 ibuprofeno 400 x 30`, `amoxidal 500 - 2 cajas`. */
import { isVague } from '../list/candidates';
import { numberSpelled, splitLine } from '../list/splitLine';
import { kindOf, plain } from '../words';

export interface NamedWords {
  /** The numbers that open the line with no word for what they count. */
  leading: string[];
  /** From there on, without courtesies. */
  words: string[];
  /** No choice of number settles it: a correction, a second product, or a line that was cut. */
  isVague: boolean;
}

const MAX_LINE_LENGTH = 200;
const LEAD_INS = new Set(
  'y e te me nos por tambien ademas pedido mandas mandan podes falta faltan'.split(' '),
);
const SECOND_PRODUCT = /(?:\sy|[,;])\s+\d{1,3}\s+(\p{L}{4,})/giu;

export function isNumber(word = ''): boolean {
  return /^\d[\d.,]*$/.test(word);
}

/** It could be a brand or a drug, as opposed to a number, a unit or a courtesy. */
export function isNaming(word: string): boolean {
  const kind = kindOf(word);
  const mayName = !kind || kind === 'medicine' || kind === 'reference';
  return mayName && /\p{L}{3}/u.test(word) && !LEAD_INS.has(plain(word));
}

/** Gives nothing for a line with no word to search for. */
export function splitNamed(text: string): NamedWords | undefined {
  const all = splitLine(withNumbersApart(text.slice(0, MAX_LINE_LENGTH)));
  const start = startOfOrder(all);
  const words = all.slice(start, endOfOrder(all));
  if (words[0]) words[0] = numberSpelled(words[0]) ?? words[0];
  const named = words.findIndex(isNaming);
  if (named < 0) return undefined;
  const count = words.findIndex((word, at) => !isNumber(word) || countsSomething(words[at + 1]));
  const hasSecond = [...text.slice(0, MAX_LINE_LENGTH).matchAll(SECOND_PRODUCT)].some(
    ({ 1: word = '', index }) =>
      isNaming(word) && splitLine(text.slice(0, index)).slice(start).some(isNaming),
  );
  return {
    leading: words.slice(0, count),
    words: words.slice(count),
    isVague: text.length > MAX_LINE_LENGTH || hasSecond || isVague(all, start + named),
  };
}

/** Frees a number from a bullet or a name that it touches, and keeps `.5` from becoming 5. */
function withNumbersApart(text: string): string {
  return text
    .replace(/(^|\s)-(?=\d)/g, '$1')
    .replace(/(?<=\s)[.,](?=\d)/g, '0.')
    .replace(/^(\s*\d{1,3}(?:\.-|[-.)]))(?=\p{L})/u, '$1 ')
    .replace(/^(\s*\d{1,3})(?=\p{L}{4})/u, '$1 ');
}

function countsSomething(word?: string): boolean {
  return ['box', 'unit', 'dozen', 'bulk', 'form', 'measure'].includes(kindOf(word) ?? '');
}

/** Past the greeting, and past `Marta, mandame` when the product follows it. */
function startOfOrder(words: readonly string[]): number {
  const verb = words.findIndex((word) => kindOf(word) === 'asks');
  const isAddress =
    verb > 0 && !/\d/.test(words.slice(0, verb).join('')) && words.slice(verb).some(isNaming);
  const start = words.findIndex((word, at) => (!isAddress || at > verb) && !isLeadIn(word));
  return start < 0 ? words.length : start;
}

function isLeadIn(word: string): boolean {
  const kind = kindOf(word);
  return kind === 'courtesy' || kind === 'asks' || kind === 'times' || LEAD_INS.has(plain(word));
}

/** `Día` ends the name of many flu remedies, so it is not read as a farewell. */
function endOfOrder(words: readonly string[]): number {
  const isFarewell = (word: string): boolean =>
    plain(word) === 'por' || (kindOf(word) === 'courtesy' && !/^(dia|noches)$/.test(plain(word)));
  return words.findLastIndex((word) => !isFarewell(word)) + 1;
}
