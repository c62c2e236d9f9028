import type { WaitingList } from '../../../../src/core/contract/operator/imports';
import { formatInteger } from '../../../../src/core/rules/format';
import { say } from '../../say';

/** A list's status, in the words that both the command and the console show. */
export function summaryOf(
  { status, outcome }: Pick<WaitingList, 'status' | 'outcome'>,
  failure: string | null,
): string {
  const { read = 0, imported = 0 } = outcome ?? {};
  return {
    waiting: say('Waiting for its day.', 'Espera su fecha.'),
    running: say('Being imported.', 'Se está aplicando.'),
    cancelled: say('Cancelled.', 'Cancelada.'),
    failed: say(`Failed: ${failure}`, `No se aplicó: ${failure}`),
    applied: say(
      `Applied: ${read} rows read, ${imported} imported, ${read - imported} rejected.`,
      `Aplicada. Filas guardadas: ${formatInteger(imported)}. Rechazadas: ${formatInteger(read - imported)}.`,
    ),
  }[status];
}
