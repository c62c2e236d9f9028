import { and, desc, eq } from 'drizzle-orm';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import {
  addSuggestions,
  getSuggestions,
  listSilenced,
  setSilenced,
} from '../../src/core/contract/restock';
import { lockPharmacy } from '../accounts/pharmacies';
import { addLines } from '../cart/addLines';
import { transactionInAddTurn } from '../cart/addTurns';
import { findProductId } from '../catalogue/findProduct';
import { matchAnyCodes } from '../catalogue/matchCodes';
import { productRows } from '../catalogue/productRows';
import { route, type Route } from '../platform/http/route';
import { conflict } from '../platform/Refusal';
import { wasOrderedSince } from './history';
import { suggest } from './suggest';
import { silencedProducts } from './tables';

const ORDERED_SINCE = 'Algunos de estos productos se acaban de pedir. Revisá las sugerencias.';

export const restockRoutes: Route[] = [
  route(getSuggestions, ({ db, caller: { pharmacy }, now }) => suggest(db, { pharmacy, now })),

  route(addSuggestions, ({ db, caller: { pharmacy }, input: { lines, afterOrder }, now }) =>
    transactionInAddTurn(db, async (tx) => {
      const { kunnr } = pharmacy;
      await lockPharmacy(tx, kunnr);
      const items = lines.map(({ idProduct, cartUnits }) => ({
        code: idProduct.trim(),
        quantity: cartUnits,
      }));
      if (afterOrder !== undefined) {
        const codes = items.map(({ code }) => code);
        const ids = codes.flatMap(await matchAnyCodes(tx, codes));
        // Confirming empties the cart, so a stale screen would put the same units in it again.
        if (await wasOrderedSince(tx, { kunnr, now, afterOrder }, ids))
          throw conflict(ORDERED_SINCE, 'ordered_since');
      }
      return addLines(tx, { pharmacy, now }, items, { topsUp: true });
    }),
  ),

  route(setSilenced, async ({ db, caller: { pharmacy }, input, now }) => {
    const { kunnr } = pharmacy;
    const productId = await findProductId(db, input.idProduct);
    const isIt = and(eq(silencedProducts.kunnr, kunnr), eq(silencedProducts.productId, productId));
    await (input.isSilenced
      ? db
          .insert(silencedProducts)
          .values({ kunnr, productId, createdAt: now })
          .onConflictDoNothing()
      : db.delete(silencedProducts).where(isIt));
    return {};
  }),

  route(listSilenced, async ({ db, caller: { pharmacy }, now }) => {
    const silenced = await db
      .select()
      .from(silencedProducts)
      .where(eq(silencedProducts.kunnr, pharmacy.kunnr))
      .orderBy(desc(silencedProducts.createdAt), silencedProducts.productId);
    const ids = silenced.slice(0, MAX_PAGE_SIZE).map(({ productId }) => productId);
    return { rowList: await productRows(db, { pharmacy, now }, ids), totalRows: silenced.length };
  }),
];
