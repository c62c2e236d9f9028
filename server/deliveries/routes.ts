import { and, eq, gt, inArray } from 'drizzle-orm';
import { getActiveDeliveries } from '../../src/core/contract/account';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import {
  listDeliveries,
  moveDelivery,
  runCutoff,
  type OperatorDelivery,
} from '../../src/core/contract/operator/deliveries';
import { toPesos } from '../../src/core/rules/money';
import { nextCutoffs } from '../accounts/cutoffs';
import { route, type Route } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import type { Biller } from './Biller';
import { closeOrders } from './cutoff';
import { HAS_GOODS } from './deliverOrders';
import { moveForward } from './moveDelivery';
import { deliveries, type Delivery } from './tables';

const DEFAULT_TAKE = 4;

export function deliveryRoutes(biller: Biller): Route[] {
  return [
    route(runCutoff, ({ db, now }) => closeOrders(db, { now, by: 'operator' }, biller)),

    route(listDeliveries, async ({ db, input: { status, after = '' } }) => {
      const matches = and(
        status
          ? eq(deliveries.status, status)
          : inArray(deliveries.status, ['preparing', 'dispatched']),
        gt(deliveries.id, toId(after)),
        HAS_GOODS,
      );
      const rows = await db
        .select()
        .from(deliveries)
        .where(matches)
        .orderBy(deliveries.id)
        .limit(MAX_PAGE_SIZE);
      return { rowList: rows.map(forOperator), totalRows: await db.$count(deliveries, matches) };
    }),

    route(moveDelivery, async ({ db, input, now }) =>
      forOperator(await moveForward(db, input, now, biller)),
    ),

    route(getActiveDeliveries, async ({ db, caller, input, now }) => {
      const cutoffs = await nextCutoffs(
        db,
        caller.pharmacy.centreId,
        now,
        input.take ?? DEFAULT_TAKE,
      );
      const rowList = cutoffs.map(({ at, centreName }) => ({
        cutoffDate: at.toISOString(),
        center: centreName,
        secondsLeft: Math.ceil((at.getTime() - now.getTime()) / 1000),
      }));
      return { rowList, totalRows: rowList.length };
    }),
  ];
}

function forOperator(delivery: Delivery): OperatorDelivery {
  const { id, cutoffAt, total } = delivery;
  return {
    ...delivery,
    deliveryNumber: String(id),
    cutoffAt: cutoffAt.toISOString(),
    total: toPesos(total),
  };
}
