import { sql } from 'drizzle-orm';
import { toGtin, toProductId } from '../../src/core/rules/codes';
import type { Pharmacy } from '../accounts/caller';
import { linkKey } from '../catalogue/marks/linkKey';
import { linkedProducts } from '../catalogue/marks/links';
import { byCode, findCodes, matchIdsAndBarcodes, matchOwnCodes } from '../catalogue/matchCodes';
import { products } from '../catalogue/tables';
import { fullName } from '../catalogue/toProductRow';
import type { Db } from '../platform/database/Database';
import { idList } from '../platform/database/sql';
import { compareNames, unclearIfInName } from './compareNames';
import type { FileLine } from './reading/Reading';
import type { DraftLine } from './tables';

const MAX_CANDIDATES = 30;
/** A number with fewer digits is as likely the pharmacy's own code, not yet linked. */
export const LEAST_SURE_DIGITS = 5;

/**
 * Gives each line the products that its code names. The pharmacy's own link comes first, then a
 * barcode or product id, then the distributor's code, a troquel or an Alfabeta number.
 */
export async function matchLines(
  db: Db,
  pharmacy: Pharmacy,
  lines: readonly FileLine[],
): Promise<DraftLine[]> {
  const codes = lines.flatMap((line) => line.code ?? []);
  const linked = await linkedProducts(db, pharmacy, codes);
  const byIdOrBarcode = await matchIdsAndBarcodes(db, codes);
  const byOwnCode = await matchOwnCodes(db, codes);
  const short = byCode(
    await findCodes(
      db,
      codes.flatMap((code) => shortCodeOf(code) ?? []),
      ['troquel', 'alfabeta'],
    ),
  );

  function sureProducts({ code = '', scheme }: FileLine): number[] {
    const link = linked.get(linkKey(code));
    if (link) return [link];
    const sure = scheme ? [] : byIdOrBarcode(code);
    // A distributor's code of ten digits may be another product's id, and then the buyer is asked.
    return sure.length > 0 && toProductId(code)
      ? [...new Set([...sure, ...byOwnCode(code)])]
      : sure;
  }

  function shortProducts({ code = '', scheme }: FileLine): number[] {
    const matches = short.get(shortCodeOf(code) ?? '') ?? [];
    const inScheme = matches.filter((match) => match.scheme === (scheme ?? match.scheme));
    return [...new Set([...(scheme ? [] : byOwnCode(code)), ...inScheme.map((match) => match.id)])];
  }

  const matched = lines.map((line) => {
    const sure = sureProducts(line);
    const productIds = (sure.length > 0 ? sure : shortProducts(line)).slice(0, MAX_CANDIDATES);
    return { line: { ...line, productIds }, isShort: sure.length === 0 };
  });
  const toCheck = matched.filter(({ line, isShort }) => isShort || !/\d/.test(line.code ?? ''));
  const names = await namesOf(
    db,
    toCheck.flatMap(({ line }) => line.productIds.slice(0, 1)),
  );
  return matched.map(({ line, isShort }) => {
    const name = line.productIds.length === 1 && names.get(line.productIds[0] ?? 0);
    if (!name) return line;
    if (!isShort) return unclearIfInName(line, name);
    return isDoubtful(line, name) ? { ...line, isUnconfirmed: true } : line;
  });
}

/** A short code has no check digit, and other lists use the same numbers. */
function isDoubtful({ code = '', scheme, description = '' }: FileLine, name: string): boolean {
  const verdict = compareNames(description, name);
  const isTooShort =
    !scheme &&
    !/\D/.test(shortCodeOf(code) ?? code) &&
    (shortCodeOf(code) ?? code).length < LEAST_SURE_DIGITS;
  return verdict === 'differ' || (verdict === 'unknown' && isTooShort);
}

/** Each product's name, followed by its drug. */
async function namesOf(db: Db, ids: readonly number[]): Promise<Map<number, string>> {
  if (ids.length === 0) return new Map();
  const { id, name, presentation, drug } = products;
  const rows = await db
    .select({ id, name, presentation, drug })
    .from(products)
    .where(sql`${id} = any(${idList(ids)})`);
  return new Map(rows.map((row) => [row.id, `${fullName(row)} ${row.drug}`]));
}

/** A troquel may be written `608871-1` or `608.871`, and one of eight digits may pass for an EAN-8. */
export function shortCodeOf(code: string): string | undefined {
  const digits = code.replace(/[.-]/g, '').replace(/^0+/, '');
  const isLong = toProductId(code) || (toGtin(code) && digits.length > 8);
  return /^\d{1,9}$/.test(digits) && !isLong ? digits : undefined;
}
