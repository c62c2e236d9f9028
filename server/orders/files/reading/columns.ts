/** Finds which columns of a table hold the codes and the quantities. */
import type { Cell, Row } from '../../../platform/files/readWorkbook';
import { headerKey } from '../../../platform/imports/columns';
import type { Scheme } from './Reading';
import { codeOf, isSureCode, quantityOf } from './values';

export interface CodeColumn {
  place: number;
  scheme?: Scheme;
}

/** One way to take a table. A row's code is in the first of `codes` that it fills. */
export interface ColumnPlan {
  codes: CodeColumn[];
  quantity: number;
  description?: number;
  isGuess?: boolean;
}

/** Best first. */
const CODE_HEADERS: [RegExp, Scheme?][] = [
  [/^(cod(igo)?s?)?(de)?(barras?|ean(13)?|gtin(14)?|upc|barcode|cb)$/],
  [/^(cod(igo)?|nro|id)?(de)?(producto|articulo|material|interno|propio)?(code|sku|matnr)?$/],
  [/^(cod(igo)?|nro|n|no)?(de)?alfabeta$/, 'alfabeta'],
  [/^(cod(igo)?|nro|n|no)?(de)?troquel$/, 'troquel'],
];
const DESCRIPTION = /^(descrip.*|producto|articulo|nombre.*|detalle|medicamento)$/;
const QUANTITY =
  /^(cant(idad(es)?)?|unid(ades)?|uds?|u|qty|quantity|units)?(a?pedir|pedid[oa]s?|solicitad[oa]s?|faltantes?|total)?$/;
const NOT_QUANTITY =
  /precio|price|pvp|costo|importe|total|stock|existencia|min|max|desc|iva|linea|item|orden|^n(ro|o)?$/;

const MAX_TITLE_ROWS = 30;
const MAX_COLUMNS = 60;
const SAMPLE_ROWS = 200;

export function findHeader(rows: readonly Row[]): Row | undefined {
  const scored = rows.slice(0, MAX_TITLE_ROWS).map((row) => {
    const keys = keysOf(row);
    const isData = keys.some((key) => /\d{10}/.test(key));
    const parts = [codeColumns(keys).length > 0, keys.some(isQuantityHeader)];
    // A title such as `Pedido;1234` has a value where a header has only names.
    const hasValue = keys.some((key) => /^\d+$/.test(key));
    const isTitle = keys.filter(Boolean).length < 2;
    return { row, score: isData || hasValue || isTitle ? 0 : parts.filter(Boolean).length };
  });
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.row;
}

/** Every sensible way to take the rows. More than one means that the buyer has to say. */
export function planColumns(header: Row | undefined, body: readonly Row[]): ColumnPlan[] {
  const keys = header ? keysOf(header) : [];
  const sample = body
    .filter((row) => row.cells.some((cell) => /\d/.test(String(cell))))
    .slice(0, SAMPLE_ROWS);
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...sample.map((row) => row.cells.length)));
  const places = Array.from({ length: width }, (_, place) => place);
  const mostly = (test: (cell?: Cell) => boolean): number[] =>
    places.filter(
      (place) => sample.filter((row) => test(row.cells[place])).length * 2 >= sample.length,
    );

  const named = codeColumns(keys);
  const sure = mostly(isSureCode).map((place) => ({ place }));
  const unnamed = sure.filter(({ place }) => !named.some((column) => column.place === place));
  // Barcodes are known by sight, so they outrank a column that is only called "código".
  const found = sure.length > unnamed.length ? named : [...unnamed, ...named];
  const codeChoices = found.length > 0 ? [found] : guessCodes(mostly).map((place) => [{ place }]);

  const namedQuantities = keys.flatMap((key, place) => (isQuantityHeader(key) ? [place] : []));
  const numeric = mostly(isNumeric).filter((place) => !NOT_QUANTITY.test(keys[place] ?? ''));
  const quantities = namedQuantities.length > 0 ? namedQuantities : numeric;
  const isGuess = !!header && namedQuantities.length === 0;
  const described = keys.findIndex((key) => DESCRIPTION.test(key));
  const description =
    described >= 0 ? described : mostly((cell) => /\p{L}{3}/u.test(String(cell ?? '')))[0];
  return codeChoices.flatMap((codes) =>
    quantities
      .filter((quantity) => !codes.some(({ place }) => place === quantity))
      .map((quantity) => ({ codes, quantity, description, isGuess })),
  );
}

/** Short codes have no check digit. They are told from quantities by not being one, if at all. */
function guessCodes(mostly: (test: (cell?: Cell) => boolean) => number[]): number[] {
  const coded = mostly(
    (cell) => codeOf(cell).fault !== 'noCode' && /^\S*\d\S*$/.test(codeOf(cell).code ?? '0'),
  );
  const numeric = mostly(isNumeric);
  const long = coded.filter((place) => !numeric.includes(place));
  return long.length > 0 ? long : coded;
}

/** A quantity, or a bad attempt at one, as opposed to a word or a code. */
function isNumeric(cell?: Cell): boolean {
  const { fault } = quantityOf(cell);
  return !fault || fault === 'notPositive' || fault === 'unclear';
}

function codeColumns(keys: readonly string[]): CodeColumn[] {
  return CODE_HEADERS.flatMap(([pattern, scheme]) =>
    keys.flatMap((key, place) =>
      key && pattern.test(key) && !DESCRIPTION.test(key) ? [{ place, scheme }] : [],
    ),
  );
}

function isQuantityHeader(key: string): boolean {
  return key !== '' && key !== 'total' && QUANTITY.test(key);
}

function keysOf({ cells }: Row): string[] {
  return cells.slice(0, MAX_COLUMNS).map((cell) => headerKey(String(cell).slice(0, 80)));
}
