import { batchesOf } from '../../platform/imports/batchesOf';
import { readWhole } from '../../platform/imports/cells';
import { Changes } from '../../platform/imports/Changes';
import type { Importer, ImportRun } from '../../platform/imports/Importer';
import { PRODUCT_COLUMNS, PRODUCT_LABELS, productFieldName } from '../import/columns';
import { reportChanges } from '../import/productChanges';
import { stageAndPublish } from '../import/stageAndPublish';
import type { Staging } from '../import/Staging';
import { markArrival, type Arrival } from './moment';
import { stageStock } from './stageStock';
import { noFigure, StockFile } from './StockFile';
import {
  KEY_COLUMNS,
  KEY_FIELDS,
  KEY_LABELS,
  productFinder,
  type KeyField,
} from '../import/productFinder';

type Field = KeyField | 'stock' | 'centre';

const MAX_STOCK = 1_000_000_000;

/** Sets the stock of the products that the file names. Only `--full` touches the others. */
export const stockImporter: Importer<Field, Arrival> = {
  kind: 'stock',
  refreshes: ['catalogue'],
  columns: {
    ...KEY_COLUMNS,
    stock: ['stock', 'existencia', 'existencias', 'disponible', 'cantidad'],
    centre: PRODUCT_COLUMNS.centre,
  },
  labels: { ...KEY_LABELS, stock: PRODUCT_LABELS.stock, centre: PRODUCT_LABELS.centre },
  required: [KEY_FIELDS, ['stock']],
  counts: ['stock'],
  takes: ['scheme', 'asOf', 'asOfChange', 'full'],
  takesTurnsWith: 'products',
  markArrival,
  async run(run) {
    const file = await readStock(run);
    if (run.options.dryRun) await stageAndCount(run, file);
    else
      await stageAndPublish(run.gateway, 'stock', (staging) => stageAndCount(run, file, staging));
  },
};

async function stageAndCount(
  run: ImportRun<Field>,
  file: StockFile,
  staging?: Staging,
): Promise<void> {
  const changes = new Changes<number>();
  await stageStock(run, file, { changes }, staging);
  run.tally.changes = await reportChanges(run.gateway.db, changes);
}

async function readStock(run: ImportRun<Field, Arrival>): Promise<StockFile> {
  const file = await StockFile.open(run);
  for await (const records of batchesOf(run.sheet.records)) {
    const productOf = await productFinder(run, records);
    run.tally.accept(records, (record) => {
      const id = productOf(record);
      const units = readWhole(record.cells.stock, productFieldName('stock'), MAX_STOCK);
      if (units === null) throw noFigure();
      file.add(id, record.row, file.readFigure(record.cells.centre, units));
    });
  }
  return file;
}
