import { eq, sql, type SQL } from 'drizzle-orm';
import type { Pharmacy } from '../../accounts/caller';
import type { Db } from '../../platform/database/Database';
import { preparedQuery } from '../../platform/database/prepared';
import { only } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/Refusal';
import { products } from '../tables';
import { fullName } from '../toProductRow';
import { linkKey } from './linkKey';
import { productLinks } from './tables';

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

/** Refuses a code that already names another product, here or at the head. */
export async function checkUnused(
  db: Db,
  pharmacy: Pharmacy,
  written: string,
  productId: number,
): Promise<void> {
  const linked = (await linkedProducts(db, pharmacy, [written])).get(linkKey(written));
  if (linked === undefined || linked === productId) return;
  const product = only(await db.select().from(products).where(eq(products.id, linked)));
  const message = `El código ${linkKey(written)} ya está asociado a ${fullName(product)}.`;
  throw conflict(message, 'code_in_use');
}

/** The links that hold for a pharmacy: its own, and those of its head that it has not replaced. */
export function isLinkOf({ kunnr, parentKunnr }: Pharmacy): SQL {
  const own = eq(productLinks.kunnr, kunnr);
  if (!parentKunnr) return own;
  return sql`(${own} or (${productLinks.kunnr} = ${parentKunnr} and not exists (
    select from ${productLinks} as own where own.kunnr = ${kunnr} and own.code = ${productLinks.code})))`;
}

/** The pharmacy's own codes, as their `linkKey`. */
export async function ownCodesOf(db: Db, pharmacy: Pharmacy): Promise<Set<string>> {
  const rows = await db
    .select({ code: productLinks.code })
    .from(productLinks)
    .where(isLinkOf(pharmacy));
  return new Set(rows.map(({ code }) => code));
}

const selectLinked = preparedQuery<
  { code: string; id: number },
  { kunnr: string; head: string; codes: string[] }
>(
  'linked_products',
  { kunnr: 'text', head: 'text', codes: 'text[]' },
  ({ kunnr, head, codes }) => sql`select code, product_id as id from ${productLinks}
      where kunnr in (${kunnr}, ${head}) and code = any(${codes})
      order by kunnr = ${kunnr}`,
);

/** The linked product of each code, by its `linkKey`. A branch has its head's links under its own. */
export async function linkedProducts(
  db: Db,
  { kunnr, parentKunnr }: Pharmacy,
  codes: readonly string[],
): Promise<Map<string, number>> {
  const head = parentKunnr ?? kunnr;
  const rows = await selectLinked(db, { kunnr, head, codes: codes.map(linkKey) });
  return new Map(rows.map(({ code, id }) => [code, id]));
}
