import { findOrderByKey, sendOrder } from '../../src/core/contract/orders';
import { idempotencyKeyOf } from '../platform/http/idempotencyKey';
import { route, type Route } from '../platform/http/route';
import { cartSource } from './cartSource';
import { findByKey } from './orderResult';
import { placeOrder } from './placeOrder';

export const orderRoutes: Route[] = [
  route(sendOrder, ({ db, caller, input, now, request }) => {
    const order = {
      kunnr: caller.pharmacy.kunnr,
      user: caller.user,
      partnerKey: caller.partnerKey,
      idempotencyKey: idempotencyKeyOf(request),
      pickUpInStore: input.pickUpInStore ?? false,
      now,
    };
    return placeOrder(db, order, cartSource(input.cartVersion));
  }),

  route(findOrderByKey, async ({ db, caller, input }) => ({
    order: await findByKey(db, caller.pharmacy.kunnr, input.key),
  })),
];
