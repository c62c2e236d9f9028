import type { Cell } from 'write-excel-file/node';
import type { Download } from '../../../src/core/contract/download';
import { dayOf, formatTime } from '../../../src/core/rules/format';

export interface SheetColumn<Row> {
  header: string;
  value(row: Row): string | number | null | undefined;
  /** `money` is in pesos; `day` and `moment` take ISO text. Without it a value stays what it is. */
  kind?: 'money' | 'day' | 'moment';
}

export interface SheetLayout<Row> {
  /** The file's name without its extension, and the sheet's. */
  name: string;
  columns: readonly SheetColumn<Row>[];
}

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
const MAX_SHEET_NAME = 31;
const MAX_WIDTH = 60;

export async function workbook<Row>(
  { name, columns }: SheetLayout<Row>,
  rows: readonly Row[],
): Promise<Download> {
  const { default: write } = await import('write-excel-file/node');
  const cells = [
    columns.map(({ header }): Cell => ({ value: header, type: String, fontWeight: 'bold' })),
    ...rows.map((row) => columns.map((column) => cellOf(column, row))),
  ];
  const bytes = await write(cells, {
    sheet: name.replace(/[\\/?*[\]:]/g, ' ').slice(0, MAX_SHEET_NAME),
    stickyRowsCount: 1,
    columns: columns.map((column) => ({ width: widthOf(column, rows) })),
  }).toBuffer();
  return { fileName: `${name}.xlsx`, contentType: XLSX, bytes };
}

function cellOf<Row>({ value: read, kind }: SheetColumn<Row>, row: Row): Cell {
  const value = read(row);
  if (value === null || value === undefined || value === '') return null;
  if (typeof value === 'number') {
    return { value, type: Number, format: kind === 'money' ? '"$"#,##0.00' : undefined };
  }
  // A workbook's dates have no zone, so they are written as Buenos Aires's clocks showed them.
  if (kind === 'day') return { value: new Date(dayOf(value)), type: Date, format: 'dd/mm/yyyy' };
  if (kind === 'moment') {
    const shown = new Date(`${dayOf(value)}T${formatTime(value)}Z`);
    return { value: shown, type: Date, format: 'dd/mm/yyyy hh:mm' };
  }
  // The text format keeps `=1+1` from becoming a formula even when someone edits the cell.
  return { value, type: String, format: '@' };
}

function widthOf<Row>({ header, value, kind }: SheetColumn<Row>, rows: readonly Row[]): number {
  const longest = kind
    ? 16
    : rows.reduce((most, row) => Math.max(most, String(value(row) ?? '').length), 0);
  return Math.min(Math.max(longest, header.length) + 2, MAX_WIDTH);
}
