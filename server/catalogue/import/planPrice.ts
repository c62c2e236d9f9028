/** What a list's price does to a product and to its history, which holds only changes. */
import { sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../platform/database/Database';
import { idList, query } from '../../platform/database/sql';
import { priceHistory, type products } from '../tables';
import type { LaterList } from './priceLists';

type Price = typeof priceHistory.$inferSelect;
export type Priced = Pick<typeof products.$inferSelect, 'id' | 'pvp' | 'pricedOn'>;

export interface Calendar {
  /** The day of the file's prices. */
  day: string;
  today: string;
  laterLists: readonly LaterList[];
}

/** A product's history on each side of the list's day. */
export interface Neighbours {
  inEffect?: Price | null;
  next?: Price | null;
}

interface PricePlan {
  /** A later list has named the product, so this one only adds to its history. */
  isOlder: boolean;
  pricedOn: string | null;
  prices: Price[];
}

export async function findNeighbours(
  db: Db,
  ids: readonly number[],
  day: string,
): Promise<Map<number, Neighbours>> {
  if (ids.length === 0) return new Map();
  const nearest = (side: SQL): SQL => sql`(
    select json_build_object('productId', id, 'day', day, 'pvp', pvp, 'previousPvp', previous_pvp)
    from ${priceHistory} where product_id = id and ${side} limit 1)`;
  const rows = await query<Neighbours & { id: number }>(
    db,
    sql`select id, ${nearest(sql`day <= ${day} order by day desc`)} as "inEffect",
          ${nearest(sql`day > ${day} order by day`)} as next
        from unnest(${idList(ids)}) as id`,
  );
  return new Map(rows.map((row) => [row.id, row]));
}

export function planPrice(
  calendar: Calendar,
  product: Priced,
  pvp: number | null,
  neighbours: Neighbours,
): PricePlan {
  const { day, today, laterLists } = calendar;
  const { id, pricedOn } = product;
  // A day after today was written by a clock that ran ahead, and outranks no list.
  const isLater = (other?: string | null): boolean => !!other && other > day && other <= today;
  const isOlder =
    isLater(pricedOn) || isLater(neighbours.next?.day) || laterLists.some((list) => list.names(id));
  const prices = pvp === null ? [] : planHistory(calendar, id, pvp, neighbours);
  if (isOlder) {
    // If this list interrupts the current price, that price now dates from its return.
    const returnedOn = prices[1]?.day;
    const hasMoved = returnedOn && isLater(returnedOn) && returnedOn > (pricedOn ?? '');
    return { isOlder, prices, pricedOn: hasMoved ? returnedOn : pricedOn };
  }
  const isDated = pricedOn ? pricedOn <= today : pvp === null;
  return { isOlder, prices, pricedOn: pvp === product.pvp && isDated ? pricedOn : day };
}

/** Nothing for a price that already held. Otherwise its row, and the change that then follows it. */
function planHistory(
  { day, laterLists }: Calendar,
  productId: number,
  pvp: number,
  { inEffect, next }: Neighbours,
): Price[] {
  if (inEffect?.pvp === pvp) return [];
  const previousPvp = (inEffect?.day === day ? inEffect.previousPvp : inEffect?.pvp) ?? null;
  const price = { productId, day, pvp, previousPvp };
  // A later list that repeated the earlier price left no row, and now turns out to be a change.
  const repeatedOn = laterLists.find((list) => list.prices(productId))?.day;
  const isRepeatedFirst = inEffect && repeatedOn && (!next || repeatedOn < next.day);
  const following = isRepeatedFirst ? { ...inEffect, day: repeatedOn } : next;
  return following ? [price, { ...following, previousPvp: pvp }] : [price];
}
