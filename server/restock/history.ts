import { and, eq, gt, gte, inArray, sql, type SQL } from 'drizzle-orm';
import { IS_AWAITING, orderLines, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { idList, query, recordset } from '../platform/database/sql';
import { dayAt, midnightDaysAgo, timeBetween } from '../platform/time';
import { HISTORY_DAYS, type Purchase } from './forecast';

/** What a pharmacy has bought of one product. */
interface Bought {
  productId: number;
  /** Those that have arrived, oldest first. */
  purchases: Purchase[];
  onItsWay: number;
}

interface History {
  bought: Bought[];
  /** The number of the latest order that it counts, or 0. */
  afterOrder: number;
}

const BOUGHT = ['awaiting', 'open', 'closed', 'shipped', 'delivered'] as const;

/** Reads only the orders of the forecast's months, however many years the pharmacy has. */
export async function readHistory(db: Db, kunnr: string, now: Date): Promise<History> {
  const today = dayAt(now);
  const { id, status, createdAt, cutoffAt } = orders;
  const recent = await db
    .select({ id, status, createdAt, cutoffAt })
    .from(orders)
    .where(isRecent(kunnr, now));
  const placed = recent.map((order) => ({
    id: order.id,
    days_ago: timeBetween(dayAt(order.createdAt), today, 'days'),
    has_arrived: hasArrived(order, now),
    is_awaiting: order.status === 'awaiting',
  }));
  // `offset 0` keeps the planner from reading every pharmacy's lines to find this one's.
  const bought = await query<Bought>(
    db,
    sql`select product_id as "productId",
        coalesce(jsonb_agg(jsonb_build_object('daysAgo', days_ago, 'units', units) order by days_ago desc)
          filter (where has_arrived), '[]') as purchases,
        coalesce(sum(units) filter (where not has_arrived), 0)::int as "onItsWay"
      from (
        select product_id, days_ago, has_arrived, sum(line.units)::int as units
        from ${recordset(placed, 'placed', 'id bigint, days_ago int, has_arrived boolean, is_awaiting boolean')},
          lateral (select product_id, case when is_awaiting then ordered else confirmed - unsent end as units
            from ${orderLines} where order_id = placed.id offset 0) as line
        where line.units > 0 group by product_id, days_ago, has_arrived) as daily
      group by product_id`,
  );
  return { bought, afterOrder: recent.reduce((latest, order) => Math.max(latest, order.id), 0) };
}

/** Not every distributor records arrivals, so a day after its cut-off an order is taken to be there. */
function hasArrived(
  {
    status,
    createdAt,
    cutoffAt,
  }: Pick<typeof orders.$inferSelect, 'status' | 'createdAt' | 'cutoffAt'>,
  now: Date,
): boolean {
  if (status === 'awaiting' || status === 'open') return false;
  return status === 'delivered' || timeBetween(cutoffAt ?? createdAt, now, 'days') > 1;
}

/** Whether an order later than `afterOrder` got, or awaits approval for, units of any of the products. */
export async function wasOrderedSince(
  db: Db,
  { kunnr, now, afterOrder }: { kunnr: string; now: Date; afterOrder: number },
  productIds: readonly number[],
): Promise<boolean> {
  const hasOne = sql`exists (select from ${orderLines} where order_id = ${orders.id}
    and (confirmed > 0 or ${IS_AWAITING}) and product_id = any(${idList(productIds)}) offset 0)`;
  return (
    (await db.$count(orders, and(isRecent(kunnr, now), gt(orders.id, afterOrder), hasOne))) > 0
  );
}

function isRecent(kunnr: string, now: Date): SQL | undefined {
  return and(
    eq(orders.kunnr, kunnr),
    gte(orders.createdAt, midnightDaysAgo(now, HISTORY_DAYS)),
    inArray(orders.status, BOUGHT),
  );
}
