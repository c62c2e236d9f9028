/** From a reading to a draft's lines: each with its branch, and the products that it names. */
import type { Pharmacy } from '../accounts/caller';
import type { Viewer } from '../catalogue/Viewer';
import type { Db } from '../platform/database/Database';
import { invalid } from '../platform/Refusal';
import { placeLines, type PlacedLine } from './branches/placeLines';
import { matchLines } from './matchLines';
import { matchNames } from './names/matchNames';
import { nameSearch } from './names/nameSearch';
import { nothingRead } from './reading/chooseReading';
import { countRead, lacksQuantity, type Reading } from './reading/Reading';
import type { DraftLine } from './tables';

const NO_NAME = 'Tampoco encontramos ningún producto por su nombre.';

/** In the file's order, skipped ones included. `own` are the pharmacies that the file may be for. */
export function placedLinesOf(
  reading: Reading,
  pharmacy: Pharmacy,
  own: readonly Pharmacy[],
): PlacedLine[] {
  const skipped = reading.skipped.map((line) => ({ ...line, isSkipped: true }));
  const lines = [...reading.lines, ...skipped].sort((a, b) => a.line - b.line);
  return placeLines(lines, pharmacy, own);
}

/** Each line is matched with the codes and the remembered names of its own branch. */
export async function identifyLines(
  db: Db,
  viewer: Viewer,
  lines: readonly PlacedLine[],
  own: readonly Pharmacy[],
): Promise<DraftLine[]> {
  const search = nameSearch(db, viewer);
  const matched: DraftLine[] = [];
  for (const kunnr of new Set(lines.map((line) => line.kunnr))) {
    const pharmacy = own.find((one) => one.kunnr === kunnr) ?? viewer.pharmacy;
    const part = lines.filter((line) => line.kunnr === kunnr);
    const coded = await matchLines(db, pharmacy, part);
    for (const line of await matchNames(db, { ...viewer, pharmacy }, coded, search))
      matched.push(line);
  }
  return matched.sort((a, b) => a.line - b.line);
}

/** Any text reads as names, so one in which no product was found must not replace the draft. */
export function checkIsOrder(reading: Reading, lines: readonly DraftLine[]): void {
  const hasCodes = countRead(reading.lines) > 0 || reading.lines.some(lacksQuantity);
  if (hasCodes || lines.some(({ productIds }) => productIds.length > 0)) return;
  throw invalid(`${nothingRead(reading).spanish} ${NO_NAME}`, 'unreadable_file');
}
