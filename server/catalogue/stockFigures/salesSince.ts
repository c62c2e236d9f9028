import { sql, type SQL } from 'drizzle-orm';
import { exportedOrders } from '../../erp/tables';
import { orderLines, orderRevisions, orders } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { idList, query } from '../../platform/database/sql';
import type { StockMoment } from './moment';

/** A product's units by the centre of their orders. They are negative where more came back than went. */
export type Sales = ReadonlyMap<string | null, number>;

/**
 * What orders have taken since a moment, by product id. A product whose changes add up to nothing is
 * listed too, as its stock has moved meanwhile. Units that were confirmed and not sent count as taken.
 */
export async function salesSince(db: Db, moment: StockMoment): Promise<Map<number, Sales>> {
  const rows = await query<{ id: number; centre: string | null; units: number }>(
    db,
    sql`with moved as (
        select order_id, min(revision) as first_revision
        from (${laterRevisions(moment)}) as later group by order_id)
      select line.product_id as id, head.centre_id as centre,
        sum(line.confirmed - coalesce(earlier.confirmed, 0)) as units
      from moved
      join ${orders} as head on head.id = moved.order_id
      join ${orderLines} as line on line.order_id = moved.order_id
      left join (
        select order_id, position, confirmed
        from moved join ${orderRevisions} using (order_id),
          jsonb_to_recordset(lines) as kept(position int, confirmed int)
        where revision = first_revision - 1
      ) as earlier on earlier.order_id = line.order_id and earlier.position = line.position
      group by 1, 2`,
  );
  const sales = new Map<number, Map<string | null, number>>();
  for (const { id, centre, units } of rows) {
    sales.set(id, (sales.get(id) ?? new Map()).set(centre, units));
  }
  return sales;
}

/** No file knows what happened after it was sent, so that counts whatever cursor it comes with. */
function laterRevisions({ arrival, lastOrder, lastChange }: StockMoment): SQL {
  const revisions = sql`select order_id, revision from ${orderRevisions}`;
  const parts = [
    sql`${revisions} where id > ${arrival.lastId}`,
    sql`${revisions} where id = any(${idList(arrival.missingIds)})`,
  ];
  if (lastChange !== undefined) {
    parts.push(sql`${revisions} where sequence > ${lastChange} or sequence is null`);
  }
  if (lastOrder !== undefined) {
    parts.push(
      sql`select order_id, 1 from ${exportedOrders} where sequence > ${lastOrder}`,
      // An order that an earlier release exported has its number and no mark.
      sql`select id, 1 from ${orders} where not is_sequenced
        and not exists (select from ${exportedOrders} where order_id = orders.id)`,
    );
  }
  return sql.join(parts, sql` union all `);
}
