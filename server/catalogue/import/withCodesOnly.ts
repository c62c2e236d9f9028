import { flatMapInBatches } from '../../platform/imports/batchesOf';
import type { ImportRun } from '../../platform/imports/Importer';
import type { Arrival } from '../stockFigures/moment';
import type { ProductField } from './columns';

type Run = ImportRun<ProductField, Arrival>;

/** The columns that say how a product is sold, rather than what it is. */
const SALE_FIELDS = new Set<string>([
  'price',
  'tax',
  'stock',
  'centre',
  'minOrder',
  'maxSales',
  'packSize',
  'monthlyCap',
  'unmissableGroup',
  'isRetired',
] satisfies ProductField[]);

/** The import of a file's codes and descriptions alone. */
export async function withCodesOnly(run: Run): Promise<Run> {
  const { sheet } = run;
  const records = await flatMapInBatches(sheet.records, (record) => [
    { ...record, cells: described(record.cells) },
  ]);
  return { ...run, sheet: { ...sheet, headers: described(sheet.headers), records } };
}

function described<ByField extends object>(byField: ByField): ByField {
  return Object.fromEntries(
    Object.entries(byField).filter(([field]) => !SALE_FIELDS.has(field)),
  ) as ByField;
}
