import { sql } from 'drizzle-orm';
import { toGtin, toProductId } from '../../src/core/rules/codes';
import type { Db } from '../platform/database/Database';
import { preparedQuery } from '../platform/database/prepared';
import { idList, query } from '../platform/database/sql';
import { groupBy } from '../platform/sums';
import { isPublished } from './published';
import { productCodes, products } from './tables';

interface CodeMatch {
  code: string;
  scheme: string;
  id: number;
}

type Matcher = (code: string) => number[];

/** The products that each product id or barcode names, in two statements however many they are. */
export async function matchIdsAndBarcodes(db: Db, codes: readonly string[]): Promise<Matcher> {
  const ids = codes.flatMap((code) => toProductId(code) ?? []);
  const existing = await resolveIds(db, ids);
  const gtins = codes.flatMap((code) => toGtin(code) ?? []);
  const byGtin = byCode(await findCodes(db, gtins, ['gtin']));
  return (code) => {
    const id = toProductId(code);
    if (id) return [existing.get(id) ?? []].flat();
    return byGtin.get(toGtin(code) ?? '')?.map((match) => match.id) ?? [];
  };
}

/** The products that each of the distributor's own codes names. */
export async function matchOwnCodes(db: Db, codes: readonly string[]): Promise<Matcher> {
  // Imports store a code in capitals.
  const asStored = (code: string): string => code.trim().toUpperCase();
  const found = byCode(await findCodes(db, codes.map(asStored), ['own']));
  return (code) => found.get(asStored(code))?.map(({ id }) => id) ?? [];
}

/** A buyer's codes. Programs send back the ids that they were given, so an id comes first. */
export async function matchAnyCodes(db: Db, codes: readonly string[]): Promise<Matcher> {
  const sure = await matchIdsAndBarcodes(db, codes);
  const own = await matchOwnCodes(
    db,
    codes.filter((code) => sure(code).length === 0),
  );
  return (code) => (sure(code).length > 0 ? sure(code) : own(code));
}

/** The product that each id names: a merged duplicate's names the one that it joined. */
export async function resolveIds(db: Db, ids: readonly number[]): Promise<Map<number, number>> {
  if (ids.length === 0) return new Map();
  const known = await query<{ id: number; named: number }>(
    db,
    sql`select id, coalesce(merged_into, id) as named from ${products} where id = any(${idList(ids)}) and ${isPublished(products.id)}`,
  );
  return new Map(known.map(({ id, named }) => [id, named]));
}

const selectCodes = preparedQuery<
  CodeMatch & { isAlias: boolean },
  { codes: readonly string[]; schemes: readonly string[] | null }
>(
  'product_codes',
  { codes: 'text[]', schemes: 'text[]' },
  ({
    codes,
    schemes,
  }) => sql`select code, scheme, product_id as id, is_alias as "isAlias" from ${productCodes}
      where code = any(${codes})
        and coalesce(scheme = any(${schemes}), scheme <> 'gtin') and ${isPublished(productCodes.productId)}
      order by product_id`,
);

/** Without `schemes`, of any but barcodes. An alias yields to a product that has the code as its main one. */
export async function findCodes(
  db: Db,
  codes: readonly string[],
  schemes?: readonly string[],
): Promise<CodeMatch[]> {
  if (codes.length === 0) return [];
  const matches = await selectCodes(db, { codes, schemes: schemes ?? null });
  const nameOf = ({ scheme, code }: CodeMatch): string => `${scheme} ${code}`;
  const owned = new Set(matches.filter(({ isAlias }) => !isAlias).map(nameOf));
  return matches.filter((match) => !match.isAlias || !owned.has(nameOf(match)));
}

export function byCode(matches: readonly CodeMatch[]): Map<string, CodeMatch[]> {
  return groupBy(matches, ({ code }) => code);
}
