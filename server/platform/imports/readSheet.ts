/** Takes an operator's file as records, whose cells go by the importer's fields. */
import { isBlank, isFormulaError, NOT_CALCULATED, type Cell, type Row } from '../files/rows';
import { invalid, type Refusal } from '../Refusal';
import { say } from '../say';
import { isNoteHeader, isSurplusHeader } from './addedHeaders';
import { headerKey, locateFields, readMapping } from './columns';
import { checkDayOrder, settleCounts } from './conventions';
import {
  findTable,
  lacksCells,
  withHeader,
  type Header,
  type Table,
  type Wanted,
} from './findTable';
import { readByFormat } from './formats';
import type { Importer } from './Importer';
import { chooseColumn, type Labels } from './labels';
import type { Sheet } from './Sheet';

export type Layout<Field extends string> = Pick<
  Importer<Field>,
  'kind' | 'columns' | 'labels' | 'required' | 'counts'
>;

export interface SheetOptions {
  map?: readonly string[];
  encoding?: string;
}

export async function readSheet<Field extends string>(
  bytes: Buffer,
  layout: Layout<Field>,
  options: SheetOptions = {},
): Promise<Sheet<Field>> {
  const table = await readTable(bytes, layout, options);
  checkHeader(table.header, layout, readMapping(layout.columns, options.map ?? []));
  checkHasRows(table);
  return toSheet(table, layout);
}

/** The table that fits best, whether or not its header has all that an import needs. */
export async function readTable<Field extends string>(
  bytes: Buffer,
  layout: Layout<Field>,
  { map = [], encoding }: SheetOptions,
): Promise<Table<Field>> {
  const mapping = readMapping(layout.columns, map);
  const wanted: Wanted<Field> = {
    locate: (cells) => locateFields(cells, layout.columns, mapping),
    fits: (header) => !missingGroup(header, layout),
  };
  const table = readByFormat(layout.kind, bytes, encoding);
  return table ? withHeader(table, wanted) : findTable(bytes, wanted, encoding);
}

export function checkHasRows<Field>({ rows, header }: Table<Field>): void {
  if (rows.at(-1) !== header.row) return;
  const message = say(
    'The file has a header and no rows.',
    'El archivo tiene encabezados y ninguna fila.',
  );
  throw invalid(message, 'unreadable_file');
}

export function headersOf<Field>({ row }: Header<Field>): string[] {
  return row.cells.map((cell) => String(cell).trim());
}

export function toSheet<Field extends string>(
  table: Table<Field>,
  layout: Layout<Field>,
): Sheet<Field> {
  const sheet = sheetOf(table, layout.labels);
  checkDayOrder(sheet);
  for (const field of layout.counts ?? []) settleCounts(sheet, field);
  return sheet;
}

function sheetOf<Field extends string>(table: Table<Field>, labels: Labels<Field>): Sheet<Field> {
  const { header, warnings } = table;
  const body = table.rows.filter((row) => row.number > header.row.number);
  const allHeaders = headersOf(header);
  const surplus = allHeaders.flatMap((name, place) => (isSurplusHeader(name) ? place : []));
  const taken = [...header.places.values(), surplus].flat();
  return {
    headers: pick(header, allHeaders),
    labels,
    allHeaders,
    unread: allHeaders.filter(
      (name, place) => name !== '' && !isNoteHeader(name) && !taken.includes(place),
    ),
    records: body.map((row) => ({
      row: row.number,
      cells: pick(header, row.cells),
      fault: faultOf(row, table) ?? surplusFault(row, surplus) ?? formulaFault(row, header),
    })),
    hidesRows: table.hidesRows,
    latestDay: table.latestDay,
    warnings,
  };
}

function checkHeader<Field extends string>(
  header: Header<Field>,
  layout: Layout<Field>,
  mapping: Map<Field, string>,
): void {
  const found = header.row.cells.join(', ').slice(0, 400);
  const { labels } = layout;
  const refuse = (english: string, spanish: string): Refusal =>
    invalid(
      say(`${english} Row ${header.row.number} has: ${found}.`, spanish),
      'unrecognised_columns',
    );
  for (const [field, name] of mapping) {
    if (!name || header.places.has(field)) continue;
    const spanish = `La columna "${name}" no está en el archivo o ya se usa para otro dato. ${chooseColumn(labels[field])}.`;
    throw refuse(`No column is headed "${name}".`, spanish);
  }
  const group = missingGroup(header, layout);
  if (group) {
    throw refuse(
      `No column for ${group.join(' or ')}: name it with --map ${group[0]}=Header.`,
      `Falta un dato obligatorio. ${chooseColumn(...group.map((field) => labels[field]))}.`,
    );
  }
  for (const [field, places] of header.places) {
    if (places.length === 1) continue;
    const names = places.map((place) => header.row.cells[place] ?? '');
    throw refuse(
      `Several columns could be ${field}: choose with --map ${field}=Header.`,
      howToChoose(labels[field], names),
    );
  }
}

/** A column is chosen by its header, so two that share one cannot be told apart. */
function howToChoose(label: string, headers: readonly Cell[]): string {
  return new Set(headers.map(headerKey)).size > 1
    ? `Hay varias columnas posibles. ${chooseColumn(label)}.`
    : `Hay varias columnas "${headers[0]}". Dejá ese encabezado solo en la de «${label}».`;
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
  if (row.fault) return row.fault;
  const width = header.row.cells.length;
  if (header.row.cells.every((cell, place) => cell === row.cells[place])) {
    return say('The row repeats the header.', 'La fila repite los encabezados.');
  }
  const spills = !isBlank({ cells: row.cells.slice(width) });
  if (!isText || !(spills || lacksCells(row, header))) return undefined;
  return say(
    `The row has ${row.cells.length} cells and the header has ${width}.`,
    `La fila tiene ${row.cells.length} celdas y la de encabezados tiene ${width}.`,
  );
}

/** A rejected row that comes back with its surplus cells still has the others out of place. */
function surplusFault({ cells }: Row, places: readonly number[]): string | undefined {
  if (places.every((place) => (cells[place] ?? '') === '')) return undefined;
  return say(
    'The row has a surplus cell. Move each value to its column.',
    'La fila tiene una celda de más. Pasá cada dato a su columna.',
  );
}

/** A failed lookup is not an empty cell, which means no limit, no tax or "no". */
function formulaFault<Field>({ cells }: Row, header: Header<Field>): string | undefined {
  for (const [place = 0] of header.places.values()) {
    const cell = cells[place];
    if (!isFormulaError(cell)) continue;
    const problem =
      cell === NOT_CALCULATED
        ? say(
            'a formula with no value: open the workbook and save it again',
            'una fórmula sin calcular: abrí la planilla y guardala de nuevo',
          )
        : say(`the error ${cell}`, `el error ${cell}`);
    return say(
      `The cell under "${header.row.cells[place]}" has ${problem}.`,
      `La celda de "${header.row.cells[place]}" tiene ${problem}.`,
    );
  }
  return undefined;
}
