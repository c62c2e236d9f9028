/** An `.xlsx`, `.xls` or `.ods`, as it shows on the screen. */
import type { Sheet, SheetFilterInfo } from 'hucre';
import { checkZip } from './checkZip';
import { markHiddenInXls } from './markHiddenInXls';
import { isBlank, withinColumns, type Row } from './rows';
import { shownCell } from './shownCell';
import { UnreadableFile } from './UnreadableFile';

interface ShownSheet {
  /** Its place in the workbook, from 1. */
  number: number;
  /** Without the blank and the hidden ones, and all equally wide. */
  rows: Row[];
  hiddenRows: number[];
}

export interface Workbook {
  format: 'xlsx' | 'xls' | 'ods';
  /** Those with something to show. */
  sheets: ShownSheet[];
  hiddenSheets: string[];
}

const MAX_SHEETS = 50;
/** One formatted cell in the last column would make the reader fill in all before it. */
const RANGE = 'A1:IV1048576';

export function isWorkbook(bytes: Buffer): boolean {
  return formatOf(bytes) !== undefined;
}

export async function readWorkbook(bytes: Buffer, maxUnzipped: number): Promise<Workbook> {
  const format = formatOf(bytes) ?? 'xlsx';
  const listed = await readSheets(bytes, format, maxUnzipped).catch(explain);
  const hiddenSheets = listed.filter((sheet) => sheet.hidden).map((sheet) => sheet.name);
  const visible = listed.flatMap((sheet, index) => (isShown(sheet) ? show(sheet, index + 1) : []));
  const sheets = visible.filter(({ rows }) => rows.length > 0);
  if (sheets.length > 0) return { format, sheets, hiddenSheets };
  const hidesRows = hiddenSheets.length > 0 || visible.some((sheet) => sheet.hiddenRows.length > 0);
  throw new UnreadableFile(hidesRows ? 'allHidden' : 'empty');
}

function formatOf(bytes: Buffer): Workbook['format'] | undefined {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') return 'xls';
  if (signature !== '504b0304') return undefined;
  return bytes.toString('latin1', 30, 38) === 'mimetype' ? 'ods' : 'xlsx';
}

/** Every sheet in its place. An `.xlsx`'s hidden ones, often whole catalogues, are not parsed. */
async function readSheets(
  bytes: Buffer,
  format: Workbook['format'],
  maxUnzipped: number,
): Promise<Sheet[]> {
  const { read } = await import('hucre');
  if (format !== 'xls') checkZip(bytes, maxUnzipped);
  const listed: SheetFilterInfo[] = [];
  const { sheets } = await read(bytes, {
    readStyles: true,
    range: RANGE,
    sheets(sheet) {
      if (listed.push(sheet) > MAX_SHEETS) throw new UnreadableFile('tooManySheets', MAX_SHEETS);
      return isShown(sheet);
    },
  });
  // There, a formula whose result is empty would pass for one that was never calculated.
  if (format === 'ods') sheets.forEach(forgetEmptyCells);
  if (format === 'xls') return markHiddenInXls(bytes, sheets);
  return listed.map((sheet) => (isShown(sheet) && sheets.shift()) || { ...sheet, rows: [] });
}

function forgetEmptyCells({ cells }: Sheet): void {
  for (const [place, { value }] of cells ?? []) if (value === null) cells?.delete(place);
}

function isShown({ hidden, veryHidden }: Pick<Sheet, 'hidden' | 'veryHidden'>): boolean {
  return !hidden && !veryHidden;
}

function show(sheet: Sheet, number: number): ShownSheet {
  const rows: Row[] = [];
  const hiddenRows: number[] = [];
  let width = 0;
  sheet.rows.forEach((values, index) => {
    const cells = values.map((value, place) =>
      shownCell(value, sheet.cells?.get(`${index},${place}`)),
    );
    if (isBlank({ cells })) return;
    if (sheet.rowDefs?.get(index)?.hidden) return void hiddenRows.push(index + 1);
    width = Math.max(width, withinColumns(cells).findLastIndex((cell) => cell !== '') + 1);
    rows.push({ number: index + 1, cells });
  });
  for (const row of rows) row.cells = Array.from({ length: width }, (_, at) => row.cells[at] ?? '');
  return { number, rows, hiddenRows };
}

function explain(error: Error): never {
  if (error instanceof UnreadableFile) throw error;
  throw new UnreadableFile(/ spans /.test(error.message) ? 'tooLargeUnzipped' : 'damagedWorkbook');
}
