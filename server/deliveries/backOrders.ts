import { sql } from 'drizzle-orm';
import { orderLines } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { idList, query } from '../platform/database/sql';
import { backOrders } from './tables';

/**
 * Records the transfer lines that these orders lacked stock for, and ends the earlier back orders
 * that they asked for again. Gives how many it recorded.
 */
export async function recordBackOrders(
  tx: Db,
  kunnr: string,
  orderIds: readonly number[],
): Promise<number> {
  const recorded = await query(
    tx,
    sql`insert into ${backOrders} (order_id, position, kunnr, product_id, units)
      select order_id, position, ${kunnr}, product_id, ordered - confirmed from ${orderLines}
      where order_id = any(${idList(orderIds)}) and is_transfer and reason = 'stock'
      returning position`,
  );
  await tx.execute(sql`
    update ${backOrders} as waiting set reordered_in = line.order_id
    from ${orderLines} as line
    where waiting.kunnr = ${kunnr} and waiting.reordered_in is null
      and line.order_id = any(${idList(orderIds)}) and line.order_id > waiting.order_id
      and line.product_id = waiting.product_id and line.ordered >= waiting.units`);
  return recorded.length;
}
