import { gt } from 'drizzle-orm';
import type { InputOf, OutputOf } from '../../src/core/contract/endpoint';
import type { exportOrders } from '../../src/core/contract/operator/erp';
import type { Db } from '../platform/database/Database';
import { invalid } from '../platform/Refusal';
import { describeOrders } from './describeOrders';
import { DEFAULT_TAKE, numberUntil, ORDERS } from './numbering';
import { exportedOrders } from './tables';

export async function ordersAfter(
  db: Db,
  { after = 0, take = DEFAULT_TAKE }: InputOf<typeof exportOrders>,
): Promise<OutputOf<typeof exportOrders>> {
  const last = await numberUntil(db, after + take, ORDERS);
  // Going on from there would skip orders unnoticed, as after restoring an older backup.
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
