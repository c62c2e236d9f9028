/** A list typed by hand or copied from a chat: a code and, next to it, a quantity. */
import type { TextLine } from './fixedWidth';
import type { FileLine, Reading } from './Reading';
import { codeOf, isSureCode, quantityOf, toFileLine } from './values';

/** A chat's time and sender, and a bullet or an item's number. */
const PREAMBLE = /^(\[[^\]]{5,30}\][^:]{0,40}:)?\s*([-*•·]|\d{1,3}[.)])?\s+/;
const FILLER = /^([x×*:=–-]|u|un|unid|unidad|unidades|cant|cantidad|de|por)[.:]?$/i;
/** A number before one of these is a strength or a pack's size. */
const MEASURE =
  /^(\d|%|(mg|mcg|g|gr?s?|kg|ml|cc|l|ui|comp\w*|c[aá]ps\w*|amp\w*|sobres?|tab\w*|dosis)\b)/i;

export function readTypedList(lines: readonly TextLine[]): Reading {
  return { format: 'list', layout: 'LIST', caption: 'Lista', lines: lines.map(readLine) };
}

/** A code, one space and a quantity: a list, whatever a layout could make of it. */
export function isBarePair({ text }: TextLine): boolean {
  return /^(\d{8,14} [1-9]\d{0,3}|[1-9]\d{0,3} \d{8,14})$/.test(text);
}

function readLine({ number, text }: TextLine): FileLine {
  const words = text
    .slice(0, 400)
    .replace(PREAMBLE, '')
    .replace(/(?<=\d)([x×*])(?=\d|\s)|(?<=^|\s)([x×*])(?=\d)/gi, ' x ')
    .split(/[\s;|]+|[,:](?!\d)|(?<=\d{8})[,:]/)
    .filter((word) => word && !FILLER.test(word));
  const codes = placesOfCodes(words);
  const [place = -1] = codes;
  const code = codes.length > 1 ? { fault: 'shape' as const } : codeOf(words[place]);
  const quantity = place < 0 ? {} : quantityBeside(words.slice(0, place), words.slice(place + 1));
  return toFileLine(number, text, code, quantity);
}

function placesOfCodes(words: readonly string[]): number[] {
  const sure = placesOf(words, isSureCode);
  if (sure.length > 0) return sure;
  const likely = placesOf(words, (word) => /\d{5}|\dE\+\d/i.test(word));
  // Beside anything but its quantity, a code of the pharmacy's own could be part of a name: B12.
  const isOwnCode = words.length === 2 && /^[a-z]\S*\d/i.test(words[0] ?? '');
  return likely.length === 0 && isOwnCode ? [0] : likely;
}

/** Descriptions are full of numbers, so only one that stands between the code and an end counts. */
function quantityBeside(before: string[], after: string[]): Pick<FileLine, 'quantity' | 'fault'> {
  const isNumber = (word = ''): boolean => /^-?\d/.test(word);
  const leads = before.length === 1 && isNumber(before[0]);
  const follows =
    isNumber(after[0]) &&
    (after.length === 1 || (before.length === 0 && !MEASURE.test(after[1] ?? '')));
  if (leads && !isNumber(after[0])) return quantityOf(before[0]);
  if (follows && !leads) return quantityOf(after[0]);
  return {
    fault: [...before, ...after].some((word) => /\d/.test(word)) ? 'unclear' : 'noQuantity',
  };
}

function placesOf(words: readonly string[], test: (word: string) => boolean): number[] {
  return words.flatMap((word, place) => (test(word) ? [place] : []));
}
