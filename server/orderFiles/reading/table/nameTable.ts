/** A table with no codes, whose header names a product's column and a quantity's. */
import type { Row } from '../../../platform/files/rows';
import { readText } from '../../../platform/imports/cells';
import type { FileLine } from '../Reading';
import { shortened } from '../values';
import type { ColumnPlan } from './columns';
import { codeColumns, isDescriptionHeader, isQuantityHeader } from './header';
import { quantityColumns } from './quantityColumns';
import { readQuantity, type NamedRow, type RowShape } from './readRow';

const OF_THE_NAME = /^(presentacion|dosis|concentracion)$/;
const NEVER_A_CODE = /stock|existencia|precio/;

/** The plan whose `codes` are the columns of the name. `coded` are the guesses at a column of codes. */
export function planByName(
  keys: readonly string[],
  data: readonly Row[],
  coded: readonly ColumnPlan[],
): ColumnPlan | undefined {
  const described = keys.findIndex(isDescriptionHeader);
  const isNoCode = (key = ''): boolean =>
    isQuantityHeader(key) || OF_THE_NAME.test(key) || NEVER_A_CODE.test(key);
  if (described < 0 || codeColumns(keys).length > 0) return undefined;
  if (!coded.every(({ codes }) => codes.every(({ place }) => isNoCode(keys[place]))))
    return undefined;
  const others = keys.flatMap((key, place) => (OF_THE_NAME.test(key) ? place : []));
  const codes = [described, ...others].map((place) => ({ place }));
  const places = [...keys.keys()].filter((place) => !codes.some((code) => code.place === place));
  const [column, rival] = quantityColumns({ keys, data, places, codes }).filter(
    (one) => !one.isRuledOut,
  );
  return column && !column.isGuess && !rival ? { ...column, codes, isByName: true } : undefined;
}

export function byName(row: NamedRow, plan: ColumnPlan, shape: RowShape): FileLine {
  const { cells, line } = row;
  const written = plan.codes.map(({ place }) => readText(cells[place])).join(' ');
  const name = shortened(written);
  const unnamed: FileLine = { line: line.line, text: line.text, fault: 'noCode' };
  const isNamed = /\p{L}{3}/u.test(name) && !/^(sub)?total(es)?:?$/i.test(name);
  return isNamed ? { ...unnamed, named: { name, ...readQuantity(row, plan, shape) } } : unnamed;
}
