import { and, eq, gt, inArray } from 'drizzle-orm';
import { getActiveDeliveries } from '../../src/core/contract/account';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import { toPesos } from '../../src/core/rules/money';
import { nextCutoffs } from '../accounts/cutoffs';
import { route, type Route } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import {
  listDeliveries,
  moveDelivery,
  runCutoff,
  setInvoiceTerms,
  type OperatorDelivery,
} from './contract';
import { closeOrders } from './cutoff';
import { paymentDays } from './deliverOrders';
import { moveForward, type Delivery } from './moveDelivery';
import { deliveries } from './tables';

const DEFAULT_TAKE = 4;

export const deliveryRoutes: Route[] = [
  route(runCutoff, ({ db, now }) => closeOrders(db, { now, by: 'operator' })),

  route(listDeliveries, async ({ db, input: { status, after = '' } }) => {
    const matches = and(
      status
        ? eq(deliveries.status, status)
        : inArray(deliveries.status, ['preparing', 'dispatched']),
      gt(deliveries.id, toId(after)),
    );
    const rows = await db
      .select()
      .from(deliveries)
      .where(matches)
      .orderBy(deliveries.id)
      .limit(MAX_PAGE_SIZE);
    return { rowList: rows.map(forOperator), totalRows: await db.$count(deliveries, matches) };
  }),

  route(moveDelivery, async ({ db, input, now }) => forOperator(await moveForward(db, input, now))),

  route(setInvoiceTerms, async ({ db, input }) => {
    await paymentDays.write(db, input.paymentDays);
    return input;
  }),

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

function forOperator(delivery: Delivery): OperatorDelivery {
  const { id, cutoffAt, total } = delivery;
  return {
    ...delivery,
    deliveryNumber: String(id),
    cutoffAt: cutoffAt.toISOString(),
    total: toPesos(total),
  };
}
