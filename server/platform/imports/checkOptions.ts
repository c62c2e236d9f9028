import { toSnakeCase } from 'drizzle-orm/casing';
import type { ImportKind } from '../../../src/core/rules/staff';
import { invalid, type Refusal } from '../Refusal';
import { say } from '../say';
import type { Importer } from './Importer';
import { OPTION_LABELS } from './labels';
import type { ImportOptions } from './sentFile';

/** Each of their rows waits for its own Desde, so `wait` asks nothing more of them. */
const DATED_BY_ROW: readonly ImportKind[] = ['offers', 'discounts'];

/** An offer given `--date` would start at once, so an option that does nothing is refused. */
export function checkOptions(importer: Importer, options: ImportOptions): void {
  const { kind, takes = [] } = importer;
  for (const name of ['scheme', 'date', 'asOf', 'asOfChange', 'full', 'codesOnly'] as const) {
    const isGiven = options[name] !== undefined && options[name] !== false;
    if (isGiven && !takes.includes(name)) throw notTaken(kind, name);
  }
  if (!options.wait || importer.dayToWaitFor || DATED_BY_ROW.includes(kind)) return;
  if (kind !== 'stock') throw notTaken(kind, 'wait');
  throw invalid(
    say(
      'Stock cannot wait, as its figures would be stale by then. Import it without --wait.',
      'El stock no puede esperar: sus cifras estarían viejas para entonces.',
    ),
    'stock_cannot_wait',
  );
}

function notTaken(kind: ImportKind, name: keyof typeof OPTION_LABELS): Refusal {
  const english = `An import of ${kind} takes no --${toSnakeCase(name).replaceAll('_', '-')}.`;
  return invalid(say(english, `Esta importación no usa «${OPTION_LABELS[name]}».`));
}
