/** Finds the table in an operator's file: its sheet or separator, its header row and its columns. */
import { decodeText } from '../files/decodeText';
import { readDelimited, SEPARATORS } from '../files/readDelimited';
import { isBlank, isWorkbook, readWorkbook, type Cell, type Row } from '../files/readWorkbook';
import { UnreadableFile } from '../files/UnreadableFile';
import { invalid, type Refusal } from '../Refusal';
import { locateFields, readMapping } from './columns';
import { checkDayOrder, settleCounts } from './conventions';
import type { Importer } from './Importer';

export interface SheetRecord<Field extends string> {
  row: number;
  /** Only the fields that the file has. */
  cells: Partial<Record<Field, Cell>>;
  /** Why the row cannot be trusted, whatever its cells say. */
  fault?: string;
}

export interface Sheet<Field extends string> {
  /** The header that each found field goes by in this file. */
  headers: Partial<Record<Field, string>>;
  /** Every header, recognised or not. */
  allHeaders: string[];
  /** The headers that no field goes by. */
  unread: string[];
  records: SheetRecord<Field>[];
}

interface Header<Field> {
  row: Row;
  places: Map<Field, number[]>;
}

interface Table<Field> {
  rows: Row[];
  header: Header<Field>;
  /** A workbook's rows cannot shift or break, as a text's can. */
  isText: boolean;
}

type Locate<Field> = (cells: Cell[]) => Map<Field, number[]>;
type Layout<Field extends string> = Pick<Importer<Field>, 'columns' | 'required' | 'counts'>;

const MAX_UNZIPPED = 400 * 1024 * 1024;
const MAX_TITLE_ROWS = 30;

export async function readSheet<Field extends string>(
  bytes: Buffer,
  layout: Layout<Field>,
  map: readonly string[] = [],
): Promise<Sheet<Field>> {
  const mapping = readMapping(layout.columns, map);
  const locate: Locate<Field> = (cells) => locateFields(cells, layout.columns, mapping);
  const table = await (isWorkbook(bytes)
    ? workbookTable(bytes, locate, layout)
    : textTable(decodeText(bytes), locate));
  const { header } = table;
  checkHeader(header, layout, mapping);
  const body = table.rows.filter((row) => row.number > header.row.number && !isBlank(row));
  if (body.length === 0) throw invalid('The file has a header and no rows.', 'unreadable_file');
  const allHeaders = header.row.cells.map((cell) => String(cell).trim());
  const taken = [...header.places.values()].flat();
  const sheet = {
    headers: pick(header, allHeaders),
    allHeaders,
    unread: allHeaders.filter((name, place) => name !== '' && !taken.includes(place)),
    records: body.map((row) => ({
      row: row.number,
      cells: pick(header, row.cells),
      fault: faultOf(row, table),
    })),
  };
  checkDayOrder(sheet);
  for (const field of layout.counts ?? []) settleCounts(sheet, field);
  return sheet;
}

async function workbookTable<Field extends string>(
  bytes: Buffer,
  locate: Locate<Field>,
  layout: Layout<Field>,
): Promise<Table<Field>> {
  const tables = (await readWorkbook(bytes, MAX_UNZIPPED))
    .filter((rows) => !rows.every(isBlank))
    .map((rows) => ({ rows, header: bestHeader(rows, locate), isText: false }));
  const [fitting, another] = tables.filter(({ header }) => !missingGroup(header, layout));
  if (another) {
    throw invalid('Several sheets hold such a table. Save each as its own file.', 'several_tables');
  }
  const table = fitting ?? tables[0];
  if (!table) throw new UnreadableFile('empty');
  return table;
}

async function textTable<Field>(text: string, locate: Locate<Field>): Promise<Table<Field>> {
  const firstLines = text.split('\n', MAX_TITLE_ROWS);
  const scoreOf = (separator: string): number =>
    Math.max(...firstLines.map((line) => locate(line.split(separator)).size));
  const [separator = ';'] = SEPARATORS.toSorted((one, other) => scoreOf(other) - scoreOf(one));
  const rows = await readDelimited(text, separator);
  const header = bestHeader(rows, locate);
  const last = rows.at(-1) ?? header.row;
  if (!text.endsWith('\n') && !isBlank(last) && lacksCells(last, header)) {
    throw new UnreadableFile('cutShort');
  }
  return { rows, header, isText: true };
}

function bestHeader<Field>(rows: readonly Row[], locate: Locate<Field>): Header<Field> {
  const [best] = rows
    .filter((row) => !isBlank(row))
    .slice(0, MAX_TITLE_ROWS)
    .map((row) => ({ row, places: locate(row.cells) }))
    .sort((one, other) => other.places.size - one.places.size);
  if (!best) throw new UnreadableFile('empty');
  return best;
}

function checkHeader<Field extends string>(
  header: Header<Field>,
  layout: Layout<Field>,
  mapping: Map<Field, string>,
): void {
  const found = header.row.cells.join(', ').slice(0, 400);
  const refuse = (problem: string): Refusal =>
    invalid(`${problem} Row ${header.row.number} has: ${found}.`, 'unrecognised_columns');
  for (const [field, name] of mapping) {
    if (name && !header.places.has(field)) throw refuse(`No column is headed "${name}".`);
  }
  const group = missingGroup(header, layout);
  if (group) {
    throw refuse(`No column for ${group.join(' or ')}: name it with --map ${group[0]}=Header.`);
  }
  for (const [field, places] of header.places) {
    if (places.length > 1) {
      throw refuse(`Several columns could be ${field}: choose with --map ${field}=Header.`);
    }
  }
}

function missingGroup<Field extends string>(
  { places }: Header<Field>,
  { required }: Layout<Field>,
): readonly Field[] | undefined {
  return required.find((group) => !group.some((field) => places.has(field)));
}

function pick<Field extends string, Value extends Cell>(
  { places }: Header<Field>,
  cells: readonly Value[],
): Partial<Record<Field, Value>> {
  const entries = [...places].map(([field, [place = 0]]) => [field, cells[place] ?? '']);
  return Object.fromEntries(entries) as Partial<Record<Field, Value>>;
}

function faultOf<Field>(row: Row, { header, isText }: Table<Field>): string | undefined {
  const width = header.row.cells.length;
  if (header.row.cells.every((cell, place) => cell === row.cells[place])) {
    return 'The row repeats the header.';
  }
  const spills = !isBlank({ cells: row.cells.slice(width) });
  if (!isText || !(spills || lacksCells(row, header))) return undefined;
  return `The row has ${row.cells.length} cells and the header has ${width}.`;
}

function lacksCells<Field>(row: Row, { places }: Header<Field>): boolean {
  return [...places.values()].some(([place = 0]) => place >= row.cells.length);
}
