import { and, desc, eq, gte, ne, or } from 'drizzle-orm';
import { getOpenOrders, getTodaysDeliveries } from '../../src/core/contract/today';
import { toPesos } from '../../src/core/rules/money';
import { STATUS_NAMES } from '../../src/core/rules/statusNames';
import { HAS_GOODS } from '../deliveries/deliverOrders';
import { deliveries } from '../deliveries/tables';
import { IS_OPEN, orders } from '../orders/tables';
import { route, type Route } from '../platform/http/route';
import { wholeList } from '../platform/lists';
import { midnightDaysAgo } from '../platform/time';

/** Long enough for Friday's delivery to show on Monday. Not every distributor records arrivals. */
const DAYS_EXPECTED = 3;

/** How long after its cut-off a delivery's arrival is still looked for. */
const DAYS_TO_ARRIVE = 30;

export const todayRoutes: Route[] = [
  route(getOpenOrders, async ({ db, caller: { pharmacy } }) => {
    const open = await db
      .select()
      .from(orders)
      .where(and(eq(orders.kunnr, pharmacy.kunnr), IS_OPEN))
      .orderBy(desc(orders.id));
    const rowList = open.map(({ id, totalUnits, total }) => ({
      orderNumber: String(id),
      totalUnits,
      total: toPesos(total),
    }));
    return wholeList(rowList);
  }),

  route(getTodaysDeliveries, async ({ db, caller: { pharmacy }, now }) => {
    const daysAgo = (days: number): Date => midnightDaysAgo(now, days);
    const isExpected = and(
      ne(deliveries.status, 'delivered'),
      gte(deliveries.cutoffAt, daysAgo(DAYS_EXPECTED)),
    );
    const found = await db
      .select()
      .from(deliveries)
      .where(
        and(
          eq(deliveries.kunnr, pharmacy.kunnr),
          gte(deliveries.cutoffAt, daysAgo(DAYS_TO_ARRIVE)),
          HAS_GOODS,
          or(
            isExpected,
            gte(deliveries.dispatchedAt, daysAgo(0)),
            gte(deliveries.deliveredAt, daysAgo(0)),
          ),
        ),
      )
      .orderBy(desc(deliveries.cutoffAt), desc(deliveries.id));
    const rowList = found.map(({ id, status, totalUnits }) => ({
      deliveryNumber: String(id),
      statusName: STATUS_NAMES[status],
      totalUnits,
    }));
    return wholeList(rowList);
  }),
];
