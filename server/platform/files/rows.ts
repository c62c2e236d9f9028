/** A table's rows, whether they come from a workbook or from text. */
import { UnreadableFile } from './UnreadableFile';

/** A workbook's numbers stay numbers, as they have no decimal mark to guess. */
export type Cell = string | number;

export interface Row {
  /** As a spreadsheet would number it, from 1. */
  number: number;
  cells: Cell[];
  /** Why the file's reader could not trust it. */
  fault?: string;
}

export const MAX_COLUMNS = 200;

/** Stands for a formula that was saved without its value. */
export const NOT_CALCULATED = '#SIN CALCULAR!';

/** As Excel and LibreOffice show them, in English or Spanish. Saved as CSV, they are this text. */
const FORMULA_ERROR = /^\s?(#N\/[AD]|#[¡¿]?[\p{Lu}_/0 ]{3,20}[!?]|Err:\d{3})\s?$/u;

export function isFormulaError(cell?: Cell): boolean {
  return typeof cell === 'string' && FORMULA_ERROR.test(cell);
}

export function isBlank({ cells }: Pick<Row, 'cells'>): boolean {
  return cells.every((cell) => String(cell).trim() === '');
}

/** Empty cells may go on past the limit, as a spreadsheet writes one for each formatted column. */
export function withinColumns(cells: Cell[]): Cell[] {
  if (cells.length <= MAX_COLUMNS) return cells;
  if (isBlank({ cells: cells.slice(MAX_COLUMNS) })) return cells.slice(0, MAX_COLUMNS);
  throw new UnreadableFile('tooManyColumns', MAX_COLUMNS);
}
