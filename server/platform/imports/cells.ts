/** Readers of one cell. Each gives null for an empty one, and throws a `RowFault` for a bad one. */
import { formatInteger } from '../../../src/core/rules/format';
import type { Cell } from '../files/rows';
import { say } from '../say';
import { parseDay } from '../time';
import { headerKey } from './columns';
import { RowFault } from './Tally';

export function readText(cell: Cell = ''): string {
  return String(cell)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Cf}/gu, '')
    .trim();
}

/** A code, without the guard (`="0123"` or `'0123`) that keeps a spreadsheet from making it a number. */
export function readUnguarded(cell?: Cell): string {
  return readText(cell).replace(/^="(.*)"$|^'(.*)$/, '$1$2');
}

export function readCode(cell?: Cell): string {
  return readUnguarded(cell).toUpperCase();
}

/** What a reader gave, unless its cell was empty. */
export function required<Value>(value: Value | null | '', name: string): Value {
  if (value === null || value === '')
    throw new RowFault(say(`The ${name} is empty.`, `Falta el dato de «${name}».`));
  return value;
}

export function readWhole(cell: Cell | undefined, name: string, max: number): number | null {
  const text = readText(cell);
  if (text === '') return null;
  // `1.500` is fifteen hundred, unless a workbook or `settleCounts` has made a number of it.
  const isGrouped = typeof cell === 'string' && /^[1-9]\d{0,2}([., ]\d{3})+$/.test(text);
  const digits = isGrouped ? text.replace(/\D/g, '') : text.replace(/[.,]0{1,2}$/, '');
  if (/^\d+$/.test(digits) && Number(digits) <= max) return Number(digits);
  throw new RowFault(
    say(
      `The ${name} "${text}" is not a whole number from 0 to ${max}.`,
      `En «${name}», "${text}" no es un número entero de 0 a ${formatInteger(max)}.`,
    ),
  );
}

export function readPercentage(cell: Cell | undefined, name: string): number | null {
  const text = readText(cell);
  if (text === '') return null;
  const value = /^\d+([.,]\d{1,2})? ?%?$/.test(text) ? parseFloat(text.replace(',', '.')) : NaN;
  // A workbook stores 21% as 0.21, which cannot be told from a fifth of one percent.
  if (value > 0 && value < 1 && !text.endsWith('%')) {
    throw new RowFault(
      say(
        `The ${name} "${text}" could be a fraction: write 21 for 21%, or 0,5%.`,
        `En «${name}», "${text}" podría ser una fracción: escribí 21 para 21%, o 0,5%.`,
      ),
    );
  }
  if (value <= 100) return value;
  throw new RowFault(
    say(
      `The ${name} "${text}" is not a percentage from 0 to 100.`,
      `En «${name}», "${text}" no es un porcentaje de 0 a 100.`,
    ),
  );
}

const YES = ['si', 's', 'yes', 'y', 'true', 'verdadero', '1', 'x'];
const NO = ['', '-', 'no', 'n', 'false', 'falso', '0'];

export function readYesNo(cell: Cell = '', name: string): boolean {
  // A tick or a question mark has no letters, and must not pass for an empty cell.
  const key = headerKey(cell) || readText(cell);
  if (YES.includes(key) || NO.includes(key)) return YES.includes(key);
  throw new RowFault(
    say(
      `The ${name} "${readText(cell)}" is neither SI nor NO.`,
      `En «${name}», "${readText(cell)}" no es SI ni NO.`,
    ),
  );
}

export function readDay(cell: Cell | undefined, name: string): string | null {
  const text = readText(cell);
  // An ERP may add a time of day, or write `2027/03/25` or `20270325`.
  const written = text
    .replace(/[ T]\d{1,2}:\d\d(:\d\d(\.\d+)?)?$/, '')
    .replace(/^(20\d\d)\/?(\d\d)\/?(\d\d)$/, '$1-$2-$3');
  const day = text === '' ? null : parseDay(written);
  if (day !== undefined) return day;
  throw new RowFault(
    say(
      `The ${name} "${text}" is not a day written DD/MM/YYYY or YYYY-MM-DD.`,
      `En «${name}», "${text}" no es una fecha escrita como DD/MM/AAAA o AAAA-MM-DD.`,
    ),
  );
}
