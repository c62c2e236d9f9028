import { and, eq } from 'drizzle-orm';
import { getProduct, getProductImage } from '../../src/core/contract/productDetail';
import { searchProducts } from '../../src/core/contract/search';
import { only } from '../platform/database/sql';
import { route, type Route } from '../platform/http/route';
import { notFound } from '../platform/Refusal';
import { findProductId } from './findProduct';
import { productRows } from './productRows';
import { search } from './search/search';
import { productImages } from './tables';

export const catalogueRoutes: Route[] = [
  route(searchProducts, ({ db, caller: { pharmacy }, input, now }) =>
    search(db, { pharmacy, now }, input),
  ),

  route(getProduct, async ({ db, caller: { pharmacy }, input, now }) =>
    only(await productRows(db, { pharmacy, now }, [await findProductId(db, input.matnr)])),
  ),

  route(getProductImage, async ({ db, input: { matnr, posicion = 1 } }) => {
    const id = await findProductId(db, matnr);
    const [image] = await db
      .select()
      .from(productImages)
      .where(and(eq(productImages.productId, id), eq(productImages.position, posicion)));
    if (!image) throw notFound('El producto no tiene esa imagen.');
    const bytes = Buffer.from(image.base64, 'base64');
    return { fileName: `${id}-${posicion}`, contentType: image.contentType, bytes };
  }),
];
