import { tokensOf } from '../../catalogue/search/words';
import type { FileLine } from '../reading/Reading';

/**
 * `10 enalapril` reads as ten boxes, until the product turns out to be of 10 mg. One box is the
 * least that a line can mean, so a 1 is never in doubt.
 */
export function unclearIfSize<Line extends FileLine>(
  line: Line,
  productNames: readonly string[],
): Line {
  const { named, quantity = 1 } = line;
  if (!named?.isBare || quantity === 1) return line;
  const timesIn = (text: string): number =>
    tokensOf(text).filter(({ word }) => word === String(quantity)).length;
  const isOfProduct = productNames.some((name) => timesIn(name) > timesIn(named.name));
  return isOfProduct
    ? { ...line, quantity: undefined, options: [quantity], fault: 'unclear' }
    : line;
}
