/** The column that says which of a chain's pharmacies each row is for. */
import type { Row } from '../../../platform/files/rows';
import { readText } from '../../../platform/imports/cells';

const QUALIFIER = '(?:cod(?:igo)?|n(?:ro|o|um|umero)?|id|nom(?:bre)?)?';
/** Best first: beside a Sucursal, the Cliente is the chain. */
const HEADERS = [
  'sucursal(?:es)?|suc|sucur|local|filial|boca|tienda|sede|puntodeventa|pdv|branch|store',
  'farmacia|fcia|destino|destinatario',
  'cliente|cuenta|kunnr',
].map(
  (names) =>
    new RegExp(`^${QUALIFIER}(?:del?|dela)?(?:${names})(?:de)?(?:destino|entrega)?${QUALIFIER}$`),
);

const MAX_BRANCH_LENGTH = 80;

interface Parted {
  /** With those cells blank, so that a customer's number is never taken for a code or a quantity. */
  rows: Row[];
  /** By row. It is empty for a table with no such column. */
  branches: Map<number, string>;
}

export function takeBranches(keys: readonly string[], body: readonly Row[]): Parted {
  const isFilled = (place: number): boolean => body.some(({ cells }) => readText(cells[place]));
  const ranked = HEADERS.map((pattern) =>
    keys.flatMap((key, place) => (pattern.test(key) && isFilled(place) ? place : [])),
  );
  const best = ranked.find((places) => places.length > 0);
  if (!best) return { rows: [...body], branches: new Map() };
  const all = new Set(ranked.flat());
  const branchOf = ({ cells }: Row): string =>
    [...readText(best.map((place) => cells[place] ?? '').join(' '))]
      .slice(0, MAX_BRANCH_LENGTH)
      .join('');
  return {
    rows: body.map((row) => ({
      ...row,
      cells: row.cells.map((cell, place) => (all.has(place) ? '' : cell)),
    })),
    branches: new Map(body.map((row) => [row.number, branchOf(row)])),
  };
}
