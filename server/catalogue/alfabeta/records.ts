/** The fixed-width records of Alfabeta's manual. Columns count from 1, as its descriptions do. */
import { say } from '../../platform/say';

/** How far right of their place in `manual.dat` the fields after the price are. */
type Shift = number;

/** `manual.dat`, and `manual_nuevaversion.dat`, whose price has three more digits. */
const LAYOUTS: readonly Shift[] = [0, 3];
const NEARBY: readonly Shift[] = Array.from({ length: 25 }, (_, index) => index - 12);
/** Only one description gives a record's length, so a file whose records agree on another is read. */
const LIKELY_LENGTH = 156;
/** A longer line is several records that lost their line endings. */
const MAX_LENGTH = 200;
const VOTING_LINES = 500;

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

interface Layout {
  shift: Shift;
  /** Of each record. */
  length: number;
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
 * None unless more records fit a known layout than any other place, as digits can fit the wrong
 * columns by chance. The file's name cannot tell, as the gateway does not get it.
 */
export function layoutOf(lines: readonly string[]): Layout | undefined {
  const voters = lines.slice(0, VOTING_LINES);
  const votes = NEARBY.map((shift) => votesFor(shift, voters));
  const [shift, tied] = NEARBY.filter((_, place) => votes[place] === Math.max(...votes));
  if (shift === undefined || tied !== undefined || !LAYOUTS.includes(shift)) return undefined;
  return { shift, length: usualLength(voters, shift) };
}

/** Why a record cannot be trusted, if it cannot. */
export function faultOf(line: string, { shift, length }: Layout): string | undefined {
  if (line.length !== length) {
    return say(
      `The record has ${line.length} characters instead of ${length}, so it is cut or shifted.`,
      `El registro tiene ${line.length} caracteres en vez de ${length}: está cortado o corrido.`,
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

/** A record that also has a known layout's likely length counts twice. */
function votesFor(shift: Shift, lines: readonly string[]): number {
  const fitting = lines.filter((line) => fitsAfterPrice(line, shift));
  if (!LAYOUTS.includes(shift)) return fitting.length;
  return fitting.length + fitting.filter(({ length }) => length === LIKELY_LENGTH + shift).length;
}

function usualLength(lines: readonly string[], shift: Shift): number {
  const lengths = lines.filter((line) => fitsAfterPrice(line, shift)).map(({ length }) => length);
  const isOfMost = (length: number): boolean =>
    lengths.filter((other) => other === length).length > lengths.length / 2;
  return lengths.find(isOfMost) ?? LIKELY_LENGTH + shift;
}

function fitsAfterPrice(line: string, shift: Shift): boolean {
  if (line.length < LAST_READ + shift || line.length > MAX_LENGTH) return false;
  const fields = fieldsOf(line, shift);
  return CHECKS.every(([field, form]) => field === 'price' || form.test(fields[field]));
}
