import { and, eq, type SQL } from 'drizzle-orm';
import {
  getEcommerceOrder,
  MAY_SET_ECOMMERCE_STATUS,
  setEcommerceStatus,
  type EcommerceDetail,
} from '../../src/core/contract/importedHistory';
import type { EcommerceStatus } from '../../src/core/rules/ecommerce';
import { toPesos } from '../../src/core/rules/money';
import { STATUS_NAMES } from '../../src/core/rules/statusNames';
import { conflict, forbidden, notFound } from '../platform/Refusal';
import { defineEvent } from '../platform/events';
import { route, type Route, type UserContext } from '../platform/http/route';
import { sumOf } from '../platform/sums';
import { ecommerceOrders } from './tables';

export const ecommerceStatusSet = defineEvent<{
  number: string;
  status: EcommerceStatus;
  userId: string;
}>('ecommerce.statusSet');

export const ecommerceRoutes: Route[] = [
  route(getEcommerceOrder, async (context) =>
    found(await context.db.select().from(ecommerceOrders).where(isNamed(context))),
  ),

  route(setEcommerceStatus, (context) => {
    const { db, caller, input, now } = context;
    if (!MAY_SET_ECOMMERCE_STATUS.some((needed) => caller.permissions.includes(needed))) {
      throw forbidden('Tu usuario puede ver estos pedidos, pero no cambiarlos.');
    }
    return db.transaction(async (tx) => {
      const { number, status } = input;
      const order = found(
        await tx.select().from(ecommerceOrders).where(isNamed(context)).for('update'),
      );
      if (order.status === status) return order;
      if (order.status !== (input.seenStatus ?? order.status)) {
        const current = STATUS_NAMES[order.status];
        throw conflict(
          `No lo cambiamos: mientras tanto, el pedido pasó a «${current}».`,
          'status_changed',
        );
      }
      await tx.update(ecommerceOrders).set({ status }).where(isNamed(context));
      const data = { number, status, userId: caller.user.id };
      await ecommerceStatusSet.publish(tx, { kunnr: caller.pharmacy.kunnr, now, data });
      return { ...order, status };
    });
  }),
];

function isNamed({ caller, input }: UserContext<{ number: string }>): SQL | undefined {
  return and(
    eq(ecommerceOrders.kunnr, caller.pharmacy.kunnr),
    eq(ecommerceOrders.number, input.number),
  );
}

function found([order]: (typeof ecommerceOrders.$inferSelect)[]): EcommerceDetail {
  if (!order) throw notFound('No encontramos ese pedido de e-commerce.');
  return toEcommerceDetail(order);
}

export function toEcommerceDetail(order: typeof ecommerceOrders.$inferSelect): EcommerceDetail {
  return {
    ...order,
    totalUnits: sumOf(order.lines, (line) => line.units),
    total: toPesos(order.total),
    lines: order.lines.map((line) => ({
      ...line,
      unitPrice: toPesos(line.unitPrice),
      total: toPesos(line.unitPrice * line.units),
    })),
  };
}
