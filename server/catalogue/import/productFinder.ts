/** Finds the product that each row of an offers or stock file is about. */
import { toProductId } from '../../../src/core/rules/codes';
import { readCode } from '../../platform/imports/cells';
import type { ImportRun } from '../../platform/imports/Importer';
import type { Labels } from '../../platform/imports/labels';
import type { SheetRecord } from '../../platform/imports/Sheet';
import { RowFault, valueOrFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { PRODUCT_COLUMNS, PRODUCT_LABELS } from './columns';
import { keyColumnOf, readKey, type Code } from './readCodes';
import { byCode, findCodes, matchIdsAndBarcodes } from '../matchCodes';

const { code, alfabeta, barcode } = PRODUCT_COLUMNS;

export const KEY_COLUMNS = { code, alfabeta, barcode };
export const KEY_FIELDS = ['code', 'alfabeta', 'barcode'] as const;
export type KeyField = (typeof KEY_FIELDS)[number];

export const KEY_LABELS: Labels<KeyField> = {
  code: PRODUCT_LABELS.code,
  alfabeta: PRODUCT_LABELS.alfabeta,
  barcode: PRODUCT_LABELS.barcode,
};

/** Returns a function that gives the product id of any of these records, or throws why it has none. */
export async function productFinder(
  { gateway: { db }, sheet, options }: ImportRun<KeyField>,
  records: readonly SheetRecord<KeyField>[],
): Promise<(record: SheetRecord<KeyField>) => number> {
  const column = keyColumnOf(sheet, options.scheme);
  const keys = records.flatMap((record): Code[] => {
    const key = valueOrFault(() => readKey(record, column));
    return key instanceof RowFault ? [] : [key];
  });
  const codes = keys.map((key) => key.code);
  const inScheme = byCode(await findCodes(db, codes, [column.scheme]));
  // With no scheme named, a code column may also hold Botica's own ids, or barcodes.
  const isOpen = column.scheme === 'own';
  const byIdOrBarcode = await matchIdsAndBarcodes(
    db,
    isOpen ? codes.filter((one) => !inScheme.has(one)) : [],
  );
  return (record) => {
    const key = readKey(record, column);
    const [id, other] = inScheme.get(key.code)?.map((match) => match.id) ?? byIdOrBarcode(key.code);
    const written = readCode(record.cells[column.field]);
    const named = `${toProductId(key.code) ? 'id' : `${key.scheme} code`} ${written}`;
    if (id === undefined)
      throw new RowFault(
        say(`No product has the ${named}.`, `Ningún producto tiene el código ${written}.`),
      );
    if (other !== undefined)
      throw new RowFault(
        say(
          `Several products have the ${named}.`,
          `Hay varios productos con el código ${written}.`,
        ),
      );
    return id;
  };
}
