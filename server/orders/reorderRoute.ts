import { and, eq } from 'drizzle-orm';
import { addFromBackOrder } from '../../src/core/contract/addMany';
import { toProductId } from '../../src/core/rules/codes';
import { lockPharmacy } from '../accounts/pharmacies';
import { addLines } from '../cart/addLines';
import { transactionInAddTurn } from '../cart/addTurns';
import { route, type Route } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import { conflict, notFound } from '../platform/Refusal';
import { UNITS_WAITING } from './backOrders';
import { backOrders } from './tables';

/** The units are counted under the pharmacy's lock, so no stale screen or repeated call can double them. */
export const reorderRoute: Route = route(
  addFromBackOrder,
  ({ db, caller: { pharmacy }, input, now }) =>
    transactionInAddTurn(db, async (tx) => {
      await lockPharmacy(tx, pharmacy.kunnr);
      const lines = await tx
        .select({ productId: backOrders.productId, quantity: UNITS_WAITING })
        .from(backOrders)
        .where(
          and(
            eq(backOrders.orderId, toId(input.orderNumber)),
            eq(backOrders.kunnr, pharmacy.kunnr),
          ),
        )
        .orderBy(backOrders.position);
      const chosen = input.idProducts && new Set(input.idProducts.map(toProductId));
      const named = lines.filter(({ productId }) => chosen?.has(productId) ?? true);
      if (named.length === 0 || named.length < (chosen?.size ?? 0)) {
        throw notFound('No encontramos ese backorder en esta cuenta.', 'back_order_not_found');
      }
      const waiting = named
        .filter(({ quantity }) => quantity > 0)
        .map(({ productId, quantity }) => ({ code: String(productId), quantity }));
      if (waiting.length === 0)
        throw conflict('Esas unidades ya se pidieron de nuevo.', 'already_reordered');
      return addLines(tx, { pharmacy, now }, waiting, { topsUp: true });
    }),
);
