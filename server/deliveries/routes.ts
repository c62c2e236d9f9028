import { and, asc, desc, eq, gt, inArray, lte, type SQL } from 'drizzle-orm';
import { getActiveDeliveries } from '../../src/core/contract/account';
import type { InputOf } from '../../src/core/contract/endpoint';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import {
  listDeliveries,
  moveDelivery,
  runCutoff,
  searchAllDeliveries,
  showDelivery,
  type NamedDelivery,
  type OperatorDelivery,
} from '../../src/core/contract/operator/deliveries';
import { toPesos } from '../../src/core/rules/money';
import { nextCutoffs } from '../accounts/cutoffs';
import { checkReach, withinReach } from '../accounts/staff/reach';
import { pharmacies } from '../accounts/tables';
import { orders } from '../orders/tables';
import { findCountedPage } from '../platform/database/countedPage';
import type { Db } from '../platform/database/Database';
import { route, type Route } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import { wholeList } from '../platform/lists';
import { timeBetween } from '../platform/time';
import { versionOf } from '../platform/versions';
import type { Biller } from './Biller';
import { contentsOf, packingListOf } from './contents';
import { closeOrders, waitsFor } from './cutoff';
import { HAS_GOODS } from './deliverOrders';
import { moveForward, noDelivery } from './moveDelivery';
import { deliveries, type Delivery } from './tables';

const DEFAULT_TAKE = 4;

export function deliveryRoutes(biller: Biller): Route[] {
  return [
    route(runCutoff, ({ db, input, now }) =>
      closeOrders(db, { now, by: 'operator', only: chosenOrders(input) }, biller),
    ),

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

    route(searchAllDeliveries, async ({ db, input: { status, pageSetting }, operator }) => {
      const matches = and(
        eq(deliveries.status, status),
        HAS_GOODS,
        withinReach(operator, deliveries.kunnr),
      );
      const order = status === 'preparing' ? asc(deliveries.id) : desc(deliveries.id);
      const { isOnPage, ...counts } = await findCountedPage(db, deliveries.id, {
        matches,
        order,
        pageSetting,
      });
      return { ...counts, rowList: await namedDeliveries(db, isOnPage, order) };
    }),

    route(showDelivery, async ({ db, input: { deliveryNumber }, operator }) => {
      const [delivery] = await namedDeliveries(db, eq(deliveries.id, toId(deliveryNumber)));
      if (!delivery) throw noDelivery(deliveryNumber);
      checkReach(operator, delivery.kunnr);
      const contents = await contentsOf(db, toId(deliveryNumber));
      return {
        ...delivery,
        ...contents,
        version: versionOf({ status: delivery.status, ...packingListOf(contents.products) }),
      };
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
        secondsLeft: Math.ceil(timeBetween(now, at, 'seconds')),
      }));
      return wholeList(rowList);
    }),
  ];
}

function chosenOrders({ orderNumber, cutoffAt, upTo }: InputOf<typeof runCutoff>): SQL | undefined {
  return and(
    orderNumber === undefined ? undefined : eq(orders.id, toId(orderNumber)),
    cutoffAt === undefined ? undefined : waitsFor(cutoffAt),
    upTo === undefined ? undefined : lte(orders.id, toId(upTo)),
  );
}

async function namedDeliveries(
  db: Db,
  matches: SQL,
  order = asc(deliveries.id),
): Promise<NamedDelivery[]> {
  const rows = await db
    .select({ delivery: deliveries, pharmacyName: pharmacies.name })
    .from(deliveries)
    .innerJoin(pharmacies, eq(pharmacies.kunnr, deliveries.kunnr))
    .where(matches)
    .orderBy(order);
  return rows.map(({ delivery, pharmacyName }) => ({ ...forOperator(delivery), pharmacyName }));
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
