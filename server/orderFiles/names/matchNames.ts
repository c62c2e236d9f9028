/** Gives the lines that no code identified the products that their names find. */
import { productsById } from '../../catalogue/productRows';
import type { Viewer } from '../../catalogue/Viewer';
import type { Db } from '../../platform/database/Database';
import { isNamed, type NamedRead } from '../reading/Reading';
import type { DraftLine } from '../tables';
import { nameKey, rememberedProducts } from './choices';
import { unclearIfSize } from './unclearIfSize';
import { isClear, type Found, type NameSearch } from './nameSearch';

type NamedLine = DraftLine & { named: NamedRead };

/** From here on a number is a common strength or size, so it is unclear if any candidate has it. */
const LEAST_COMMON_SIZE = 5;

/** Only the lines that end up read by name keep their `named`. */
export async function matchNames(
  db: Db,
  viewer: Viewer,
  lines: readonly DraftLine[],
  search: NameSearch,
): Promise<DraftLine[]> {
  const names = lines.filter(mayBeNamed).map(({ named }) => named.name);
  if (names.length === 0) return lines.map(unnamed);
  const choices = await rememberedProducts(db, viewer.pharmacy, names);
  const products = await productsById(db, viewer, [...new Set(choices.values())]);
  const matched: DraftLine[] = [];
  for (const line of lines) {
    if (!mayBeNamed(line)) {
      matched.push(unnamed(line));
      continue;
    }
    const product = products.get(choices.get(nameKey(line.named.name)) ?? 0);
    const remembered = product && {
      ...unclearIfSize(asNamed(line), [product.productName]),
      productIds: [Number(product.id)],
      isRemembered: true,
    };
    matched.push(remembered ?? (await searched(line, search)));
  }
  return matched;
}

function mayBeNamed(line: DraftLine): line is NamedLine {
  return !!line.named && line.productIds.length === 0;
}

function unnamed(line: DraftLine): DraftLine {
  return line.named ? { ...line, named: undefined } : line;
}

async function searched(line: NamedLine, search: NameSearch): Promise<DraftLine> {
  const { name, spare } = line.named;
  // What passed for chat or for a code is a name only if the catalogue has that very word.
  const needsProof = line.isSkipped || !isNamed(line);
  if (needsProof && !search.mayTry()) return unnamed(line);
  const whole = await search.find(name);
  const found = spare && whole.total === 0 ? await search.find(spare.name) : whole;
  if (needsProof && !(found.isWholeName && (found.isExact || !line.isSkipped)))
    return unnamed(line);
  const read = spare ? withSpare(asNamed(line), spare.number, whole) : asNamed(line);
  const isCommon = (read.quantity ?? 0) >= LEAST_COMMON_SIZE;
  const telling = found.total === 1 || isCommon ? found.products : [];
  return {
    ...unclearIfSize(
      read,
      telling.map(({ productName }) => productName),
    ),
    productIds: found.products.map(({ id }) => Number(id)),
    isUnconfirmed: (found.total === 1 && (found !== whole || !isClear(found))) || undefined,
    found: { text: found.text, total: found.total },
  };
}

function asNamed(line: NamedLine): NamedLine {
  const { name, quantity, options, fault } = line.named;
  return {
    ...line,
    code: undefined,
    isSkipped: undefined,
    description: name,
    quantity,
    options,
    fault,
  };
}

/** A number that no product of that name has may be the quantity, so it is offered as one. */
function withSpare(line: NamedLine, number: number, whole: Found): NamedLine {
  const { quantity } = line;
  const isSmall = number < LEAST_COMMON_SIZE;
  if (whole.total > 0 && (quantity || !isSmall)) return line;
  // In `3 ibuprofeno 450` the 450 is a strength that is not sold, and no rival of the 3.
  if (quantity && (number >= 100 || number === quantity)) return line;
  const options = [...(quantity ? [quantity] : []), number];
  return { ...line, quantity: undefined, options, fault: 'unclear' };
}
