/** Finds the table in an operator's file: its sheet or separator, and its header row. */
import type { ImportReport } from '../../../src/core/contract/operator/imports';
import { decodeTable, encodingOf } from '../files/decodeText';
import { readDelimited, SEPARATORS } from '../files/readDelimited';
import { isWorkbook, readWorkbook } from '../files/readWorkbook';
import { MAX_COLUMNS, type Cell, type Row } from '../files/rows';
import { UnreadableFile } from '../files/UnreadableFile';
import { invalid } from '../Refusal';
import { say } from '../say';
import type { FormatTable } from './formats';
import { MAX_ROWS, MAX_UNZIPPED } from './limits';
import { rowsFromThisOne } from './Tally';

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
  latestDay?: FormatTable['latestDay'];
  warnings: ImportReport['warnings'];
}

export interface Wanted<Field> {
  locate(cells: Cell[]): Map<Field, number[]>;
  /** Whether a header has all that the import needs. */
  fits(header: Header<Field>): boolean;
}

const MAX_TITLE_ROWS = 30;

export async function findTable<Field>(
  bytes: Buffer,
  wanted: Wanted<Field>,
  encoding?: string,
): Promise<Table<Field>> {
  return isWorkbook(bytes) ? workbookTable(bytes, wanted) : textTable(bytes, wanted, encoding);
}

/** Its header is in no line of the file, so it is row 0. */
export function withHeader<Field>(table: FormatTable, wanted: Wanted<Field>): Table<Field> {
  const { headers, rows, ...about } = table;
  const header = { row: { number: 0, cells: headers }, places: wanted.locate(headers) };
  return { ...about, rows: [header.row, ...rows], header, isText: false };
}

export function lacksCells<Field>(row: Row, { places }: Header<Field>): boolean {
  return [...places.values()].some(([place = 0]) => place >= row.cells.length);
}

async function workbookTable<Field>(bytes: Buffer, wanted: Wanted<Field>): Promise<Table<Field>> {
  const { sheets, hiddenSheets } = await readWorkbook(bytes, MAX_UNZIPPED);
  const tables = sheets.map((sheet) => ({ ...sheet, header: bestHeader(sheet.rows, wanted) }));
  const [table = tables[0], another] = tables.filter(({ header }) => wanted.fits(header));
  if (another) {
    throw invalid(
      say(
        'Several sheets hold such a table. Save each as its own file.',
        'Hay varias hojas con una tabla así. Guardá cada una en su propio archivo.',
      ),
      'several_tables',
    );
  }
  if (!table) throw new UnreadableFile('empty');
  const { rows, header, hiddenRows } = table;
  if (rows.length > MAX_ROWS) throw new UnreadableFile('tooManyRows', MAX_ROWS);
  const count = rowsFromThisOne(hiddenRows.length);
  const warnings = [
    ...hiddenSheets.map((name) => ({
      row: 1,
      reason: say(`The hidden sheet "${name}" is left out`, `No se lee la hoja oculta "${name}"`),
    })),
    ...hiddenRows.slice(0, 1).map((row) => ({
      row,
      reason: say(`A hidden row is left out${count}`, `No se lee una fila oculta${count}`),
    })),
  ];
  return { rows, header, isText: false, hidesRows: hiddenRows.length > 0, warnings };
}

function textTable<Field>(bytes: Buffer, wanted: Wanted<Field>, given?: string): Table<Field> {
  const encoding = given ?? encodingOf(bytes);
  const text = decodeTable(bytes, encoding);
  const rows = readDelimited(text, bestSeparator(text, wanted), MAX_ROWS);
  const header = bestHeader(rows, wanted);
  const endsInRow = /[^\s;,|"]/.test(text.slice(text.lastIndexOf('\n') + 1));
  if (endsInRow && lacksCells(rows.at(-1) ?? header.row, header)) {
    throw new UnreadableFile('cutShort');
  }
  // A Windows file with a few signs and no accents can pass for it.
  const isDoubtful = !given && encoding === 'cp850';
  const reason = say(
    'The text is read as CP850, as DOS wrote it. If it is not, name its --encoding',
    'El texto se lee como CP850, la codificación de DOS. Si es otra, elegila en «Codificación»',
  );
  return { rows, header, isText: true, warnings: isDoubtful ? [{ row: 1, reason }] : [] };
}

/** Where no header is known, it is the one that most lines have, so that columns can be offered. */
function bestSeparator<Field>(text: string, { locate }: Wanted<Field>): string {
  const lines = text.split('\n', MAX_TITLE_ROWS);
  const fieldsWith = (separator: string): number =>
    Math.max(...lines.map((line) => locate(line.split(separator, MAX_COLUMNS)).size));
  const linesWith = (separator: string): number =>
    lines.filter((line) => line.includes(separator)).length;
  return highest(SEPARATORS, fieldsWith) ?? highest(SEPARATORS, linesWith) ?? ';';
}

/** Where no header is known, it is the first of the fullest rows, and so not a title. */
function bestHeader<Field>(rows: readonly Row[], { locate }: Wanted<Field>): Header<Field> {
  const first = rows.slice(0, MAX_TITLE_ROWS);
  const row =
    highest(first, ({ cells }) => locate(cells).size) ??
    highest(first, ({ cells }) => cells.filter((cell) => cell !== '').length);
  if (!row) throw new UnreadableFile('empty');
  return { row, places: locate(row.cells) };
}

/** The first item with the highest score, unless none scores. */
function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  const best = Math.max(...scores);
  return best > 0 ? items[scores.indexOf(best)] : undefined;
}
