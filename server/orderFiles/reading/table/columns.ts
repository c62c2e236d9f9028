/** Finds which columns of a table hold the codes and the quantities. */
import type { Cell, Row } from '../../../platform/files/rows';
import { isChat } from '../chat';
import type { IsLinked } from '../Reading';
import { codeOf, isSureCode, isWordCode } from '../values';
import { codeColumns, isDescriptionHeader, keysOf, type CodeColumn } from './header';
import { isNumeric, quantityColumns, type QuantityColumn } from './quantityColumns';

/** One way to take a table. A row's code is in the first of `codes` that it fills. */
export interface ColumnPlan extends QuantityColumn {
  codes: CodeColumn[];
  description?: number;
  /** The table has no codes, and `codes` are the columns of the product's name. */
  isByName?: boolean;
}

type Mostly = (test: (cell?: Cell) => boolean) => number[];

const SAMPLE_ROWS = 200;
const MAX_CODE_GUESSES = 4;

/** The rows that could be products, as opposed to chat and titles. */
export function dataRows(body: readonly Row[], isLinked: IsLinked): Row[] {
  const isData = ({ cells }: Row): boolean =>
    cells.some((cell) => /\d/.test(String(cell))) &&
    (!isChat(cells.join(' · ')) || isWordCode(cells[0], isLinked));
  return body.filter(isData);
}

/** Every sensible way to take the rows. More than one means that the buyer has to say. */
export function planColumns(
  header: Row | undefined,
  data: readonly Row[],
  isLinked: IsLinked,
): ColumnPlan[] {
  const keys = keysOf(header);
  const sample = data.slice(0, SAMPLE_ROWS);
  const width = Math.max(0, ...data.map((row) => row.cells.length));
  const places = Array.from({ length: width }, (_, place) => place);
  const mostly: Mostly = (test) =>
    places.filter(
      (place) => sample.filter((row) => test(row.cells[place])).length * 2 >= sample.length,
    );

  const named = codeColumns(keys);
  const sure = mostly(isSureCode).map((place) => ({ place }));
  const unnamed = sure.filter(({ place }) => !named.some((column) => column.place === place));
  // Barcodes are known by sight, so they outrank a column that is only called "código".
  const found = sure.length > unnamed.length ? named : [...unnamed, ...named];
  const codeChoices =
    found.length > 0 ? [found] : guessCodes(mostly, isLinked).map((place) => [{ place }]);

  const described = keys.findIndex(isDescriptionHeader);
  const worded = mostly((cell) => /\p{L}{3}/u.test(String(cell ?? '')) && !isNumeric(cell));
  return codeChoices.flatMap((codes) => {
    const isFree = (place: number): boolean => !codes.some((code) => code.place === place);
    const description = described >= 0 ? described : worded.find(isFree);
    return quantityColumns({ keys, data, places: places.filter(isFree), codes }).map((column) => ({
      ...column,
      codes,
      description,
    }));
  });
}

/** Short codes have no check digit. They are told from quantities by not being one, if at all. */
function guessCodes(mostly: Mostly, isLinked: IsLinked): number[] {
  const coded = mostly((cell) => {
    const { code = '0', fault } = codeOf(cell);
    const isLinkedWord = isWordCode(cell, isLinked) && isLinked(code);
    return fault !== 'noCode' && (/^\S*\d\S*$/.test(code) || isLinkedWord);
  });
  const numeric = mostly((cell) => isNumeric(cell) && !/^0\d{3}/.test(String(cell)));
  const long = coded.filter((place) => !numeric.includes(place));
  return (long.length > 0 ? long : coded).slice(0, MAX_CODE_GUESSES);
}
