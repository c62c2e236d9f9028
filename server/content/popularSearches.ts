import { sql } from 'drizzle-orm';
import { products } from '../catalogue/tables';
import { orderLines, orders } from '../orders/tables';
import { query } from '../platform/database/sql';
import type { Job } from '../platform/jobs';
import { defineSetting } from '../platform/settings';

const LATEST_ORDERS = 500;
const SHOWN = 10;

export const popularSearches = defineSetting<string[]>('popularSearches', []);

/**
 * Ranks by what was ordered, not by what was typed: a search runs at each keystroke, and what one
 * pharmacy types is not for another to read.
 */
export const rankPopularSearches: Job = {
  name: 'popular searches',
  every: 15 * 60_000,
  async run({ db }) {
    const ranked = await query<{ drug: string }>(
      db,
      sql`select lower(${products.drug}) as drug
        from (select id, kunnr from ${orders} order by id desc limit ${LATEST_ORDERS}) latest
        join ${orderLines} on ${orderLines.orderId} = latest.id
        join ${products} on ${products.id} = ${orderLines.productId}
        where length(${products.drug}) between 3 and 30
        group by 1 order by count(distinct latest.kunnr) desc, count(*) desc, 1 limit ${SHOWN}`,
    );
    await popularSearches.write(
      db,
      ranked.map(({ drug }) => drug),
    );
  },
};
