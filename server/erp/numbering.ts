/** The exports number their rows as they first see them, since ids commit out of order. */

import { not, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { orderRevisions, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { idList, only, query } from '../platform/database/sql';
import { exportedOrders } from './tables';

interface Numbering {
  /** The table whose `sequence` holds the numbers. */
  table: PgTable;
  /** Numbers up to a batch of the rows that wait, from `last` on. Gives how many waited. */
  numberBatch(tx: Db, last: number): Promise<number>;
}

export const DEFAULT_TAKE = 100;
/** A first export may find years of orders, and the embedded engine does one thing at a time. */
const BATCH = 1000;

export const ORDERS: Numbering = {
  table: exportedOrders,
  async numberBatch(tx, last) {
    const waiting = await tx
      .select({ id: orders.id })
      .from(orders)
      .where(not(orders.isSequenced))
      .orderBy(orders.id)
      .limit(BATCH);
    if (waiting.length === 0) return 0;
    const ids = idList(waiting.map(({ id }) => id));
    // An order that an earlier release exported has its number and no mark.
    await tx.execute(sql`
      insert into ${exportedOrders} (sequence, order_id)
      select ${last}::bigint + row_number() over (order by id), id from (
        select unnest(${ids}) as id
        except select order_id from ${exportedOrders} where order_id = any(${ids})) as unnumbered`);
    await tx
      .update(orders)
      .set({ isSequenced: true })
      .where(sql`${orders.id} = any(${ids})`);
    return waiting.length;
  },
};

export const REVISIONS: Numbering = {
  table: orderRevisions,
  async numberBatch(tx, last) {
    const numbered = await query(
      tx,
      sql`update ${orderRevisions} set sequence = ${last}::bigint + place
        from (select id, row_number() over (order by id) as place from (
          select id from ${orderRevisions} where sequence is null order by id limit ${BATCH}) as waiting) as batch
        where order_revisions.id = batch.id returning sequence`,
    );
    return numbered.length;
  },
};

/** Gives new rows the next numbers, with no gaps, until past `pageEnd`. Resolves to the last. */
export async function numberUntil(db: Db, pageEnd: number, numbering: Numbering): Promise<number> {
  for (;;) {
    const { last, isDone } = await db.transaction(async (tx) => {
      // Readers of either export take turns on this table, which no order waits for.
      await tx.execute(sql`lock table ${exportedOrders} in exclusive mode`);
      const before = await lastNumber(tx, numbering);
      const waited = before > pageEnd ? 0 : await numbering.numberBatch(tx, before);
      return {
        last: waited > 0 ? await lastNumber(tx, numbering) : before,
        isDone: waited < BATCH,
      };
    });
    if (isDone) return last;
  }
}

async function lastNumber(tx: Db, { table }: Numbering): Promise<number> {
  const statement = sql`select coalesce(max(sequence), 0) as last from ${table}`;
  return only(await query<{ last: number }>(tx, statement)).last;
}
