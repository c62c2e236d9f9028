import { and, eq } from 'drizzle-orm';
import type { AdditionalData } from '../../src/core/contract/finding';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import type { Caller } from '../platform/http/route';
import { explainPrice } from './discounts/wording';
import { isLinkOf } from './marks/links';
import { favorites, productLinks } from './marks/tables';
import { productCodes, products } from './tables';

export async function additionalData(
  db: Db,
  { user, pharmacy }: Caller,
  id: number,
  now: Date,
): Promise<AdditionalData> {
  const product = only(await db.select().from(products).where(eq(products.id, id)));
  const codes = await db.select().from(productCodes).where(eq(productCodes.productId, id));
  const links = await db
    .select()
    .from(productLinks)
    .where(and(isLinkOf(pharmacy), eq(productLinks.productId, id)));
  const marked = await db.$count(
    favorites,
    and(eq(favorites.userId, user.id), eq(favorites.productId, id)),
  );
  return {
    ...product,
    codes: codes.filter(({ isAlias }) => !isAlias),
    linkedCodes: links.map((link) => link.code),
    isFavorite: marked > 0,
    priceExplained:
      product.pvp === null || product.isRetired
        ? undefined
        : await explainPrice(db, { pharmacy, now }, product),
  };
}
