/** The operator finds and edits single products. */
import { eq } from 'drizzle-orm';
import type { InputOf } from '../../../src/core/contract/endpoint';
import {
  adjustStock,
  editProduct,
  searchAllProducts,
  showProduct,
  type ListedProduct,
} from '../../../src/core/contract/operator/products';
import { doOnce } from '../../platform/http/doOnce';
import { route, type Route } from '../../platform/http/route';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { dayAt } from '../../platform/time';
import { productEdited } from '../events';
import { describeOffersOf } from '../offers/wording';
import { takeStock } from '../stock';
import { productCodes, productImages, products } from '../tables';
import { fullName } from '../toProductRow';
import { changeProduct } from './changeProduct';
import {
  findListedProducts,
  productOfCode,
  toListedProduct,
  toNamedProduct,
} from './listedProduct';

export const productEditingRoutes: Route[] = [
  route(searchAllProducts, ({ db, input: { searchText = '', pageSetting = {} }, now }) =>
    findListedProducts(db, searchText.trim(), pageSetting, now),
  ),

  route(showProduct, async ({ db, input, now }) => {
    const product = await productOfCode(db, input.code);
    const successor = await db
      .select()
      .from(products)
      .where(eq(products.id, product.successorId ?? 0));
    return {
      ...toListedProduct(product),
      codes: await db.select().from(productCodes).where(eq(productCodes.productId, product.id)),
      successor: successor.map(toNamedProduct)[0] ?? null,
      offers: await describeOffersOf(db, product, dayAt(now)),
      images: await db.$count(productImages, eq(productImages.productId, product.id)),
    };
  }),

  route(editProduct, async ({ gateway, input, now }) =>
    toListedProduct(await changeProduct(gateway, input, now)),
  ),

  route(adjustStock, (context) =>
    doOnce(context, 'operator', async (tx) => {
      const { code, units, centreId = null } = context.input;
      const before = toListedProduct(await productOfCode(tx, code, { lock: true }));
      checkAdjustment(before, context.input);
      const productId = Number(before.idProduct);
      await takeStock(tx, centreId, [{ productId, units: -units }]);
      const after = toListedProduct(await productOfCode(tx, code));
      await productEdited.publish(tx, {
        kunnr: null,
        now: context.now,
        data: { productId, name: fullName(before) },
        before: { stock: before.stock },
        after: { stock: after.stock },
      });
      return after;
    }),
  ),
];

function checkAdjustment(
  { stock, centreStock }: ListedProduct,
  { units, centreId }: InputOf<typeof adjustStock>,
): void {
  if (stock === null) {
    throw invalid(
      say(
        'The product has no stock figure: import one first.',
        'El producto no lleva stock. Cargalo primero con un archivo.',
      ),
    );
  }
  const centre = centreStock.find((figure) => figure.centreId === centreId);
  if (!centre && (centreId || centreStock.length > 0)) {
    throw invalid(
      say(
        'Name a centre if, and only if, the product has a figure for it.',
        'Elegí un centro que lleve stock del producto.',
      ),
    );
  }
  const figure = centre?.units ?? stock;
  if (units < 0 && figure + units < 0) {
    throw invalid(say(`There are only ${figure} units.`, `Hay solo ${figure} unidades.`));
  }
}
