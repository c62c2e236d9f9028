/** The products that a pharmacy has chosen for the names in its lists. */
import { and, inArray, sql } from 'drizzle-orm';
import type { Pharmacy } from '../../accounts/caller';
import { tokensOf } from '../../catalogue/search/words';
import type { Db } from '../../platform/database/Database';
import { nameChoices } from '../tables';

/** `Ibuprofeno 400 x30` and `ibuprofeno 400 X 30` are one name. */
export function nameKey(name: string): string {
  return tokensOf(name)
    .map(({ word }) => word)
    .join(' ');
}

export async function rememberName(
  db: Db,
  kunnr: string,
  name: string,
  productId: number,
): Promise<void> {
  await db
    .insert(nameChoices)
    .values({ kunnr, name: nameKey(name), productId })
    .onConflictDoUpdate({ target: [nameChoices.kunnr, nameChoices.name], set: { productId } });
}

/** By `nameKey`. A branch has its head's choices, under its own. */
export async function rememberedProducts(
  db: Db,
  { kunnr, parentKunnr }: Pharmacy,
  names: readonly string[],
): Promise<Map<string, number>> {
  const rows = await db
    .select()
    .from(nameChoices)
    .where(
      and(
        inArray(nameChoices.kunnr, [kunnr, parentKunnr ?? kunnr]),
        inArray(nameChoices.name, [...new Set(names.map(nameKey))]),
      ),
    )
    .orderBy(sql`${nameChoices.kunnr} = ${kunnr}`);
  return new Map(rows.map(({ name, productId }) => [name, productId]));
}
