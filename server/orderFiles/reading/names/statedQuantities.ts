/** Takes out of a named line the numbers that its own words call a quantity. */
import { LEAST_BOX_SIZE, quantityOf, type QuantityRead } from '../values';
import { kindOf, plain } from '../words';
import { isNaming, isNumber } from './namedLine';

interface Parted {
  stated: QuantityRead[];
  /** The rest, which describes the product. */
  name: string[];
}

/** A quantity, and how many words it takes. Those of a stock or a price give none. */
type Found = [length: number, quantity?: QuantityRead];

/** Unlike `stock` or `$`, these label a number that tells one product from another. */
const OF_THE_PRODUCT = /^(talle|fps|nro|numero)$/;

export function takeStated(words: readonly string[]): Parted {
  const parted: Parted = { stated: [], name: [] };
  for (let at = 0; at < words.length; at++) {
    const [length, quantity] = foundAt(words.slice(at), parted.name) ?? [0];
    if (length === 0) parted.name.push(words[at] ?? '');
    else at += length - 1;
    if (!quantity) continue;
    parted.stated.push(quantity);
    // The `x` of `amoxidal x 2 cajas` goes with the quantity.
    if (kindOf(parted.name.at(-1)) === 'times') parted.name.pop();
  }
  return parted;
}

/** The size of the box that a name gives: the 30 of `x 30`, or of `x 30 comp`. */
export function boxOf(name: readonly string[]): number | undefined {
  const at = name.findIndex((word, place) => isNumber(word) && kindOf(name[place - 1]) === 'times');
  return at < 0 ? undefined : Number(name[at]?.replace(',', '.'));
}

function foundAt(words: readonly string[], before: readonly string[]): Found | undefined {
  const [first = '', second = ''] = words;
  if (isNumber(first)) return countedAt(words, before);
  if (!isNumber(second)) return undefined;
  if (kindOf(first) === 'labels' && !OF_THE_PRODUCT.test(plain(first))) return [2];
  if (kindOf(first) !== 'asks') return undefined;
  const counted = kindOf(words[2]);
  if (counted === 'measure' || counted === 'form') return undefined;
  const hasWord = ['box', 'unit', 'dozen', 'bulk'].includes(counted ?? '');
  return hasWord ? [3, quantityOf(second + words[2])] : [2, quantityOf(second)];
}

function countedAt(words: readonly string[], before: readonly string[]): Found | undefined {
  const [number = '', word = '', ...after] = words;
  const kind = kindOf(word);
  const found: Found = [2, quantityOf(number + word)];
  if (kind === 'dozen') return found;
  if (!before.some(isNaming)) {
    // `30 comprimidos de ibuprofeno` and `2 tiras` count something other than boxes.
    if (kind === 'form' || kind === 'bulk') return [2, { fault: 'unclear' }];
    return kind === 'box' || kind === 'unit' ? found : undefined;
  }
  // The 50 of `losartan 50 caja x 30` does not count the word after it.
  const agrees = number === '1' || /s$|^(cj|u|un|ud|uni|unid)$/.test(plain(word));
  const isSized = kindOf(after[0]) === 'times' && isNumber(after[1]);
  const isSmall = Number(number) < LEAST_BOX_SIZE;
  if (!agrees) return undefined;
  if (kind === 'box') {
    const mayBeStrength = isSized && !isSmall && !before.some(isNumber);
    return mayBeStrength || (after.length === 1 && isNumber(after[0])) ? undefined : found;
  }
  if (kind !== 'unit' || after.length > 0) return undefined;
  // `30 unidades` is the box's size too, unless the name has given that already.
  if ((boxOf(before) ?? 0) >= LEAST_BOX_SIZE) return found;
  const isContainer = !/^u/i.test(word) && kindOf(before.at(-1)) !== 'times';
  return isContainer && isSmall ? found : undefined;
}
