import { toGtin } from '../../src/core/rules/codes';
import { productsOfCodes } from '../catalogue/productsOfCodes';
import type { Db } from '../platform/database/Database';
import { invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { groupBy } from '../platform/sums';
import type { OrderLine } from './tables';

type Named = Pick<OrderLine, 'productId' | 'barcode'>;

/** Returns a function that gives the product of these lines that an operator's code names, if one. */
export async function finderIn(
  db: Db,
  lines: readonly Named[],
  codes: readonly string[],
): Promise<(code: string) => number | undefined> {
  const productsOf = await productsOfCodes(db, codes);
  const present = new Set(lines.map((line) => line.productId));
  // A product's barcode may have changed since it was ordered.
  const byBarcode = groupBy(lines, ({ barcode }) => barcode && toGtin(barcode));
  return (code) => {
    const asOrdered = byBarcode.get(toGtin(code.trim()) ?? '') ?? [];
    const named = productsOf(code).filter((id) => present.has(id));
    const [id, other] = new Set(named.length > 0 ? named : asOrdered.map((line) => line.productId));
    if (other)
      throw invalid(
        say(
          `Several of these products have the code ${code}. Use the product's id.`,
          `Varios de estos productos tienen el código ${code}.`,
        ),
        'ambiguous_code',
      );
    return id;
  };
}
