import { and, desc, isNotNull, isNull, not, sql, type SQL } from 'drizzle-orm';
import {
  getOffer,
  getOfferImage,
  listOffers,
  type OfferKind,
} from '../../../src/core/contract/offers';
import { pageWindow } from '../../platform/database/sql';
import { route, type Caller, type Route } from '../../platform/http/route';
import { productImage } from '../productImage';
import { productRows } from '../productRows';
import { isPublished } from '../published';
import { inStockAt, IS_ON_SALE } from '../stock';
import { products } from '../tables';
import { findOffer } from './findOffer';
import { isOnOffer, offerOf } from './inForce';

export const offerRoutes: Route[] = [
  route(listOffers, async ({ db, caller, input: { top, page, kind }, now }) => {
    const { limit, offset } = pageWindow({ PageIndex: page, PageSize: top });
    const viewer = { pharmacy: caller.pharmacy, now };
    const { tiers, isTransfer } = offerOf(viewer);
    const kinds: Record<OfferKind, SQL> = {
      unmissable: isNotNull(products.unmissableGroup),
      transfer: isTransfer,
      scale: sql`jsonb_array_length(${tiers}) > 1`,
    };
    // Tiers are stored by their minimum, and the last is the best.
    const bestDiscount = sql`(${tiers} -> -1 ->> 'discountPercentage')::float`;
    const isShown = and(
      isOnOffer(viewer),
      isPublished(products.id),
      IS_ON_SALE,
      inStockAt(caller.pharmacy.centreId),
      kind && kinds[kind],
      ...hiddenFrom(caller, isTransfer),
    );
    const rows = await db
      .select({ id: products.id })
      .from(products)
      .where(isShown)
      .orderBy(isNull(products.unmissableGroup), desc(bestDiscount), products.id)
      .limit(limit)
      .offset(offset);
    return {
      rowList: await productRows(
        db,
        viewer,
        rows.map((row) => row.id),
      ),
      totalRows: await db.$count(products, isShown),
    };
  }),

  route(getOffer, ({ db, caller: { pharmacy }, input, now }) =>
    findOffer(db, { pharmacy, now }, input.id),
  ),

  route(getOfferImage, ({ db, input }) => productImage(db, input.id)),
];

function hiddenFrom({ permissions }: Caller, isTransfer: SQL): (SQL | undefined)[] {
  return [
    permissions.includes('comprar:Consultar:Transfer') ? undefined : not(isTransfer),
    permissions.includes('comprar:Consultar:Imperdibles')
      ? undefined
      : isNull(products.unmissableGroup),
  ];
}
