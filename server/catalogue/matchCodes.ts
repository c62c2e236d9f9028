import { sql } from 'drizzle-orm';
import { toGtin, toProductId } from '../../src/core/rules/codes';
import type { Db } from '../platform/database/Database';
import { idList, json, query } from '../platform/database/sql';
import { isPublished } from './published';
import { productCodes, products } from './tables';

export interface CodeMatch {
  code: string;
  scheme: string;
  id: number;
}

/** The products that each product id or barcode names, in two statements however many they are. */
export async function matchIdsAndBarcodes(
  db: Db,
  codes: readonly string[],
): Promise<(code: string) => number[]> {
  const ids = codes.flatMap((code) => toProductId(code) ?? []);
  const existing = await existingIds(db, ids);
  const gtins = codes.flatMap((code) => toGtin(code) ?? []);
  const byGtin = byCode(await findCodes(db, gtins, ['gtin']));
  return (code) => {
    const id = toProductId(code);
    if (id) return existing.has(id) ? [id] : [];
    return byGtin.get(toGtin(code) ?? '')?.map((match) => match.id) ?? [];
  };
}

async function existingIds(db: Db, ids: readonly number[]): Promise<Set<number>> {
  if (ids.length === 0) return new Set();
  const known = await query<{ id: number }>(
    db,
    sql`select id from ${products} where id = any(${idList(ids)}) and ${isPublished(products.id)}`,
  );
  return new Set(known.map((row) => row.id));
}

export async function findCodes(
  db: Db,
  codes: readonly string[],
  schemes: readonly string[],
): Promise<CodeMatch[]> {
  if (codes.length === 0) return [];
  return query<CodeMatch>(
    db,
    sql`select code, scheme, product_id as id from ${productCodes}
        where code = any(array(select jsonb_array_elements_text(${json(codes)})))
          and scheme in ${schemes} and ${isPublished(productCodes.productId)}
        order by product_id`,
  );
}

export function byCode(matches: readonly CodeMatch[]): Map<string, CodeMatch[]> {
  const groups = new Map<string, CodeMatch[]>();
  for (const match of matches) {
    if (!groups.get(match.code)?.push(match)) groups.set(match.code, [match]);
  }
  return groups;
}
