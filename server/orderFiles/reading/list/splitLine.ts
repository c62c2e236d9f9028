/** A typed line as words, without its bullet or item number. */
import { isSureCode } from '../values';
import { kindOf, plain } from '../words';

/** A bullet, or a number that its mark shows to be an item's: `1.`, `2)`, `#3`. */
const ITEM =
  /^\s*(?:[-*•·–]\s+|(?:#|[ií]tem|n[°º]|l[ií]nea)\s?\d{1,4}[.):]?\s+|\(?\d{1,3}(?:\.-|[.)°º]|\uFE0F?\u20E3)(?:\s+|(?=\d{13}\b)))/i;
const BOLD = /(?<!\S)\*([^\s*][^*]*)\*(?!\S)/g;
const TIMES = /(?<=\d)[x×*](?=\d|\s|$)|(?<=^|\s)[x×*](?=\d)|(?<=\s)[×*](?=\s)|(?<=\.)x(?=\s?\d)/gi;
const BREAK = /[\s;|]+|[,:=](?!\d)|(?<=\d{8}|\p{L})[,:=]|(?<=^\d{1,3})-(?=\d{13})/u;
const EDGES = /^[^\p{L}\d]+|(?<=[\p{L}\d])[^\p{L}\d]+$/gu;

const NUMBER_WORDS = 'cero una dos tres cuatro cinco seis siete ocho nueve diez once doce'.split(
  ' ',
);

export function splitLine(text: string): string[] {
  const words = text
    .replace(/\p{Cf}/gu, '')
    .replace(BOLD, '$1')
    .replace(ITEM, '')
    .split(/\s+/)
    // A scanned GS1 code has signs and letters of its own.
    .flatMap((part) => (part.length > 15 && isSureCode(part) ? part : splitPart(part)));
  return words.map((word, place) => spelledNumber(word, words[place + 1]) ?? word);
}

function splitPart(part: string): string[] {
  return ` ${part} `
    .replace(TIMES, ' x ')
    .replace(/[$%]|(?<=[\s\d])\+/g, ' $& ')
    .trim()
    .split(BREAK)
    .map((word) => (/^([$%+]|-\d{1,4})$/.test(word) ? word : word.replace(EDGES, '')))
    .flatMap(splitUnit)
    .filter(Boolean);
}

/** `500mg` and `2cajas` are two words each. */
function splitUnit(word: string): string[] {
  const [, number, unit] = /^(\d[\d.,/]*)(\p{L}.*)$/u.exec(word) ?? [];
  return number && unit && kindOf(unit) ? [number, unit] : [word];
}

/** A number in letters counts only before what it counts: `dos cajas`. */
function spelledNumber(word: string, next?: string): string | undefined {
  const kind = kindOf(next);
  if (kind !== 'box' && kind !== 'unit' && kind !== 'dozen' && kind !== 'bulk') return undefined;
  return numberSpelled(word);
}

export function numberSpelled(word: string): string | undefined {
  const number = NUMBER_WORDS.indexOf(plain(word).replace(/^uno?$/, 'una'));
  return number < 0 ? undefined : String(number);
}
