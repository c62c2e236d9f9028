/** How product text and a buyer's text become the same words. */
import { fullName } from '../toProductRow';

const MAX_WORD_LENGTH = 40;

/** Some price lists write every accented letter as `¿`: `Bag¿` is Bagó. */
const LOST_LETTER = '¿';

export interface Searchable {
  name: string;
  presentation?: string;
  drug?: string;
  form?: string;
  lab?: string;
}

export interface SearchEntry {
  /** A tsvector's text. */
  words: string;
  nameKey: string;
  labKey: string;
}

export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export function isNumber(word: string): boolean {
  return /^\d/.test(word);
}

/** Letters and numbers part ways, so `400mg` is `400 mg`. A decimal stays whole: `2,5` is not 5. */
export function wordsOf(text: string): string[] {
  const plain = withoutAccents(text).replace(/(^|[\s/(])[.,](?=\d)/g, '$10.');
  return (plain.match(/\d+(?:[.,]\d+)*|[\p{L}¿]+/gu) ?? []).map((word) =>
    isNumber(word) ? plainNumber(word) : word.slice(0, MAX_WORD_LENGTH),
  );
}

/** `1.000` is 1000 and `0,50` is 0.5. */
function plainNumber(written: string): string {
  const number = written.slice(0, MAX_WORD_LENGTH);
  if (/^[1-9]\d{0,2}(\.\d{3})+$/.test(number)) return number.replaceAll('.', '');
  const decimal = number.replaceAll(',', '.');
  return decimal.includes('.') ? decimal.replace(/\.?0*$/, '') : decimal;
}

export function productWords(product: Searchable): string[] {
  const { name, presentation, drug, form, lab } = product;
  const words = wordsOf([name, presentation, drug, form, lab].join(' '));
  return [...new Set(words.flatMap(readings))];
}

function readings(word: string): string[] {
  const lost = word.split(LOST_LETTER).length - 1;
  if (lost === 0 || lost > 2) return [word];
  return [word, ...[...'aeioun'].flatMap((letter) => readings(word.replace(LOST_LETTER, letter)))];
}

export function searchEntry(product: Searchable): SearchEntry {
  return {
    words: productWords(product)
      .map((word) => `'${word}'`)
      .join(' '),
    nameKey: sortKeyOf(fullName(product)),
    labKey: sortKeyOf(product.lab ?? ''),
  };
}

/** Ácido sorts with the As, and 50 mg before 100 mg. */
function sortKeyOf(text: string): string {
  const padded = withoutAccents(text).replace(/\d+(?:[.,]\d+)*/g, (number) =>
    plainNumber(number).replace(/^\d+/, (whole) => whole.padStart(6, '0')),
  );
  return padded.slice(0, 120);
}

/** Every word must match: letters as a prefix, a number exactly, since 40 mg is not 400 mg. */
export function toTsQuery(words: readonly string[]): string {
  return words.map((word) => `'${word}'${isNumber(word) ? '' : ':*'}`).join(' & ');
}
