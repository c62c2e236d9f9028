/** Finds the table in an operator's file: its sheet or separator, and its header row. */
import type { ImportReport } from '../../../src/core/contract/operator/imports';
import { decodeTable, encodingOf } from '../files/decodeText';
import { readDelimited, SEPARATORS } from '../files/readDelimited';
import { isWorkbook, readWorkbook } from '../files/readWorkbook';
import { MAX_COLUMNS, type Cell, type Row } from '../files/rows';
import { UnreadableFile } from '../files/UnreadableFile';
import { invalid } from '../Refusal';

export interface Header<Field> {
  row: Row;
  places: Map<Field, number[]>;
}

export interface Table<Field> {
  /** Without the blank ones. */
  rows: Row[];
  header: Header<Field>;
  /** A workbook's rows cannot shift or break, as a text's can. */
  isText: boolean;
  hidesRows?: boolean;
  warnings: ImportReport['warnings'];
}

export interface Wanted<Field> {
  locate(cells: Cell[]): Map<Field, number[]>;
  /** Whether a header has all that the import needs. */
  fits(header: Header<Field>): boolean;
}

const MAX_UNZIPPED = 400 * 1024 * 1024;
const MAX_ROWS = 500_000;
const MAX_TITLE_ROWS = 30;

export async function findTable<Field>(
  bytes: Buffer,
  wanted: Wanted<Field>,
  encoding?: string,
): Promise<Table<Field>> {
  return isWorkbook(bytes) ? workbookTable(bytes, wanted) : textTable(bytes, wanted, encoding);
}

export function lacksCells<Field>(row: Row, { places }: Header<Field>): boolean {
  return [...places.values()].some(([place = 0]) => place >= row.cells.length);
}

async function workbookTable<Field>(bytes: Buffer, wanted: Wanted<Field>): Promise<Table<Field>> {
  const { sheets, hiddenSheets } = await readWorkbook(bytes, MAX_UNZIPPED);
  const tables = sheets.map((sheet) => ({ ...sheet, header: bestHeader(sheet.rows, wanted) }));
  const [table = tables[0], another] = tables.filter(({ header }) => wanted.fits(header));
  if (another) {
    throw invalid('Several sheets hold such a table. Save each as its own file.', 'several_tables');
  }
  if (!table) throw new UnreadableFile('empty');
  const { rows, header, hiddenRows } = table;
  if (rows.length > MAX_ROWS) throw new UnreadableFile('tooManyRows', MAX_ROWS);
  const count = hiddenRows.length > 1 ? ` (${hiddenRows.length} rows, from this one)` : '';
  const warnings = [
    ...hiddenSheets.map((name) => ({ row: 1, reason: `The hidden sheet "${name}" is left out` })),
    ...hiddenRows.slice(0, 1).map((row) => ({ row, reason: `A hidden row is left out${count}` })),
  ];
  return { rows, header, isText: false, hidesRows: hiddenRows.length > 0, warnings };
}

function textTable<Field>(bytes: Buffer, wanted: Wanted<Field>, given?: string): Table<Field> {
  const encoding = given ?? encodingOf(bytes);
  const text = decodeTable(bytes, encoding);
  const firstLines = text.split('\n', MAX_TITLE_ROWS);
  const scoreOf = (separator: string): number =>
    Math.max(...firstLines.map((line) => wanted.locate(line.split(separator, MAX_COLUMNS)).size));
  const [separator = ';'] = SEPARATORS.toSorted((one, other) => scoreOf(other) - scoreOf(one));
  const rows = readDelimited(text, separator, MAX_ROWS);
  const header = bestHeader(rows, wanted);
  const endsInRow = /[^\s;,|"]/.test(text.slice(text.lastIndexOf('\n') + 1));
  if (endsInRow && lacksCells(rows.at(-1) ?? header.row, header)) {
    throw new UnreadableFile('cutShort');
  }
  // A Windows file with a few signs and no accents can pass for it.
  const isDoubtful = !given && encoding === 'cp850';
  const reason = 'The text is read as CP850, as DOS wrote it. If it is not, name its --encoding';
  return { rows, header, isText: true, warnings: isDoubtful ? [{ row: 1, reason }] : [] };
}

function bestHeader<Field>(rows: readonly Row[], { locate }: Wanted<Field>): Header<Field> {
  const [best] = rows
    .slice(0, MAX_TITLE_ROWS)
    .map((row) => ({ row, places: locate(row.cells) }))
    .sort((one, other) => other.places.size - one.places.size);
  if (!best) throw new UnreadableFile('empty');
  return best;
}
