/** The moment at which a file's stock figures were true, as a place among the orders' changes. */
import { eq, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { exportedOrders } from '../../erp/tables';
import { orderRevisions, orders } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { only, query } from '../../platform/database/sql';
import type { ImportRun } from '../../platform/imports/Importer';
import { OPTION_LABELS } from '../../platform/imports/labels';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';

/** The revisions that had been committed when an import's call arrived. */
export interface Arrival {
  lastId: number;
  /** Ids commit out of order, so these lower ones may belong to transactions still under way. */
  missingIds: number[];
}

export interface StockMoment {
  arrival: Arrival;
  /** A cursor of `export/orders`. */
  lastOrder?: number;
  /** A cursor of `export/changes`. */
  lastChange?: number;
}

/** A revision is among its transaction's last writes, so far fewer than this can overtake it. */
const RECENT_REVISIONS = 10_000;

export async function markArrival(db: Db): Promise<Arrival> {
  const statement = sql`
    select last as "lastId", (
      select coalesce(jsonb_agg(id), '[]') from (
        select generate_series(greatest(last - ${RECENT_REVISIONS}, 1), last) as id
        except select id from ${orderRevisions} where id >= last - ${RECENT_REVISIONS}) as missing
    ) as "missingIds"
    from (select coalesce(max(id), 0) as last from ${orderRevisions}) as newest`;
  return only(await query<Arrival>(db, statement));
}

export async function stockMomentOf({
  gateway: { db },
  options: { asOf, asOfChange },
  arrival,
}: ImportRun<string, Arrival>): Promise<StockMoment> {
  if (asOf !== undefined && asOfChange !== undefined) {
    throw invalid(
      say(
        'Give --as-of or --as-of-change, not both: a figure is true at one moment.',
        `Indicá «${OPTION_LABELS.asOf}» o «${OPTION_LABELS.asOfChange}», pero no los dos.`,
      ),
    );
  }
  if (asOf !== undefined) return { arrival, lastOrder: await orderCursor(db, asOf) };
  if (asOfChange === undefined) return { arrival };
  const last = await lastCursor(db, orderRevisions);
  if (asOfChange <= last) return { arrival, lastChange: asOfChange };
  throw invalid(
    say(
      `--as-of-change ${asOfChange} is past the last change's cursor, ${last}.`,
      `«${OPTION_LABELS.asOfChange}» dice ${asOfChange}, y el último es el ${last}.`,
    ),
    'bad_cursor',
  );
}

/** Order numbers run a million ahead of the cursors, so a recent one is never taken for a cursor. */
async function orderCursor(db: Db, asOf: string): Promise<number> {
  if (!/^\d{1,15}$/.test(asOf)) {
    const message = say(
      `--as-of "${asOf}" is not a cursor of export/orders, nor an order number.`,
      `En «${OPTION_LABELS.asOf}», "${asOf}" no es un número de pedido. Indicá el último pedido exportado que las cifras ya descuentan.`,
    );
    throw invalid(message, 'bad_cursor');
  }
  const given = Number(asOf);
  const last = await lastCursor(db, exportedOrders);
  if (given <= last) return given;
  const [order] = await db
    .select({ sequence: exportedOrders.sequence })
    .from(orders)
    .leftJoin(exportedOrders, eq(exportedOrders.orderId, orders.id))
    .where(eq(orders.id, given));
  if (order?.sequence) return order.sequence;
  const message = order
    ? say(
        `--as-of names order ${given}, which export/orders has not given yet. Name the last one that it gave.`,
        `El pedido ${given} todavía no se exportó. Indicá en «${OPTION_LABELS.asOf}» el último pedido exportado que las cifras ya descuentan.`,
      )
    : say(
        `--as-of ${given} is past the last exported order's cursor, ${last}, and is no order's number.`,
        `No existe el pedido ${given}. Indicá en «${OPTION_LABELS.asOf}» el último pedido exportado que las cifras ya descuentan.`,
      );
  throw invalid(message, 'bad_cursor');
}

async function lastCursor(db: Db, table: PgTable): Promise<number> {
  const statement = sql`select coalesce(max(sequence), 0) as last from ${table}`;
  return only(await query<{ last: number }>(db, statement)).last;
}
