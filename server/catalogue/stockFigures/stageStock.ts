import { sql } from 'drizzle-orm';
import { formatInteger } from '../../../src/core/rules/format';
import type { Db } from '../../platform/database/Database';
import { idList, query } from '../../platform/database/sql';
import { batchesOf } from '../../platform/imports/batchesOf';
import type { ImportRun } from '../../platform/imports/Importer';
import { RowFault, valueOrFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import { sumOf } from '../../platform/sums';
import { changedFields, type Change, type Staging } from '../import/Staging';
import { FIRST_PRODUCT_ID, lastPublishedId } from '../published';
import { products } from '../tables';
import { productFinder, type KeyField } from '../import/productFinder';
import { stockAfter, type Stock } from './stockAfter';
import { stockCounter, type Counting } from './stockCounter';
import type { StockFile } from './StockFile';

/**
 * Stages the figures that differ from the stored ones, as if nothing had been sold since they were
 * true: `settleSales` corrects the few products that were. A dry run has no `staging`, and only reports.
 */
export async function stageStock(
  run: ImportRun<KeyField>,
  file: StockFile,
  counting: Counting,
  staging?: Staging,
): Promise<void> {
  const { gateway, tally } = run;
  // A file with no usable row changes nothing, even if it is said to be full.
  if (tally.report().imported === 0) return;
  if (file.isFull) await spareRejected(run, file);
  const count = await stockCounter(gateway.db, file, counting);
  let emptied = 0;
  for await (const ids of batchesOf(await idsCovered(gateway.db, file))) {
    const changes: Change[] = [];
    for (const stored of await storedStock(gateway.db, ids)) {
      const { id } = stored;
      const given = file.figuresOf(id, stored);
      if (given === undefined) continue;
      count(stored, given);
      const stock = stockAfter(given, stored);
      const row = file.rowOf(id);
      if (!row && unitsIn(stock) < unitsIn(stored)) emptied++;
      if (row && stored.centreStock && !stock.centreStock) {
        tally.warnOnce(
          row,
          say(
            'The product had stock by centre, and now all centres share one figure',
            'El producto tenía stock por centro, y ahora todos los centros comparten una cifra',
          ),
        );
      }
      changes.push({ id, fields: changedFields(stored, stock) });
    }
    await staging?.store({ changes });
  }
  if (emptied > 0)
    tally.warn(
      1,
      say(
        `Products that lose their stock, as the file lacks them: ${emptied}`,
        `Productos que quedan sin stock por no estar en el archivo: ${formatInteger(emptied)}`,
      ),
    );
  if (staging) staging.stockFile = file;
}

async function spareRejected(run: ImportRun<KeyField>, file: StockFile): Promise<void> {
  const rejected = run.sheet.records.filter(({ row }) => run.tally.isRejected(row));
  for await (const records of batchesOf(rejected)) {
    const productOf = await productFinder(run, records);
    for (const record of records) {
      const id = valueOrFault(() => productOf(record));
      if (!(id instanceof RowFault)) file.spare(id);
    }
  }
}

async function idsCovered(db: Db, file: StockFile): Promise<number[]> {
  const listed = file.listedIds();
  if (!file.isFull) return listed;
  const count = (await lastPublishedId.read(db)) - FIRST_PRODUCT_ID + 1;
  const published = Array.from({ length: count }, (_, index) => FIRST_PRODUCT_ID + index);
  return published.concat(listed.filter((id) => id >= FIRST_PRODUCT_ID + count));
}

function storedStock(db: Db, ids: readonly number[]): Promise<(Stock & { id: number })[]> {
  return query(
    db,
    sql`select id, stock, centre_stock as "centreStock" from ${products} where id = any(${idList(ids)})
      order by id`,
  );
}

function unitsIn({ stock, centreStock }: Stock): number {
  const figures = [stock ?? Infinity, ...Object.values(centreStock ?? {})];
  return sumOf(figures, (units) => Math.max(units, 0));
}
