import { FILE_FAULTS, MAX_FILE_BYTES, MAX_FILE_LINES } from '../../../../src/core/rules/orderFile';
import { layoutNamed, LAYOUTS } from '../../../../src/core/rules/orderLayouts';
import { decodeText } from '../../../platform/files/decodeText';
import { readDelimited, SEPARATORS } from '../../../platform/files/readDelimited';
import { isBlank, isWorkbook, readWorkbook, type Row } from '../../../platform/files/readWorkbook';
import { UnreadableFile } from '../../../platform/files/UnreadableFile';
import { findHeader } from './columns';
import { fixedWidthReadings, readLayout, type TextLine } from './fixedWidth';
import { AmbiguousFile, OrderFileError } from './OrderFileError';
import { countRead, LINE_FAULTS, type Reading } from './Reading';
import { tableReadings } from './table';
import { isBarePair, readTypedList } from './typedList';
import { codeOf, isSureCode } from './values';

export interface ReadOptions {
  /** Read it this way. */
  layout?: string;
  /** The user's usual layout, which settles a doubt and nothing else. */
  known?: string;
}

const MAX_UNZIPPED = 20 * 1024 * 1024;
const ROOM_FOR_TITLES = 31;
const SAMPLE_LINES = 100;

/** Only separators or an end-of-file mark, Excel's `sep=;` hint, or a chat's code fence. */
const NO_CONTENT = /^([\s;,|"\p{Cc}]*|sep=.\s*|```\w*\s*)$/u;

/** The one reading of a file. Throws an `OrderFileError` if there is none, or more than one. */
export async function readOrderFile(bytes: Buffer, options: ReadOptions = {}): Promise<Reading> {
  if (bytes.length > MAX_FILE_BYTES)
    throw new OrderFileError('The file is over 5 MB.', FILE_FAULTS.tooLarge);
  try {
    const readings = await (isWorkbook(bytes)
      ? workbookReadings(bytes)
      : textReadings(decodeText(bytes), options.layout));
    const reading = choose(readable(readings), options);
    checkLength(reading.lines.length);
    return reading;
  } catch (error) {
    throw error instanceof UnreadableFile
      ? new OrderFileError(error.message, error.spanish)
      : error;
  }
}

async function workbookReadings(bytes: Buffer): Promise<Reading[]> {
  const sheets = (await readWorkbook(bytes, MAX_UNZIPPED))
    .map((rows, index) => ({ rows: rows.filter((row) => !isBlank(row)), sheet: index + 1 }))
    .filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new UnreadableFile('empty');
  return sheets.flatMap(({ rows, sheet }) => {
    checkLength(rows.length - ROOM_FOR_TITLES);
    return tableReadings({ format: 'xlsx', rows, sheet: sheets.length > 1 ? sheet : undefined });
  });
}

async function textReadings(text: string, wanted = ''): Promise<Reading[]> {
  const lines = linesOf(text);
  const layout = layoutNamed(wanted);
  if (layout) return [readLayout(lines, layout)];
  const separator = separatorOf(lines.slice(0, SAMPLE_LINES));
  if (!separator) return unseparatedReadings(lines);
  const rows = await delimitedRows(text, separator);
  const tables = tableReadings({ format: separator === '\t' ? 'tsv' : 'csv', rows });
  // Under a header, a number that is not called a quantity must not be taken for one.
  if (findHeader(rows)) return tables;
  const best = Math.max(0, ...tables.map((table) => countRead(table.lines)));
  if (best === 0) return [...unseparatedReadings(lines), ...tables];
  // The separator may be the comma of a description such as `2,5 MG`, right after a barcode.
  return [
    ...tables,
    ...fixedWidthReadings(lines).filter((fixed) => countRead(fixed.lines) >= best),
  ];
}

/** A typed list can fit a layout by chance, so it competes with them if it reads as many lines. */
function unseparatedReadings(lines: readonly TextLine[]): Reading[] {
  const list = readTypedList(lines);
  const isBare = lines.filter((line) => /\d{8}/.test(line.text)).every(isBarePair);
  const fixed = fixedWidthReadings(lines).filter(
    (reading) => !isBare || termsOf(reading) === termsOf(list),
  );
  const listed = countRead(list.lines.filter((line) => isSureCode(line.code)));
  const competes = fixed.every((reading) => listed >= countRead(reading.lines));
  return competes ? [...fixed, list] : fixed;
}

function linesOf(text: string): TextLine[] {
  const lines: TextLine[] = [];
  text.split('\n').forEach((line, index) => {
    if (NO_CONTENT.test(line)) return;
    checkLength(lines.push({ number: index + 1, text: line.trimEnd() }) - ROOM_FOR_TITLES);
  });
  return lines;
}

/** The separator that gives a header, or else that leaves a code alone in a cell of most lines. */
function separatorOf(lines: readonly TextLine[]): string | undefined {
  const long = lines.filter(({ text }) => /\d{12}/.test(text));
  const numbered = lines.filter(({ text }) => /\d/.test(text));
  // A fixed-width line has barcodes, and may have commas and short numbers in its description.
  const hasBarcodes = long.length * 2 >= numbered.length;
  const coded = hasBarcodes ? long : numbered;
  const hasCode = (cells: string[]): boolean =>
    hasBarcodes
      ? cells.some((cell) => isSureCode(cell) || codeOf(cell).fault === 'checkDigit')
      : cells.filter((cell) => isSureCode(cell) || /^\S*\d\S*$/.test(cell.trim())).length > 1;
  // A tab wins a tie, as it passes for a space around another separator.
  const scores = ['\t', ...SEPARATORS].map((separator) => {
    const split = ({ text }: TextLine): string[] => text.replace(/=?"/g, '').split(separator, 60);
    const share =
      coded.map(split).filter((cells) => cells.length > 1 && hasCode(cells)).length / coded.length;
    const header = findHeader(lines.map((line) => ({ number: line.number, cells: split(line) })));
    return { separator, score: (header ? 1 : 0) + (share >= 0.5 ? 1 + share : 0) };
  });
  return scores.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.separator;
}

async function delimitedRows(text: string, separator: string): Promise<Row[]> {
  const rows = (await readDelimited(text, separator)).filter(
    (row) => !NO_CONTENT.test(row.cells.join(separator)),
  );
  // A stray quote can close lines later, and hide them inside one cell.
  const hidesLines = (cell: unknown): boolean =>
    String(cell).includes('\n') &&
    String(cell)
      .split(/[\n;,|\t]/)
      .some(isSureCode);
  if (rows.some((row) => row.cells.some(hidesLines))) throw new UnreadableFile('openQuote');
  return rows;
}

function readable(readings: readonly Reading[]): Reading[] {
  const useful = readings.filter((reading) => countRead(reading.lines) > 0);
  if (useful.length > 0) return useful;
  const first = readings[0]?.lines.find((line) => /\d{5}/.test(line.text));
  const [english, spanish] = first?.fault ? LINE_FAULTS[first.fault] : [];
  throw new OrderFileError(
    `No line has both a product code and a quantity.${first ? ` Line ${first.line}: ${english}` : ''}`,
    `Ninguna línea tiene un código de producto y una cantidad.${first ? ` Línea ${first.line}: ${spanish}` : ''}`,
  );
}

function choose(readings: readonly Reading[], { layout, known }: ReadOptions): Reading {
  const named = (name = ''): Reading | undefined =>
    readings.find((reading) => reading.layout === name.trim().toUpperCase());
  const chosen = named(layout || known);
  if (chosen) return chosen;
  if (layout) throw unusableLayout(layout);
  const groups = new Map<string, Reading[]>();
  for (const reading of readings) {
    const terms = termsOf(reading);
    groups.set(terms, [...(groups.get(terms) ?? []), reading]);
  }
  const [first] = readings;
  if (first && groups.size === 1 && !first.isGuess) return first;
  throw new AmbiguousFile([...groups.values()]);
}

/** What a reading would order. */
function termsOf({ lines }: Reading): string {
  return lines.map(({ code, quantity, fault }) => (fault ? '' : `${code} ${quantity}`)).join();
}

function unusableLayout(name: string): OrderFileError {
  const names = LAYOUTS.map((layout) => layout.name).join(', ');
  return new OrderFileError(
    `The file cannot be read as "${name}". The layouts of text files are: ${names}.`,
    `El archivo no se puede leer con el formato «${name}».`,
  );
}

function checkLength(lines: number): void {
  if (lines <= MAX_FILE_LINES) return;
  throw new OrderFileError(
    'The file has more than 5,000 lines.',
    'El archivo tiene más de 5.000 líneas. Dividilo en varios pedidos.',
  );
}
