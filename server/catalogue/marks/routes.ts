import { and, desc, eq, sql } from 'drizzle-orm';
import {
  addLink,
  listFavorites,
  listLinks,
  removeLink,
  setFavorite,
  type ProductLink,
} from '../../../src/core/contract/finding';
import { lockPharmacy } from '../../accounts/pharmacies';
import type { Db } from '../../platform/database/Database';
import { only, pageWindow } from '../../platform/database/sql';
import { route, type Route } from '../../platform/http/route';
import { notFound } from '../../platform/Refusal';
import { findProductId } from '../findProduct';
import { productRows } from '../productRows';
import type { Viewer } from '../Viewer';
import { products } from '../tables';
import { linkKey } from './linkKey';
import { checkUnused, isLinkOf, linkCode, linkedProducts } from './links';
import { favorites, productLinks } from './tables';

const PADDED_ID_LENGTH = 18;
const HEADS_CODE = 'Ese código es de la casa central, y se borra desde su cuenta.';

export const markRoutes: Route[] = [
  route(listFavorites, async ({ db, caller: { pharmacy, user }, input, now }) => {
    const { limit, offset } = pageWindow(input.pageSetting);
    const own = eq(favorites.userId, user.id);
    const rows = await db
      .select()
      .from(favorites)
      .where(own)
      .orderBy(desc(favorites.createdAt), favorites.productId)
      .limit(limit)
      .offset(offset);
    const ids = rows.map((row) => row.productId);
    return {
      rowList: await productRows(db, { pharmacy, now }, ids),
      totalRows: await db.$count(favorites, own),
    };
  }),

  route(setFavorite, async ({ db, caller: { user }, input, now }) => {
    const productId = await findProductId(db, input.idProduct);
    await (input.isFavorite
      ? db
          .insert(favorites)
          .values({ userId: user.id, productId, createdAt: now })
          .onConflictDoNothing()
      : db
          .delete(favorites)
          .where(and(eq(favorites.userId, user.id), eq(favorites.productId, productId))));
    return {};
  }),

  route(listLinks, async ({ db, caller: { pharmacy }, input, now }) => {
    const { limit, offset } = pageWindow(input);
    const typed = linkKey(input.searchText ?? '');
    const rows = await db
      .select({
        kunnr: productLinks.kunnr,
        code: productLinks.code,
        productId: productLinks.productId,
        total: sql<number>`count(*) over ()`,
      })
      .from(productLinks)
      .innerJoin(products, eq(products.id, productLinks.productId))
      .where(
        and(
          isLinkOf(pharmacy),
          sql`strpos(${productLinks.code} || ' ' || upper(${products.name}), ${typed}) > 0`,
        ),
      )
      .orderBy(productLinks.code)
      .limit(limit)
      .offset(offset);
    return {
      rowList: await toLinks(db, { pharmacy, now }, rows),
      totalRows: Number(rows[0]?.total ?? offset),
    };
  }),

  route(addLink, async ({ db, caller: { pharmacy }, input, now }) => {
    const productId = await findProductId(db, input.idProduct);
    const { kunnr } = pharmacy;
    const code = await db.transaction(async (tx) => {
      await lockPharmacy(tx, kunnr);
      if (input.ifUnused) await checkUnused(tx, pharmacy, input.idClientProduct, productId);
      return linkCode(tx, kunnr, input.idClientProduct, productId);
    });
    return only(await toLinks(db, { pharmacy, now }, [{ kunnr, code, productId }]));
  }),

  route(removeLink, async ({ db, caller: { pharmacy }, input }) => {
    const isIt = and(
      eq(productLinks.kunnr, pharmacy.kunnr),
      eq(productLinks.code, linkKey(input.idClientProduct)),
    );
    const removed = await db.delete(productLinks).where(isIt).returning();
    if (removed.length > 0) return {};
    const inherited = await linkedProducts(db, pharmacy, [input.idClientProduct]);
    throw notFound(inherited.size > 0 ? HEADS_CODE : 'Ese código no está asociado.');
  }),
];

async function toLinks(
  db: Db,
  viewer: Viewer,
  rows: readonly { kunnr: string; code: string; productId: number }[],
): Promise<ProductLink[]> {
  const found = await productRows(
    db,
    viewer,
    rows.map((row) => row.productId),
  );
  return found.map((product, index) => ({
    idClientProduct: rows[index]?.code ?? '',
    idProduct: product.id.padStart(PADDED_ID_LENGTH, '0'),
    kunnr: rows[index]?.kunnr ?? '',
    product,
  }));
}
