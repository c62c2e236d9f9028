/**
 * Gives a duplicate's orders, invoices, lots and carts to the kept product. `merging` is the pairs,
 * as `pair(duplicate, kept)`. Lines keep their own names and amounts.
 */
import { sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import { cartLines, cartScans, missingChoices } from '../../cart/tables';
import { deliveries, deliveryLines, sentLots } from '../../deliveries/tables';
import { invoiceLines, invoiceOrders } from '../../invoices/tables';
import { restockNotices } from '../../notifications/tables';
import { AWAITS_INVOICE, backOrders, orderLines, orders, reorders } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { query } from '../../platform/database/sql';
import { conflict } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { recalls } from '../../recalls/tables';
import { receptionEntries } from '../../receiving/tables';
import { silencedProducts } from '../../restock/tables';
import { returnCartLines, returnLines } from '../../returns/tables';
import { purchases } from '../tables';

/** A document has one line for a product, so one that has both keeps them apart. */
const lacksKept = (lines: PgTable, key: string, of: string): SQL =>
  sql`not exists (select from ${lines} as other where other.${sql.raw(key)} = ${sql.raw(of)} and other.product_id = kept)`;

export async function checkMergeable(tx: Db, merging: SQL): Promise<void> {
  const [order] = await query<{ id: number }>(
    tx,
    sql`select orders.id from ${merging} join ${orderLines} as line on product_id = duplicate
      join ${orders} on orders.id = order_id left join ${deliveries} on deliveries.id = delivery_id
      where not ${lacksKept(orderLines, 'order_id', 'line.order_id')} and orders.status <> 'cancelled'
        and (orders.status = 'open' or deliveries.status = 'preparing' or ${AWAITS_INVOICE}) limit 1`,
  );
  if (order) {
    throw conflict(
      say(
        `Order ${order.id} has both products. Merge them once it is dispatched and invoiced.`,
        `El pedido ${order.id} tiene los dos productos. Unilos cuando esté despachado y facturado.`,
      ),
      'in_one_order',
    );
  }
  const [recall] = await query<{ lot: string }>(
    tx,
    sql`select one.lot from ${merging} join ${recalls} as one on one.product_id = duplicate
      join ${recalls} as other on other.product_id = kept and upper(other.lot) = upper(one.lot)
      where one.lifted_at is null and other.lifted_at is null limit 1`,
  );
  if (recall) {
    throw conflict(
      say(
        `Both products have a recall of lot ${recall.lot}. Lift one first.`,
        `Los dos productos tienen un retiro del lote ${recall.lot}. Levantá uno primero.`,
      ),
      'recalled_twice',
    );
  }
}

export async function moveHistory(tx: Db, merging: SQL): Promise<void> {
  const move = (table: PgTable, condition = sql`true`): Promise<unknown> =>
    tx.execute(
      sql`update ${table} as moved set product_id = kept from ${merging} where product_id = duplicate and ${condition}`,
    );
  const ofOrder = (column: string): SQL => lacksKept(orderLines, 'order_id', `moved.${column}`);
  const ofInvoice = lacksKept(invoiceLines, 'invoice_id', 'moved.invoice_id');

  // What follows a document's lines moves first, while those still tell which have both.
  await tx.execute(sql`
    update ${invoiceOrders} as moved set units = (
      select jsonb_object_agg(coalesce(kept::text, key), value)
      from jsonb_each(units) left join ${merging} on duplicate::text = key and ${ofOrder('order_id')})
    where units ?| array(select duplicate::text from ${merging})`);
  await move(deliveryLines, ofOrder('order_id'));
  await move(backOrders, ofOrder('order_id'));
  await move(reorders, ofOrder('back_order_id'));
  await move(returnLines, sql`${ofInvoice} and ${ofOrder('awaited_order_id')}`);
  await move(returnCartLines, ofInvoice);
  await move(orderLines, ofOrder('order_id'));
  await move(invoiceLines, ofInvoice);
  for (const table of [sentLots, recalls, cartScans]) await move(table);

  await move(receptionEntries);
  await addUp(tx, merging, cartLines, 'quantity', ['kunnr']);
  await addUp(tx, merging, purchases, 'units', ['kunnr', 'month']);
  for (const table of [missingChoices, restockNotices, silencedProducts])
    await moveUnlessHeld(tx, merging, table, ['kunnr']);
}

/** Where the kept product has such a row already, it takes the duplicate's units. */
async function addUp(
  tx: Db,
  merging: SQL,
  table: PgTable,
  units: string,
  key: string[],
): Promise<void> {
  await tx.execute(sql`
    update ${table} as other set ${sql.raw(`${units} = other.${units} + moved.${units}`)}
    from ${merging} join ${table} as moved on moved.product_id = duplicate
    where other.product_id = kept and ${sameKey(key)}`);
  await moveUnlessHeld(tx, merging, table, key);
}

/** Moves each row, or drops it if the kept product has one with the same `key` columns. */
export async function moveUnlessHeld(
  tx: Db,
  merging: SQL,
  table: PgTable,
  key: string[],
): Promise<void> {
  await tx.execute(sql`
    delete from ${table} as moved using ${merging} where moved.product_id = duplicate
      and exists (select from ${table} as other where other.product_id = kept and ${sameKey(key)})`);
  await tx.execute(
    sql`update ${table} set product_id = kept from ${merging} where product_id = duplicate`,
  );
}

function sameKey(columns: readonly string[]): SQL {
  return sql.raw(['true', ...columns.map((name) => `other.${name} = moved.${name}`)].join(' and '));
}
