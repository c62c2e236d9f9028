/**
 * What a pharmacy has bought in this month and the eleven before. It is read from `purchases`, which
 * every order, change, cancellation and merge keeps right, and only for the products in question.
 */
import { sql, type SQL } from 'drizzle-orm';
import type { LastPurchase } from '../../../src/core/contract/search';
import { orderLines, orders } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { preparedQuery } from '../../platform/database/prepared';
import { dayIn } from '../../platform/listFilters';
import { dayAt, firstOfMonth, timeBetween } from '../../platform/time';
import type { Viewer } from '../Viewer';
import { products, purchases } from '../tables';

/** Whose purchases rank a search, and as of when. Without a `kunnr`, nobody's do. */
export type Buyer = {
  kunnr: string | null;
  month: string;
  /** Orders placed after it are left out, so that they move no row to another page. */
  rankedAt: string | null;
};

export const NO_BUYER: Buyer = { kunnr: null, month: '2000-01-01', rankedAt: null };

/** Leaving orders out means reading their lines, so a ranking is held for a day at most. */
const LONGEST_HOLD_DAYS = 1;

const BUENOS_AIRES = sql`at time zone interval '-03:00'`;

export function buyerOf({ pharmacy: { kunnr }, now }: Viewer, rankedAt = 0): Buyer {
  const age = timeBetween(new Date(rankedAt), now, 'days');
  const held = age >= 0 && age < LONGEST_HOLD_DAYS ? new Date(rankedAt) : undefined;
  return { kunnr, month: firstOfMonth(dayAt(held ?? now)), rankedAt: held?.toISOString() ?? null };
}

/**
 * How much a buyer buys of each of these products, as one JSON object by id. A month's units count
 * half as much as the next one's, so what it has stopped buying gives way.
 */
export function selectHabits(ids: SQL, buyer: Record<keyof Buyer, unknown>): SQL {
  const { kunnr, month, rankedAt } = buyer;
  // Asked once, it spares a new customer a lookup for each match.
  const hasBought = sql`(select max(month) from ${purchases} where kunnr = ${kunnr}) is not null`;
  return sql`select jsonb_object_agg(product_id, weight) from (
      select product_id, sum(units::float8 / (1 << greatest((${month}::date - month) / 28, 0))) as weight
      from (
        select product_id, month, units from ${purchases}
        where ${hasBought} and kunnr = ${kunnr} and product_id = any(${ids}) and ${isRecent(month)}
        union all
        select product_id, ${month}::date, unsent - confirmed from ${orderLines}
        where order_id = any(array(
          select id from ${orders} where kunnr = ${kunnr} and created_at > ${rankedAt}::timestamptz))
      ) as bought
      group by product_id
    ) as habits where weight > 0`;
}

function isRecent(thisMonth: unknown): SQL {
  return sql`month > (${thisMonth}::date - interval '1 year')::date`;
}

type Bought = Omit<Buyer, 'rankedAt'> & { ids: readonly number[] };

/** `purchases` names the month, so that only its orders are looked into, the newest first. */
const selectLast = preparedQuery<LastPurchase & { id: number }, Bought>(
  'last_purchases',
  { kunnr: 'text', month: 'date', ids: 'bigint[]' },
  ({ kunnr, month, ids }) => sql`select wanted.id, last.day, last.units
      from unnest(${ids}) as wanted(id),
      lateral (
        -- An order that had both of two merged products keeps a line for each.
        select month, wanted.id || array(select id from ${products} where merged_into = wanted.id) as ids
        from ${purchases}
        where kunnr = ${kunnr} and product_id = wanted.id and units > 0
          and ${isRecent(month)}
        order by month desc limit 1
      ) as latest,
      lateral (
        select ${dayIn(sql`created_at`)}::text as day, units
        from ${orders}, lateral (
          select sum(confirmed - unsent) as units from ${orderLines}
          where order_id = orders.id and product_id = any(latest.ids)
        ) as line
        where kunnr = ${kunnr} and units > 0
          and created_at >= latest.month::timestamp ${BUENOS_AIRES}
          and created_at < (latest.month + interval '1 month') ${BUENOS_AIRES}
        order by created_at desc limit 1
      ) as last`,
);

/** By product id. Units that were cancelled, or that the warehouse lacked, were not bought. */
export async function lastPurchases(
  db: Db,
  buyer: Buyer,
  ids: readonly number[],
): Promise<Map<string, LastPurchase>> {
  const rows = buyer.kunnr && ids.length > 0 ? await selectLast(db, { ids, ...buyer }) : [];
  return new Map(rows.map(({ id, ...last }) => [String(id), last]));
}
