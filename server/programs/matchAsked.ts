import type { AskedLine } from '../../src/core/contract/programOrders';
import type { Pharmacy } from '../accounts/caller';
import { linkKey } from '../catalogue/marks/linkKey';
import { linkedProducts } from '../catalogue/marks/links';
import { byCode, findCodes, matchAnyCodes } from '../catalogue/matchCodes';
import { LEAST_SURE_DIGITS, shortCodeOf } from '../orderFiles/matchLines';
import type { Db } from '../platform/database/Database';
import type { MatchedLine } from './tables';

const MAX_CANDIDATES = 10;

/**
 * Gives each line the products that its code names. The pharmacy's own link comes first, then a
 * product id or barcode, the distributor's code, and last a troquel or an Alfabeta number.
 */
export async function matchAsked(
  db: Db,
  pharmacy: Pharmacy,
  lines: readonly AskedLine[],
): Promise<MatchedLine[]> {
  const codes = lines.flatMap(({ code, scheme }) => (scheme ? [] : code.trim()));
  const linked = await linkedProducts(db, pharmacy, codes);
  const byAnyCode = await matchAnyCodes(db, codes);
  const sure = lines.map((line) => {
    if (line.scheme) return { ...line, productIds: [] };
    const link = linked.get(linkKey(line.code));
    return { ...line, productIds: link ? [link] : byAnyCode(line.code.trim()) };
  });
  const byShortCode = await matchShortCodes(
    db,
    sure.filter(({ productIds }) => productIds.length === 0),
  );
  return sure.map((line) => {
    const productIds = line.productIds.length > 0 ? line.productIds : byShortCode(line);
    return { ...line, productIds: productIds.slice(0, MAX_CANDIDATES) };
  });
}

async function matchShortCodes(
  db: Db,
  lines: readonly AskedLine[],
): Promise<(line: AskedLine) => number[]> {
  const codes = lines.flatMap((line) => trustedShortCode(line) ?? []);
  const found = byCode(await findCodes(db, codes, ['troquel', 'alfabeta']));
  return (line) => {
    const matches = found.get(trustedShortCode(line) ?? '') ?? [];
    const inScheme = matches.filter(({ scheme }) => scheme === (line.scheme ?? scheme));
    return [...new Set(inScheme.map(({ id }) => id))];
  };
}

/** Nobody reviews a program's order, so a number of few digits counts only with its scheme. */
function trustedShortCode({ code, scheme }: AskedLine): string | undefined {
  const short = shortCodeOf(code.trim());
  return scheme || (short?.length ?? 0) >= LEAST_SURE_DIGITS ? short : undefined;
}
