/** The fixed-width records of Alfabeta's manual. Columns count from 1, as its descriptions do. */
import { say } from '../../platform/say';

/** How far right of their place in `manual.dat` the fields after the price are. */
type Shift = number;

/** `manual.dat`, and `manual_nuevaversion.dat`, whose price has three more digits. */
const LAYOUTS: readonly Shift[] = [0, 3];
const NEARBY: readonly Shift[] = Array.from({ length: 25 }, (_, index) => index - 12);
const WIDTH = 156;

const BEFORE_PRICE = {
  troquel: [1, 7],
  name: [8, 51],
  presentation: [52, 75],
  lab: [86, 101],
} as const;
const PRICE = [102, 110] as const;
const AFTER_PRICE = {
  day: [111, 118],
  alfabeta: [127, 131],
  isRetired: [132, 132],
  barcode: [133, 145],
  units: [146, 149],
  isCool: [151, 151],
} as const;
const [, LAST_READ] = AFTER_PRICE.isCool;

export type Fields = Record<keyof typeof BEFORE_PRICE | 'price' | keyof typeof AFTER_PRICE, string>;

export interface Layout {
  shift: Shift;
  /** The length of most of the file's records. */
  usualLength: number;
}

/** What a record must have in its place. A bad barcode or troquel costs a product only that code. */
const CHECKS: [field: keyof Fields, form: RegExp, english: string, spanish: string][] = [
  [
    'day',
    /^((19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])|0{8})$/,
    "price's date",
    'la fecha del precio',
  ],
  ['price', /^ *\d+$/, 'price', 'el precio'],
  ['alfabeta', /^ *0*[1-9]\d*$/, 'Alfabeta number', 'el número de Alfabeta'],
  ['isRetired', /^[01]$/, 'withdrawn flag', 'la marca de baja'],
  ['units', /^ *\d*$/, 'number of units', 'la cantidad de unidades'],
  ['isCool', /^[01]$/, 'refrigerated flag', 'la marca de heladera'],
];

export function fieldsOf(line: string, shift: Shift): Fields {
  const at = ([first, last]: readonly [number, number], by = 0): string =>
    line.slice(first - 1 + by, last + by);
  return {
    troquel: at(BEFORE_PRICE.troquel),
    name: at(BEFORE_PRICE.name),
    presentation: at(BEFORE_PRICE.presentation),
    lab: at(BEFORE_PRICE.lab),
    price: at([PRICE[0], PRICE[1] + shift]),
    day: at(AFTER_PRICE.day, shift),
    alfabeta: at(AFTER_PRICE.alfabeta, shift),
    isRetired: at(AFTER_PRICE.isRetired, shift),
    barcode: at(AFTER_PRICE.barcode, shift),
    units: at(AFTER_PRICE.units, shift),
    isCool: at(AFTER_PRICE.isCool, shift),
  };
}

/** Whether a line is a record of either layout, or one that has moved a few columns. */
export function resemblesRecord(line: string): boolean {
  const endsPriceAt = (shift: Shift): boolean => /\d{3}$/.test(line.slice(0, PRICE[1] + shift));
  return NEARBY.some((shift) => fitsAfterPrice(line, shift) && endsPriceAt(shift));
}

/**
 * The layout that most records fit, or none for a tie. A record's length cannot tell, as editors
 * trim lines, and neither can the file's name, which the gateway does not get.
 */
export function layoutOf(lines: readonly string[]): Layout | undefined {
  const votes = LAYOUTS.map((shift) => lines.filter((line) => fitsAfterPrice(line, shift)).length);
  const [shift, tied] = LAYOUTS.filter((_, place) => votes[place] === Math.max(...votes));
  if (shift === undefined || tied !== undefined) return undefined;
  const lengths = lines.map((line) => line.length).sort((one, other) => one - other);
  return { shift, usualLength: lengths[lengths.length >> 1] ?? 0 };
}

/** Why a record cannot be trusted, if it cannot. */
export function faultOf(line: string, layout: Layout): string | undefined {
  const { shift } = layout;
  const fault = fieldFault(line, shift) ?? lengthFault(line, layout);
  if (!fault && line.length === WIDTH + shift) return undefined;
  // Digits can fit the wrong place by chance, so a record of another length must fit no other.
  const moved = NEARBY.find((by) => by !== 0 && fitsAfterPrice(line, shift + by));
  return moved === undefined ? fault : shiftFault(moved);
}

function fitsAfterPrice(line: string, shift: Shift): boolean {
  if (line.length < LAST_READ + shift || line.trimEnd().length > WIDTH + shift) return false;
  const fields = fieldsOf(line, shift);
  return CHECKS.every(([field, form]) => field === 'price' || form.test(fields[field]));
}

function fieldFault(line: string, shift: Shift): string | undefined {
  if (line.length < LAST_READ + shift) {
    return say(
      `The record is cut short: it has ${line.length} of its ${WIDTH + shift} characters.`,
      `El registro está cortado: tiene ${line.length} de sus ${WIDTH + shift} caracteres.`,
    );
  }
  const fields = fieldsOf(line, shift);
  const failed = CHECKS.find(([field, form]) => !form.test(fields[field]));
  if (!failed) return undefined;
  const [field, , english, spanish] = failed;
  return say(
    `The record is shifted or damaged: it has "${fields[field]}" in the place of the ${english}.`,
    `El registro está corrido o dañado: tiene "${fields[field]}" donde va ${spanish}.`,
  );
}

/** A record that still ends in a space was not trimmed, so it has the length that it was given. */
function lengthFault(line: string, { shift, usualLength }: Layout): string | undefined {
  const width = WIDTH + shift;
  const isOdd = line.endsWith(' ') && line.length !== width && line.length !== usualLength;
  if (!isOdd && line.trimEnd().length <= width) return undefined;
  return say(
    `The record has ${line.length} characters instead of ${width}, so its fields may be shifted.`,
    `El registro tiene ${line.length} caracteres en vez de ${width}: sus datos pueden estar corridos.`,
  );
}

function shiftFault(by: number): string {
  const [english, spanish] = by > 0 ? ['right', 'derecha'] : ['left', 'izquierda'];
  return say(
    `The record seems shifted: its fields are ${Math.abs(by)} to the ${english} of their columns.`,
    `El registro parece corrido: sus datos están ${Math.abs(by)} a la ${spanish} de sus columnas.`,
  );
}
