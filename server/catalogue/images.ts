/** The operator's call that gives a product its pictures. */
import { and, eq, gte } from 'drizzle-orm';
import { setProductImage } from '../../src/core/contract/operator/products';
import { imageTypeOf } from '../platform/files/imageType';
import { fileOf } from '../platform/http/mountRoutes';
import { route, type Route } from '../platform/http/route';
import { invalid, notFound } from '../platform/Refusal';
import { say } from '../platform/say';
import { productEdited } from './events';
import { idsByAnyCode } from './findProduct';
import { productImages } from './tables';

const MAX_BYTES = 1024 * 1024;

export const imageRoute: Route = route(setProductImage, async ({ db, input, request, now }) => {
  const { code, position = 1 } = input;
  const bytes = fileOf(request);
  const contentType = imageTypeOf(bytes);
  if (!contentType || contentType === 'image/svg+xml' || bytes.length > MAX_BYTES)
    throw invalid(
      say(
        'The picture must be a PNG, JPEG, GIF or WebP of at most 1 MB.',
        'La imagen tiene que ser PNG, JPEG, GIF o WebP, de hasta 1 MB.',
      ),
    );
  const [productId, other] = await idsByAnyCode(db, code);
  if (!productId || other)
    throw notFound(
      say(
        `${other ? 'Several products have' : 'No product has'} the id or barcode ${code}.`,
        `El código ${code} no es de un solo producto.`,
      ),
    );
  await db.transaction(async (tx) => {
    const own = eq(productImages.productId, productId);
    await tx.delete(productImages).where(and(own, gte(productImages.position, position)));
    if ((await tx.$count(productImages, own)) < position - 1)
      throw invalid(
        say(`Add picture ${position - 1} first.`, `Primero subí la imagen ${position - 1}.`),
      );
    await tx
      .insert(productImages)
      .values({ productId, position, contentType, base64: bytes.toString('base64') });
    await productEdited.publish(tx, {
      kunnr: null,
      now,
      data: { productId },
      after: { picture: position },
    });
  });
  return { idProduct: String(productId), position };
});
