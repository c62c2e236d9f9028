import { getAdditionalData, getAlternatives, getFacets } from '../../src/core/contract/finding';
import { getOrder } from '../../src/core/contract/orderChanges';
import { getProducts } from '../../src/core/contract/productBatch';
import { getProduct, getProductImage } from '../../src/core/contract/productDetail';
import { searchProducts } from '../../src/core/contract/search';
import { only } from '../platform/database/sql';
import { route, type Route } from '../platform/http/route';
import { wholeList } from '../platform/lists';
import { forbidden } from '../platform/Refusal';
import { additionalData } from './additionalData';
import { alternativesTo } from './alternatives';
import { discountRoute } from './discounts/routes';
import { productEditingRoutes } from './editing/routes';
import { findProductId } from './findProduct';
import { imageRoute } from './images';
import { lookUpProducts } from './lookUpProducts';
import { markRoutes } from './marks/routes';
import { offerRoutes } from './offers/routes';
import { priceListRoute } from './priceList';
import { priceRoutes } from './prices/routes';
import { productImage } from './productImage';
import { productRows } from './productRows';
import { facetsOf } from './search/facets';
import { search } from './search/search';
import { inSearchTurn } from './search/turns';
import { tidyingRoutes } from './tidying/routes';

export const catalogueRoutes: Route[] = [
  route(searchProducts, ({ db, caller: { pharmacy, permissions }, input, now }) => {
    const wantsUnmissable = input.SearchType === 'Unmissable' || input.grupoImperdible;
    if (wantsUnmissable && !permissions.includes('comprar:Consultar:Imperdibles'))
      throw forbidden('Tu usuario no tiene permiso para ver los imperdibles.');
    const withPurchases = getOrder.needs.some((needed) => permissions.includes(needed));
    return inSearchTurn(db, () => search(db, { pharmacy, now }, input, { withPurchases }));
  }),

  route(getProduct, async ({ db, caller: { pharmacy }, input, now }) =>
    only(await productRows(db, { pharmacy, now }, [await findProductId(db, input.matnr)])),
  ),

  route(getProducts, async ({ gateway, caller: { pharmacy }, input, now }) => ({
    rowList: await lookUpProducts(gateway, { pharmacy, now }, input.codes),
  })),

  route(getProductImage, ({ db, input }) => productImage(db, input.matnr, input.posicion)),

  route(getFacets, ({ db, caller: { pharmacy }, input, now }) =>
    facetsOf(db, { pharmacy, now }, input),
  ),

  route(getAdditionalData, async ({ db, caller, input, now }) =>
    additionalData(db, caller, await findProductId(db, input.matnr), now),
  ),

  route(getAlternatives, async ({ db, caller: { pharmacy }, input, now }) => {
    const rowList = await alternativesTo(
      db,
      { pharmacy, now },
      await findProductId(db, input.matnr),
    );
    return wholeList(rowList);
  }),

  imageRoute,
  priceListRoute,
  discountRoute,
  ...productEditingRoutes,
  ...priceRoutes,
  ...tidyingRoutes,
  ...markRoutes,
  ...offerRoutes,
];
