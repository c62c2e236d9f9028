import { invalid } from '../Refusal';
import { say } from '../say';
import { headerKey } from './columns';

/** Headers that look like a limit on when, or for whom, a row holds. */
const CONDITION =
  /desde|hasta|fecha|vigen|venc|valid|inicio|client|kunnr|cuenta|cuit|farmacia|sucursal|grupo|zona/;

/** A price that holds from a day, or for one customer, must not go on sale at once to all. */
export function checkConditions(
  unread: readonly string[],
  ignored: readonly string[] = [],
  condition = CONDITION,
): void {
  const onPurpose = new Set(ignored.map(headerKey));
  const header = unread.find(
    (name) => condition.test(headerKey(name)) && !onPurpose.has(headerKey(name)),
  );
  if (header === undefined) return;
  throw invalid(
    say(
      `The column "${header}" looks like a condition, and is not read. Map it with --map, or leave it out with --ignore "${header}".`,
      `La columna "${header}" parece una condición, y no se lee. Elegila para un dato, o marcá que se ignora.`,
    ),
    'unread_condition',
  );
}
