import { getActiveDeliveries } from '../../src/core/contract/account';
import { nextCutoffs } from '../accounts/cutoffs';
import { route, type Route } from '../platform/http/route';
import { runCutoff } from './contract';
import { closeOrders } from './cutoff';

const DEFAULT_TAKE = 4;

export const deliveryRoutes: Route[] = [
  route(runCutoff, ({ db, now }) => closeOrders(db, { now, by: 'operator' })),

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
