/** Made-up orders with their lines, written straight to a database. */
import { sql } from 'drizzle-orm';
import type { Db } from '../../server/platform/database/Database';

/** Two orders a day up to yesterday, each of some of the same 2,000 products, spread over the catalogue. */
export async function addPurchaseHistory(db: Db, kunnr: string, days: number, linesEach: number) {
  await db.execute(sql`
    with usual as (
      select (array_agg(id order by md5(id::text)))[:2000] as ids from products
    ), placed as (
      insert into orders (kunnr, type_order, pick_up_in_store, created_at, total_products, total_units, total, status, is_billed, is_sequenced)
      select ${kunnr}, 1, false, now() - turn * interval '12 hours', 0, 0, 0, 'delivered', true, true
      from generate_series(${days * 2 + 1}::int, 2, -1) as turn
      returning id, created_at
    ), lines as (
      insert into order_lines (order_id, position, product_id, product_name, lab, is_transfer, ordered, confirmed, pvp, unit_price, tax_rate, net, tax)
      select id, position, ids[1 + (id * 611 + position * 37) % cardinality(ids)], '', '', false, 2, 2, 0, 0, 0, 0, 0
      from placed, usual, generate_series(1, ${linesEach}::int) as position
      returning order_id, product_id, confirmed
    )
    insert into purchases (kunnr, month, product_id, units)
    select ${kunnr}, date_trunc('month', created_at at time zone interval '-03:00'), product_id, sum(confirmed)
    from lines join placed on id = order_id group by 2, 3`);
}
