/** The operator's call that gives a product its pictures. */
import { and, eq, gte } from 'drizzle-orm';
import { setProductImage } from '../../src/core/contract/operator/products';
import { imageTypeOf } from '../platform/files/imageType';
import { fileOf } from '../platform/http/mountRoutes';
import { route, type Route } from '../platform/http/route';
import { invalid, notFound } from '../platform/Refusal';
import { idsByIdOrBarcode } from './findProduct';
import { productImages } from './tables';

const MAX_BYTES = 1024 * 1024;

export const imageRoute: Route = route(setProductImage, async ({ db, input, request }) => {
  const { code, position = 1 } = input;
  const bytes = fileOf(request);
  const contentType = imageTypeOf(bytes);
  if (!contentType || contentType === 'image/svg+xml' || bytes.length > MAX_BYTES)
    throw invalid('The picture must be a PNG, JPEG, GIF or WebP of at most 1 MB.');
  const [productId, other] = await idsByIdOrBarcode(db, code);
  if (!productId || other)
    throw notFound(
      `${other ? 'Several products have' : 'No product has'} the id or barcode ${code}.`,
    );
  await db.transaction(async (tx) => {
    const own = eq(productImages.productId, productId);
    await tx.delete(productImages).where(and(own, gte(productImages.position, position)));
    if ((await tx.$count(productImages, own)) < position - 1)
      throw invalid(`Add picture ${position - 1} first.`);
    await tx
      .insert(productImages)
      .values({ productId, position, contentType, base64: bytes.toString('base64') });
  });
  return { idProduct: String(productId), position };
});
