import {
  FILE_ORDER,
  findNextOrder,
  findOrderByKey,
  sendOrder,
} from '../../src/core/contract/orders';
import { lockPharmacy } from '../accounts/pharmacies';
import { idempotencyKeyOf } from '../platform/http/idempotencyKey';
import { route, type Route } from '../platform/http/route';
import { forbidden } from '../platform/Refusal';
import { cartSource } from './cartSource';
import { findByKey, findCartOrderAfter } from './orderResult';
import { placedBy, placeOrder, type OrderSource } from './placeOrder';
import { reorderRoute } from './reorderRoute';

/** `fileSource` gives the lines of a user's draft, at the version that they reviewed. */
export function orderRoutes(
  fileSource: (userId: string, version?: string) => OrderSource,
): Route[] {
  return [
    route(sendOrder, ({ db, caller, input, now, request }) => {
      const order = {
        ...placedBy(caller),
        acceptsApproval: input.acceptsApproval,
        idempotencyKey: idempotencyKeyOf(request),
        pickUpInStore: input.pickUpInStore ?? false,
        note: input.note,
        vales: input.vales,
        now,
      };
      if (input.typeOrder !== FILE_ORDER)
        return placeOrder(db, order, cartSource(input.cartVersion));
      if (!caller.permissions.includes('comprar:Generar:Upload'))
        throw forbidden('No tenés permiso para hacer esto.');
      return placeOrder(db, order, fileSource(caller.user.id, input.cartVersion));
    }),

    route(findOrderByKey, ({ db, caller: { pharmacy }, input }) =>
      db.transaction(async (tx) => {
        // The lock makes the answer wait for an order that is being placed.
        await lockPharmacy(tx, pharmacy.kunnr);
        return { order: await findByKey(tx, pharmacy.kunnr, input.key) };
      }),
    ),

    reorderRoute,

    route(findNextOrder, async ({ db, caller: { pharmacy }, input }) => ({
      order: await findCartOrderAfter(db, pharmacy.kunnr, input.afterOrder),
    })),
  ];
}
