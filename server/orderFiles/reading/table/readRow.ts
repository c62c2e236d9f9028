import { isBlank, type Cell, type Row } from '../../../platform/files/rows';
import type { FileLine, IsLinked } from '../Reading';
import {
  codeOf,
  DOZEN,
  inRange,
  isWordCode,
  quantityOf,
  toFileLine,
  type QuantityRead,
} from '../values';
import { kindOf, type WordKind } from '../words';
import type { ColumnPlan } from './columns';
import { isNumeric } from './quantityColumns';

export interface RowShape {
  format: string;
  /** How many cells a whole row has. */
  width: number;
  /** The quantity's header says that it counts dozens. */
  isInDozens: boolean;
  /** The row of a second header, which puts the columns in another order. */
  changesAt: number;
}

/** A row without its quantity, which is the same in every reading that has the same code columns. */
export interface NamedRow extends Row {
  line: FileLine;
  /** Its code if it has a quantity. With none, a word that is not linked is a section's title. */
  wordCode?: string;
}

export function nameRow(row: Row, plan: ColumnPlan, isLinked: IsLinked): NamedRow {
  const { number, cells } = row;
  const written = plan.codes.map(({ place }) => cells[place]);
  const at = written.findIndex(isUsableCode);
  const word = at < 0 ? written.find((cell) => isWordCode(cell, isLinked)) : undefined;
  const wordCode = codeOf(word).code;
  const code =
    wordCode && isLinked(wordCode) ? { code: wordCode } : codeOf(written[Math.max(0, at)]);
  const text = cells.filter((cell) => cell !== '').join(' · ');
  const line = toFileLine(number, text, code, {}, cells[plan.description ?? -1]);
  return { ...row, wordCode, line: { ...line, scheme: plan.codes[Math.max(0, at)]?.scheme } };
}

export function readRow(row: NamedRow, plan: ColumnPlan, shape: RowShape): FileLine {
  const { line, wordCode } = row;
  const read = readQuantity(row, plan, shape);
  if (wordCode && read.quantity) return { ...line, ...read, code: wordCode, fault: undefined };
  return { ...line, ...read, fault: line.fault ?? read.fault };
}

export function readQuantity(
  { number, cells }: Row,
  plan: ColumnPlan,
  shape: RowShape,
): QuantityRead {
  return number > shape.changesAt || isShifted(cells, plan, shape)
    ? { fault: 'shape' }
    : quantityIn(cells, plan, shape);
}

function isUsableCode(cell?: Cell): boolean {
  const { code = '', fault } = codeOf(cell);
  return !fault && /[^0]/.test(code);
}

function quantityIn(cells: readonly Cell[], plan: ColumnPlan, shape: RowShape): QuantityRead {
  const [cell, next] = cells.slice(plan.quantity, plan.quantity + 2);
  const read = quantityOf(cell);
  if (!read.quantity || /\p{L}/u.test(String(cell))) return read;
  // The next column may say what the number counts, and another may mean to.
  const unit = unitIn(next);
  const dozens = inRange(read.quantity * DOZEN);
  if (unit === 'dozen' || shape.isInDozens) return dozens;
  if (cells.some((other) => unitIn(other) === 'dozen'))
    return { fault: 'unclear', options: [read.quantity, dozens.quantity ?? []].flat() };
  return unit === 'bulk' ? { fault: 'unclear', options: [read.quantity] } : read;
}

function unitIn(cell?: Cell): WordKind | undefined {
  const [, word] = /^\s?(\p{L}{2,12})\.?\s?$/u.exec(String(cell ?? '')) ?? [];
  return word ? kindOf(word) : undefined;
}

/** In text, an unquoted `1,5` or a separator in a description moves every cell after it. */
function isShifted(cells: readonly Cell[], { quantity }: ColumnPlan, shape: RowShape): boolean {
  const { format, width } = shape;
  if (format !== 'csv' && format !== 'tsv') return false;
  // A short row that still reaches the quantity may have lost any cell before it.
  const isShort = cells.length < width && quantity > 1 && quantity < cells.length;
  // No description has a tab, so a number past one is another column and has been asked about.
  const extra = cells.slice(width).filter((cell) => format !== 'tsv' || !isNumeric(cell));
  return isShort || !isBlank({ cells: extra });
}
