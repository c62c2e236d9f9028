/** The day from which a list's prices hold. */
import { formatDate } from '../../../src/core/rules/format';
import type { ImportRun } from '../../platform/imports/Importer';
import { OPTION_LABELS } from '../../platform/imports/labels';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { parseDay } from '../../platform/time';
import { PRODUCT_LABELS, type ProductField } from './columns';

type List = Pick<ImportRun<ProductField>, 'sheet' | 'options'>;

/** The list's own day, or today for one that is dated ahead. */
export function priceDay(run: ImportRun<ProductField>, today: string): string {
  const day = listedDay(run, today);
  if (day <= today) return day;
  // With `wait`, this is only the dry run of a list that will apply on its day.
  if (!run.options.wait) {
    run.tally.warnOnce(
      run.sheet.records[0]?.row ?? 1,
      say(
        `The list is dated ${day}, and its prices apply from today`,
        `La lista tiene fecha del ${formatDate(day)}, y sus precios rigen desde hoy`,
      ),
    );
  }
  // Under a day yet to come, these prices would outrank every list imported until then.
  return today;
}

export function dayToWaitFor(list: List, today: string): string | undefined {
  const day = listedDay(list, today);
  if (day <= today) return undefined;
  const { stock } = list.sheet.headers;
  if (stock === undefined || list.options.codesOnly) return day;
  throw invalid(
    say(
      `Stock cannot wait, as the figures under "${stock}" would be stale by ${day}. Leave them out with --map stock=, and import them apart.`,
      `El stock no puede esperar: las cifras de "${stock}" estarían viejas el ${formatDate(day)}. Elegí «No se lee» en «${PRODUCT_LABELS.stock}», y cargalo aparte.`,
    ),
    'stock_cannot_wait',
  );
}

/** From `--date`, else from the price column's header (`PVP AL 01/07/2026`), else today. */
function listedDay({ sheet, options }: List, today: string): string {
  const inHeader = /\d{1,2}[/.-]\d{1,2}[/.-]\d{4}|\d{4}-\d\d-\d\d/.exec(sheet.headers.price ?? '');
  const written = options.date ?? inHeader?.[0];
  const day = written ? parseDay(written) : today;
  if (day) return day;
  throw invalid(
    say(
      `"${written}" is not a day. Give the prices' day as --date YYYY-MM-DD.`,
      `"${written}" no es una fecha. Indicá la de la lista en «${OPTION_LABELS.date}».`,
    ),
  );
}
