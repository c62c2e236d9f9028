import { sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { json, query } from '../../platform/database/sql';
import type { Pharmacy } from '../../platform/http/route';
import { readCode } from '../../platform/imports/cells';
import { invalid } from '../../platform/Refusal';
import { productLinks } from './tables';

/** Codes compare without case, and numbers without the leading zeros that a spreadsheet drops. */
export function linkKey(code: string): string {
  return readCode(code).replace(/^0+(?=\d+$)/, '');
}

export async function linkCode(
  db: Db,
  kunnr: string,
  written: string,
  productId: number,
): Promise<string> {
  const code = linkKey(written);
  // Many unrelated lines of a file carry a placeholder, so one must never name a product.
  if (/^(0?|N\/?A|S\/?[CN]|-+)$/.test(code))
    throw invalid('Escribí el código que usa tu farmacia.');
  await db
    .insert(productLinks)
    .values({ kunnr, code, productId })
    .onConflictDoUpdate({ target: [productLinks.kunnr, productLinks.code], set: { productId } });
  return code;
}

/** The linked product of each code, by its `linkKey`. A branch has its head's links under its own. */
export async function linkedProducts(
  db: Db,
  { kunnr, parentKunnr }: Pharmacy,
  codes: readonly string[],
): Promise<Map<string, number>> {
  const rows = await query<{ code: string; id: number }>(
    db,
    sql`select code, product_id as id from ${productLinks}
        where kunnr in ${[kunnr, parentKunnr ?? kunnr]}
          and code = any(array(select jsonb_array_elements_text(${json(codes.map(linkKey))})))
        order by kunnr = ${kunnr}`,
  );
  return new Map(rows.map(({ code, id }) => [code, id]));
}
