/** How product text and a buyer's text become the same words. */

const MAX_WORD_LENGTH = 40;

/** The words are listed because many a brand ends in an x too, and its number is a strength. */
const BOX_AFTER_WORD =
  /(?<!\p{L})(comp|comprimidos|caps|capsulas|microgranulos|rec|ran|mast|disp|pr|prol|prell|oral|nasal|mc?g|ml|mm|g)x(?= ?\d)/gu;

export interface Token {
  /** Letters, a number in its plain form, or `%`. */
  word: string;
  /** Where it is written in the plain text. */
  start: number;
  end: number;
  /** The spaces and punctuation between it and the next. */
  gap: string;
}

export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export function isNumber(word: string): boolean {
  return /^\d/.test(word);
}

/** Without case or accents, and with what a narrow column ran together apart: `50mgcomp.recx28`. */
function plainText(text: string): string {
  return withoutAccents(text)
    .replace(/(^|[\s/(])[.,](?=\d)/g, '$10.')
    .replaceAll('×', ' x ')
    .replace(/(?<=\d ?mc?g)(?=\p{L}{2})/gu, ' ')
    .replace(BOX_AFTER_WORD, '$1 x');
}

/** Letters and numbers are split, so `400mg` is `400 mg`. A decimal stays whole: `2,5` is not 5. */
export function tokensOf(text: string): Token[] {
  const plain = plainText(text);
  const found = [...plain.matchAll(/\d+(?:[.,]\d+)*|[\p{L}¿]+|%/gu)];
  return found.map(({ 0: written, index: start }, place) => {
    const word = written.slice(0, MAX_WORD_LENGTH);
    const end = start + written.length;
    const gap = plain.slice(end, found[place + 1]?.index);
    return { word: isNumber(word) ? plainNumber(word) : word, start, end, gap };
  });
}

export function wordsOf(text: string): string[] {
  return tokensOf(text).flatMap(({ word }) => (word === '%' ? [] : word));
}

/** The plain text with some of its words changed. The rest stays as written, so it reads the same. */
export function replaceWords(text: string, changes: ReadonlyMap<Token, string>): string {
  return [...changes]
    .sort(([one], [other]) => other.start - one.start)
    .reduce(
      // A word that goes leaves a space, so that the numbers around it do not run together.
      (plain, [{ start, end }, word]) => plain.slice(0, start) + (word || ' ') + plain.slice(end),
      plainText(text),
    )
    .replace(/\s+(\.(?!\d)\s*)?/g, ' ')
    .trim();
}

/** `1.000` is 1000 and `0,50` is 0.5. Thousands are round, so carvedilol's `3.125` is a decimal. */
export function plainNumber(written: string): string {
  if (/^[1-9]\d{0,2}(\.\d{3})*\.\d\d0$/.test(written)) return written.replaceAll('.', '');
  const decimal = written.replaceAll(',', '.');
  return decimal.includes('.') ? decimal.replace(/\.?0*$/, '') : decimal;
}

/** Every word must match: letters as a prefix, a number exactly, since 40 mg is not 400 mg. */
export function toTsQuery(words: readonly string[]): string {
  return words.map((word) => `'${word}'${isNumber(word) ? '' : ':*'}`).join(' & ');
}
