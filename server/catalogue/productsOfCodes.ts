import type { Db } from '../platform/database/Database';
import { invalid, notFound } from '../platform/Refusal';
import { say } from '../platform/say';
import { matchIdsAndBarcodes, matchOwnCodes } from './matchCodes';

/**
 * The products that each of the operator's codes may name: the distributor's own code first, and
 * otherwise a product id or a barcode.
 */
export async function productsOfCodes(
  db: Db,
  written: readonly string[],
): Promise<(code: string) => number[]> {
  const codes = written.map((code) => code.trim());
  const own = await matchOwnCodes(db, codes);
  const byIdOrBarcode = await matchIdsAndBarcodes(db, codes);
  return (code) => (own(code).length > 0 ? own(code) : byIdOrBarcode(code.trim()));
}

/** The product of a code that must name exactly one. */
export function oneProduct(code: string, [id, other]: readonly number[]): number {
  if (!id)
    throw notFound(
      say(`No product has the code ${code}.`, `Ningún producto tiene el código ${code}.`),
      'unknown_code',
    );
  if (other)
    throw invalid(
      say(`Several products have the code ${code}.`, `Varios productos tienen el código ${code}.`),
      'ambiguous_code',
    );
  return id;
}
