import { batchesOf } from '../../platform/imports/batchesOf';
import { Changes } from '../../platform/imports/Changes';
import type { Importer, ImportRun } from '../../platform/imports/Importer';
import { chooseColumn } from '../../platform/imports/labels';
import { say } from '../../platform/say';
import { dayAt } from '../../platform/time';
import { PriceGuard } from '../prices/PriceGuard';
import { lastPublishedId } from '../published';
import { markArrival, type Arrival } from '../stockFigures/moment';
import { stageStock } from '../stockFigures/stageStock';
import { PRODUCT_COLUMNS, PRODUCT_LABELS, type ProductField } from './columns';
import { collectStock, openListedStock } from './listedStock';
import { planBatch } from './planBatch';
import type { Planning } from './Planning';
import { dayToWaitFor, priceDay } from './priceDay';
import { listsAfter } from './priceLists';
import { reportChanges } from './productChanges';
import { keyColumnOf } from './readCodes';
import { productReader } from './readProducts';
import { stageAndPublish } from './stageAndPublish';
import type { Staging } from './Staging';
import { withCodesOnly } from './withCodesOnly';

/** The embedded database serves one transaction at a time, so a buyer waits for one batch at most. */
const BATCH_SIZE = 250;

export const productImporter: Importer<ProductField, Arrival> = {
  kind: 'products',
  refreshes: ['catalogue'],
  columns: PRODUCT_COLUMNS,
  labels: PRODUCT_LABELS,
  required: [
    ['code', 'alfabeta', 'barcode'],
    ['name', 'price', 'stock'],
  ],
  counts: ['stock', 'minOrder', 'maxSales', 'packSize', 'packageUnits', 'monthlyCap'],
  takes: ['scheme', 'date', 'asOf', 'asOfChange', 'full', 'codesOnly'],
  markArrival,
  dayToWaitFor,
  async run(given) {
    const run = given.options.codesOnly ? await withCodesOnly(given) : given;
    if (run.options.dryRun) await planAll(run);
    else await stageAndPublish(run.gateway, 'products', (staging) => planAll(run, staging));
  },
};

/** Accounts for every row, and stores what changes in `staging` if there is one. */
async function planAll(run: ImportRun<ProductField, Arrival>, staging?: Staging): Promise<void> {
  const { gateway, sheet, options, tally } = run;
  const keyColumn = keyColumnOf(sheet, options.scheme);
  const stock = await openListedStock(run);
  const read = await productReader(sheet, keyColumn, tally, stock);
  const planning = await startPlanning(run, keyColumn.scheme);
  if (sheet.headers.price === undefined && !options.codesOnly) {
    const row = sheet.records[0]?.row ?? 1;
    tally.warnOnce(
      row,
      say(
        'No column was taken for the price: name one with --map price=Header',
        `No se leen precios. ${chooseColumn(PRODUCT_LABELS.price)} si el archivo los tiene`,
      ),
    );
  }
  let done = 0;
  for await (const records of batchesOf(sheet.records, BATCH_SIZE)) {
    const drafts = read(records);
    const firstRows = drafts.filter((draft) => !draft.firstRow);
    const batch = await planBatch(gateway.db, planning, firstRows);
    if (stock) collectStock(stock, planning, drafts);
    await staging?.store(batch);
    await run.progress((done += records.length));
  }
  const { changes, plannedRows } = planning;
  const isCounted = (row: number): boolean => plannedRows.get(row)?.isCounted ?? false;
  if (stock) await stageStock(run, stock, { changes, isCounted }, staging);
  tally.changes = await reportChanges(gateway.db, changes);
  if (sheet.headers.price !== undefined) tally.prices = planning.guard.counts;
  if (staging) await planning.guard.stage(gateway.db, staging, planning.list, gateway.now());
}

async function startPlanning(run: ImportRun<ProductField>, scheme: string): Promise<Planning> {
  const { db, now } = run.gateway;
  const today = dayAt(now());
  const day = priceDay(run, today);
  return {
    scheme,
    // Another source's list has prices of its own, which must not reach a product by its barcode.
    joins: scheme === 'own' || scheme === 'alfabeta' || !!run.options.codesOnly,
    alfabetas: new Set(),
    guard: await PriceGuard.open(db, run.tally, day),
    calendar: { day, today, laterLists: await listsAfter(db, day, today) },
    list: { day, priced: [], unpriced: [] },
    tally: run.tally,
    changes: new Changes(),
    lastId: await lastPublishedId.read(db),
    rowOf: new Map(),
    plannedRows: new Map(),
  };
}
