import { toGtin, toProductId } from '../../../src/core/rules/codes';
import { linkedProducts, linkKey } from '../../catalogue/marks/links';
import { byCode, findCodes, matchIdsAndBarcodes } from '../../catalogue/matchCodes';
import type { Db } from '../../platform/database/Database';
import type { Pharmacy } from '../../platform/http/route';
import type { FileLine } from './reading/Reading';
import type { DraftLine } from './tables';

const MAX_CANDIDATES = 30;

/**
 * Gives each line the products that its code names. The pharmacy's own link comes first, then a
 * barcode or product id, then a troquel or Alfabeta number.
 */
export async function matchLines(
  db: Db,
  pharmacy: Pharmacy,
  lines: readonly FileLine[],
): Promise<DraftLine[]> {
  const codes = lines.flatMap((line) => line.code ?? []);
  const linked = await linkedProducts(db, pharmacy, codes);
  const byIdOrBarcode = await matchIdsAndBarcodes(db, codes);
  const short = byCode(
    await findCodes(
      db,
      codes.flatMap((code) => shortCodeOf(code) ?? []),
      ['troquel', 'alfabeta'],
    ),
  );

  function productsOf({ code, scheme }: FileLine): number[] {
    if (!code) return [];
    const link = linked.get(linkKey(code));
    if (link) return [link];
    const sure = scheme ? [] : byIdOrBarcode(code);
    if (sure.length > 0) return sure;
    const matches = short.get(shortCodeOf(code) ?? '') ?? [];
    return [
      ...new Set(
        matches
          .filter((match) => match.scheme === (scheme ?? match.scheme))
          .map((match) => match.id),
      ),
    ];
  }

  return lines.map((line) => ({ ...line, productIds: productsOf(line).slice(0, MAX_CANDIDATES) }));
}

/** A troquel may be written `608871-1` or `608.871`, and one of eight digits may pass for an EAN-8. */
function shortCodeOf(code: string): string | undefined {
  const digits = code.replace(/[.-]/g, '').replace(/^0+/, '');
  const isLong = toProductId(code) || (toGtin(code) && digits.length > 8);
  return /^\d{1,9}$/.test(digits) && !isLong ? digits : undefined;
}
