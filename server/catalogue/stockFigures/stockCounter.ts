import type { Db } from '../../platform/database/Database';
import { NO_ROW } from '../../platform/imports/Changes';
import { stockDifferences, type ProductChanges } from '../import/productChanges';
import { changedFields } from '../import/Staging';
import { lastPublishedId } from '../published';
import { salesSince } from './salesSince';
import { stockAfter, type Figures, type Stock } from './stockAfter';
import type { StockFile } from './StockFile';

export interface Counting {
  changes: ProductChanges;
  /** Whether a product list has counted this row's product already, for its other fields. */
  isCounted?(row: number): boolean;
}

/** Returns a function that counts what a figure does to a product, once its sales are taken from it. */
export async function stockCounter(
  db: Db,
  file: StockFile,
  { changes, isCounted }: Counting,
): Promise<(stored: Stock & { id: number }, given: Figures) => void> {
  const lastId = await lastPublishedId.read(db);
  const sales = await salesSince(db, file.moment);
  return (stored, given) => {
    const { id } = stored;
    if (id > lastId) return;
    const row = file.rowOf(id) ?? NO_ROW;
    const stock = stockAfter(given, stored, sales.get(id));
    const differs = Object.keys(changedFields(stored, stock)).length > 0;
    if (differs) changes.show(row, id, () => stockDifferences(stored, stock));
    if (isCounted?.(row) || (row === NO_ROW && !differs)) return;
    changes.count(differs ? 'changed' : 'unchanged');
  };
}
