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
  const warning = warningOf(day, today, run.options.wait);
  if (warning) run.tally.warnOnce(run.sheet.records[0]?.row ?? 1, warning);
  // Under a day yet to come, these prices would outrank every list imported until then.
  return day && day < today ? day : today;
}

export function dayToWaitFor(list: List, today: string): string | undefined {
  const day = listedDay(list, today);
  if (!day || day <= today) return undefined;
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

/** With `wait`, a list that is dated ahead gets here only for its dry run. */
function warningOf(day: string | undefined, today: string, wait?: boolean): string | undefined {
  if (wait && !day) {
    return say(
      'The list has no date to wait for, so its prices apply from today. Give one with --date',
      `La lista no tiene una fecha que esperar, y sus precios rigen desde hoy. Indicala en «${OPTION_LABELS.date}»`,
    );
  }
  if (wait || !day || day <= today) return undefined;
  return say(
    `The list is dated ${day}, and its prices apply from today`,
    `La lista tiene fecha del ${formatDate(day)}, y sus precios rigen desde hoy`,
  );
}

/** From `--date`, else from the price column's header (`PVP AL 01/07/2026`), else from its rows. */
function listedDay({ sheet, options }: List, today: string): string | undefined {
  const inHeader = /\d{1,2}[/.-]\d{1,2}[/.-]\d{4}|\d{4}-\d\d-\d\d/.exec(sheet.headers.price ?? '');
  // A row has the day of its price's last change, so only one still to come dates the whole list.
  const inRows = sheet.latestDay && sheet.latestDay > today ? sheet.latestDay : undefined;
  const written = options.date ?? inHeader?.[0] ?? inRows;
  if (!written) return undefined;
  const day = parseDay(written);
  if (day) return day;
  throw invalid(
    say(
      `"${written}" is not a day. Give the prices' day as --date YYYY-MM-DD.`,
      `"${written}" no es una fecha. Indicá la de la lista en «${OPTION_LABELS.date}».`,
    ),
  );
}
