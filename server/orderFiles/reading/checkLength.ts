import { MAX_FILE_LINES, MAX_NAMED_LINES } from '../../../src/core/rules/orderFile';
import { OrderFileError } from './OrderFileError';

/** Before it is read, a file may have this many lines over the limit. */
export const ROOM_FOR_TITLES = 31;

export function checkLength(lines: number): void {
  if (lines <= MAX_FILE_LINES) return;
  throw new OrderFileError(
    'The file has more than 5,000 lines.',
    'El archivo tiene más de 5.000 líneas. Dividilo en varios pedidos.',
  );
}

export function checkNamedLength(lines: number): void {
  if (lines <= MAX_NAMED_LINES) return;
  throw new OrderFileError(
    `The file has more than ${MAX_NAMED_LINES} lines with a name and no code.`,
    `Hay ${lines} líneas sin código, y buscamos por nombre hasta ${MAX_NAMED_LINES}. Dividí la lista, o usá códigos.`,
  );
}
