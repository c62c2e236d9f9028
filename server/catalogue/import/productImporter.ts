import { setImmediate as breathe } from 'node:timers/promises';
import type { Importer, ImportRun } from '../../platform/imports/Importer';
import { invalid } from '../../platform/Refusal';
import { dayAt, parseDay } from '../../platform/time';
import { lastPublishedId } from '../published';
import { PRODUCT_COLUMNS, type ProductField } from './columns';
import { discardUnpublished, publish } from './publish';
import { keyColumnOf } from './readCodes';
import { productReader } from './readProducts';
import { planBatch, storeBatch, type Staging } from './stage';

/** The embedded database serves one transaction at a time, so a buyer waits for one batch at most. */
const BATCH_SIZE = 250;

export const productImporter: Importer<ProductField> = {
  kind: 'products',
  columns: PRODUCT_COLUMNS,
  required: [
    ['code', 'alfabeta', 'barcode'],
    ['name', 'price', 'stock'],
  ],
  counts: ['stock', 'minOrder', 'maxSales', 'packSize', 'packageUnits', 'monthlyCap'],
  takes: ['scheme', 'date'],
  async run(run) {
    const { db } = run.gateway;
    await discardUnpublished(db);
    try {
      const { day, lastId } = await stageAll(run);
      if (!run.options.dryRun) await publish(db, day, lastId, run.gateway.now());
    } finally {
      await discardUnpublished(db);
    }
  },
};

async function stageAll(run: ImportRun<ProductField>): Promise<Staging> {
  const { gateway, sheet, options, tally } = run;
  const keyColumn = keyColumnOf(sheet, options.scheme);
  const read = productReader(sheet, keyColumn, tally);
  const staging: Staging = {
    scheme: keyColumn.scheme,
    day: priceDay(run),
    tally,
    lastId: await lastPublishedId.read(gateway.db),
    changedBy: new Map(),
  };
  if (sheet.headers.price === undefined) {
    const row = sheet.records[0]?.row ?? 1;
    tally.warnOnce(row, 'No column was taken for the price: name one with --map price=Header');
  }
  for (let start = 0; start < sheet.records.length; start += BATCH_SIZE) {
    const records = sheet.records.slice(start, start + BATCH_SIZE);
    const batch = await planBatch(gateway.db, staging, read(records));
    if (!options.dryRun) await storeBatch(gateway.db, batch);
    await run.progress(start + records.length);
    await breathe();
  }
  return staging;
}

/** From `--date`, else from the price column's header (`PVP AL 01/07/2026`), else today. */
function priceDay({ gateway, sheet, options, tally }: ImportRun<ProductField>): string {
  const inHeader = /\d{1,2}[/.-]\d{1,2}[/.-]\d{4}|\d{4}-\d\d-\d\d/.exec(sheet.headers.price ?? '');
  const written = options.date ?? inHeader?.[0];
  const today = dayAt(gateway.now());
  const day = written ? parseDay(written) : today;
  if (!day) throw invalid(`"${written}" is not a day. Give the prices' day as --date YYYY-MM-DD.`);
  if (day <= today) return day;
  // Under a day yet to come, these prices would outrank every list imported until then.
  const row = sheet.records[0]?.row ?? 1;
  tally.warnOnce(row, `The list is dated ${day}, and its prices apply from today`);
  return today;
}
