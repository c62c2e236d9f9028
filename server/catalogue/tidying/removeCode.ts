import { and, eq } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import { removeProductCode } from '../../../src/core/contract/operator/products';
import { toGtin } from '../../../src/core/rules/codes';
import type { Db } from '../../platform/database/Database';
import { productOfCode } from '../editing/listedProduct';
import { productEdited } from '../events';
import { productCodes, products } from '../tables';
import { fullName } from '../toProductRow';

/** Gives whether the product had the code. */
export async function removeCode(
  tx: Db,
  { code, scheme, removed }: InputOf<typeof removeProductCode>,
  now: Date,
): Promise<boolean> {
  const product = await productOfCode(tx, code, { lock: true });
  const asStored = (scheme === 'gtin' && toGtin(removed.trim())) || removed.trim().toUpperCase();
  const gone = await tx
    .delete(productCodes)
    .where(
      and(
        eq(productCodes.productId, product.id),
        eq(productCodes.scheme, scheme),
        eq(productCodes.code, asStored),
      ),
    )
    .returning();
  if (gone.length === 0) return false;
  if (scheme === 'gtin' && product.gtin === asStored)
    await tx.update(products).set({ gtin: null }).where(eq(products.id, product.id));
  const data = { productId: product.id, name: fullName(product) };
  await productEdited.publish(tx, {
    kunnr: null,
    now,
    data,
    before: { code: removed },
    after: { code: null },
  });
  return true;
}
