import { and, eq } from 'drizzle-orm';
import type { Download } from '../../src/core/contract/download';
import type { Db } from '../platform/database/Database';
import { notFound } from '../platform/Refusal';
import { findProductId } from './findProduct';
import { productImages } from './tables';

export async function productImage(db: Db, code: string, position = 1): Promise<Download> {
  const id = await findProductId(db, code);
  const [image] = await db
    .select()
    .from(productImages)
    .where(and(eq(productImages.productId, id), eq(productImages.position, position)));
  if (!image) throw notFound('El producto no tiene esa imagen.');
  const bytes = Buffer.from(image.base64, 'base64');
  return { fileName: `${id}-${position}`, contentType: image.contentType, bytes };
}
