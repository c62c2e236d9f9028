/** A product list's stock column, which follows the rules of a stock file. */
import type { ImportRun } from '../../platform/imports/Importer';
import { chooseColumn, OPTION_LABELS } from '../../platform/imports/labels';
import { RowFault } from '../../platform/imports/Tally';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import type { Arrival } from '../stockFigures/moment';
import { StockFile } from '../stockFigures/StockFile';
import { PRODUCT_LABELS, type ProductField } from './columns';
import type { Planning } from './Planning';
import type { ProductDraft } from './readProducts';

/** Undefined for a list with no stock column. */
export async function openListedStock(
  run: ImportRun<ProductField, Arrival>,
): Promise<StockFile | undefined> {
  if (run.sheet.headers.stock !== undefined) return StockFile.open(run);
  const { asOf, asOfChange, full } = run.options;
  if (asOf === undefined && asOfChange === undefined && !full) return undefined;
  throw invalid(
    say(
      '--as-of, --as-of-change and --full need a stock column: name it with --map stock=Header.',
      `«${OPTION_LABELS.asOf}» y «${OPTION_LABELS.full}» se aplican al stock. ${chooseColumn(PRODUCT_LABELS.stock)}.`,
    ),
  );
}

/** Call it once the drafts' batch has been planned, as that finds their products. */
export function collectStock(
  file: StockFile,
  { tally, plannedRows }: Planning,
  drafts: readonly ProductDraft[],
): void {
  for (const { row, firstRow = row, figure } of drafts) {
    if (!figure || tally.isRejected(row)) continue;
    const planned = plannedRows.get(firstRow);
    try {
      if (!planned)
        throw new RowFault(
          say(
            `The product's first row, ${firstRow}, was rejected.`,
            `Se rechazó la primera fila del producto, la ${firstRow}.`,
          ),
        );
      if (planned.isOlder) file.spare(planned.id);
      else file.add(planned.id, row, figure);
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      tally.reject(row, error.message);
    }
  }
}
