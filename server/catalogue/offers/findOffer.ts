import type { Product } from '../../../src/core/contract/product';
import type { Db } from '../../platform/database/Database';
import { notFound } from '../../platform/Refusal';
import { findProductId } from '../findProduct';
import { productRows } from '../productRows';
import type { Viewer } from '../Viewer';

export async function findOffer(db: Db, viewer: Viewer, code: string): Promise<Product> {
  const [product] = await productRows(db, viewer, [await findProductId(db, code)]);
  if (!product?.isOffer) throw notFound('La oferta ya no está vigente.', 'offer_not_found');
  return product;
}
