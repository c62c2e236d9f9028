/** Takes the one reading that a file allows, or says why there is none. */
import { LAYOUTS } from '../../../src/core/rules/orderLayouts';
import { groupBy } from '../../platform/sums';
import { AmbiguousFile, OrderFileError } from './OrderFileError';
import {
  countRead,
  isNamed,
  lacksQuantity,
  LINE_FAULTS,
  signatureOf,
  type Reading,
} from './Reading';

export interface Choice {
  /** Read it this way. */
  layout?: string;
  /** The user's usual layout, which settles a doubt and nothing else. */
  known?: string;
}

export function chooseReading(all: readonly Reading[], { layout, known }: Choice): Reading {
  const offered = usable(all.filter((reading) => !reading.isRuledOut));
  const name = (layout || known)?.trim().toUpperCase();
  const choices = layout ? all : offered.filter((reading) => !reading.isGuess);
  const named = choices.filter((reading) => reading.layout === name);
  const [chosen] = usable(named);
  if (chosen) return chosen;
  const [first] = offered;
  if (!first) throw nothingRead(all.find((reading) => !reading.isRuledOut));
  if (layout) throw unusableLayout(layout);
  const groups = groupBy(offered, signatureOf);
  // A reading that orders nothing can misread nothing, and the review asks for each line.
  if (groups.size === 1 && (!first.isGuess || countRead(first.lines) === 0)) return first;
  throw new AmbiguousFile([...groups.values()]);
}

export function nothingRead(reading?: Reading): OrderFileError {
  const first = reading?.lines.find((line) => /\d{5}/.test(line.text));
  const [english, spanish] = first?.fault ? LINE_FAULTS[first.fault] : [];
  return new OrderFileError(
    `No line has both a product code and a quantity.${first ? ` Line ${first.line}: ${english}` : ''}`,
    `Ninguna línea tiene un código de producto y una cantidad.${first ? ` Línea ${first.line}: ${spanish}` : ''}`,
  );
}

/** Those that order something. A list that only names its products stays, to be asked line by line. */
function usable(readings: readonly Reading[]): Reading[] {
  const namesProducts = ({ lines }: Reading): boolean => lines.some(lacksQuantity);
  const mayName = ({ lines, skipped }: Reading): boolean => [...lines, ...skipped].some(isNamed);
  const orders = ({ lines }: Reading): boolean => countRead(lines) > 0;
  if (!readings.some(orders)) return readings.filter((one) => namesProducts(one) || mayName(one));
  return readings.filter((one) => orders(one) || (one.layout === 'LIST' && namesProducts(one)));
}

function unusableLayout(name: string): OrderFileError {
  const names = LAYOUTS.map((layout) => layout.name).join(', ');
  return new OrderFileError(
    `The file cannot be read as "${name}". The layouts of text files are: ${names}.`,
    `El archivo no se puede leer con el formato «${name}».`,
  );
}
