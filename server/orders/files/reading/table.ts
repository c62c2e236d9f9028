/** An order as rows and columns: a workbook's sheet, or text with a separator. */
import { isBlank, type Cell, type Row } from '../../../platform/files/readWorkbook';
import { readText } from '../../../platform/imports/cells';
import { findHeader, planColumns, type ColumnPlan } from './columns';
import type { FileLine, Reading } from './Reading';
import { codeOf, isSureCode, quantityOf, toFileLine } from './values';

export interface Table {
  format: string;
  /** Without the blank ones. */
  rows: Row[];
  /** From 1, when a workbook has several. */
  sheet?: number;
}

export function tableReadings({ format, rows, sheet }: Table): Reading[] {
  const header = findHeader(rows);
  // What stands above the header is a title, unless it names a product.
  const body = rows.filter(
    (row) => row.number > (header?.number ?? 0) || row.cells.some(isSureCode),
  );
  // In text, an unquoted `1,5` or a separator in a description moves every cell after it.
  const width = format === 'xlsx' ? undefined : (header?.cells.length ?? usualWidth(body));
  return planColumns(header, body).map((plan) => {
    const [code, quantity] = [plan.codes[0]?.place ?? 0, plan.quantity];
    const nameOf = (place: number): string =>
      readText(header?.cells[place]).slice(0, 40) || letterOf(place);
    const columns = `código en «${nameOf(code)}» y cantidad en «${nameOf(quantity)}»`;
    return {
      format,
      layout: `${sheet ? `${sheet}!` : ''}${letterOf(code)}:${letterOf(quantity)}`,
      caption: `${sheet ? `Hoja ${sheet}` : 'Tabla'}: ${columns}`,
      lines: body.map((row) => readRow(row, plan, width)),
      isGuess: plan.isGuess,
    };
  });
}

function readRow({ number, cells }: Row, plan: ColumnPlan, width?: number): FileLine {
  const codes = plan.codes.map(({ place, scheme }) => ({ ...codeOf(cells[place]), scheme }));
  const code = codes.find((one) => !one.fault && /[^0]/.test(one.code ?? '')) ?? codes[0] ?? {};
  const quantity = isShifted(cells, plan, width)
    ? { fault: 'shape' as const }
    : quantityOf(cells[plan.quantity]);
  const text = cells.filter((cell) => cell !== '').join(' · ');
  const line = toFileLine(number, text, code, quantity, cells[plan.description ?? -1]);
  return { ...line, scheme: codes.find((one) => one === code)?.scheme };
}

function isShifted(cells: readonly Cell[], { quantity }: ColumnPlan, width?: number): boolean {
  if (width === undefined) return false;
  // A short row that still reaches the quantity may have lost any cell before it.
  const isShort = cells.length < width && quantity > 1 && quantity < cells.length;
  return isShort || !isBlank({ cells: cells.slice(width) });
}

function usualWidth(rows: readonly Row[]): number {
  const widths = rows.filter((row) => row.cells.length > 1).map((row) => row.cells.length);
  return widths.sort((a, b) => a - b)[Math.floor((widths.length - 1) / 2)] ?? 0;
}

function letterOf(place: number): string {
  const letter = String.fromCharCode(65 + (place % 26));
  return place < 26 ? letter : letterOf(Math.floor(place / 26) - 1) + letter;
}
