import { gt, sql } from 'drizzle-orm';
import type { InputOf, OutputOf } from '../../src/core/contract/endpoint';
import { orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { only, query } from '../platform/database/sql';
import { invalid } from '../platform/Refusal';
import type { exportOrders } from './contract';
import { describeOrders } from './describeOrders';
import { exportedOrders } from './tables';

const DEFAULT_TAKE = 100;

export async function ordersAfter(
  db: Db,
  { after = 0, take = DEFAULT_TAKE }: InputOf<typeof exportOrders>,
): Promise<OutputOf<typeof exportOrders>> {
  const last = await numberOrders(db, after + take);
  // Going on from there would skip orders in silence, as after restoring an older backup.
  if (after > last)
    throw invalid(`The cursor ${after} is past the last order's, ${last}.`, 'bad_cursor');
  const page = await db
    .select()
    .from(exportedOrders)
    .where(gt(exportedOrders.sequence, after))
    .orderBy(exportedOrders.sequence)
    .limit(take);
  const described = await describeOrders(
    db,
    page.map(({ orderId }) => orderId),
  );
  const cursor = after + page.length;
  return {
    orders: described.map((order, index) => ({ sequence: after + index + 1, ...order })),
    cursor,
    hasMore: cursor < last,
  };
}

/** Gives each new order the next number, with no gaps, if the page needs it. Gives the last one. */
function numberOrders(db: Db, pageEnd: number): Promise<number> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`lock table ${exportedOrders} in exclusive mode`);
    const { last } = only(
      await query<{ last: number }>(
        tx,
        sql`select coalesce(max(sequence), 0) as last from ${exportedOrders}`,
      ),
    );
    if (last > pageEnd) return last;
    const { added } = only(
      await query<{ added: number }>(
        tx,
        sql`with added as (
            insert into ${exportedOrders} (sequence, order_id)
            select ${last}::bigint + row_number() over (order by id), id from ${orders}
            where not exists (select from ${exportedOrders} where order_id = id) returning 1)
          select count(*) as added from added`,
      ),
    );
    return last + added;
  });
}
