import { sql } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import type { moveDelivery } from '../../src/core/contract/operator/deliveries';
import { orderLines, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { query } from '../platform/database/sql';
import { conflict } from '../platform/Refusal';
import { say } from '../platform/say';
import { recalls } from '../recalls/tables';
import { recalledLotReported } from './events';
import { sentLots, type Delivery } from './tables';

interface RecalledGoods {
  recallId: number;
  productName: string;
  lot: string;
  /** Only the ERP's invoice names the lot. */
  isInvoiced: boolean;
}

/**
 * Starting a recall takes this lock `alone`, and whatever sends a lot shares it. So either the recall
 * sees the dispatch, or the dispatch sees the recall.
 */
export async function lockRecalls(tx: Db, mode: 'alone' | 'shared'): Promise<void> {
  const lock = sql.raw(mode === 'alone' ? 'pg_advisory_xact_lock' : 'pg_advisory_xact_lock_shared');
  await tx.execute(sql`select ${lock}(hashtext('recalls'), 1)`);
}

/**
 * Refuses a move that would send a recalled lot. Call it once the move's units and lots are recorded.
 * What has already left is a fact: it is accepted, and its pharmacy joins the recall.
 */
export async function checkRecalls(
  tx: Db,
  { id, kunnr, status }: Delivery,
  move: InputOf<typeof moveDelivery>,
  now: Date,
): Promise<void> {
  await lockRecalls(tx, 'shared');
  const recalled = await recalledIn(tx, id);
  if (status !== 'preparing') {
    if (move.lots?.length && recalled.length > 0)
      await recalledLotReported.publish(tx, { kunnr, now, data: { deliveryId: id } });
    return;
  }
  const named = new Set(move.lots?.map(({ lot }) => lot.trim().toUpperCase()));
  const refused = recalled.find(({ lot, isInvoiced }) => {
    if (move.status === 'preparing') return named.has(lot.toUpperCase());
    // An ERP that only invoices never dispatches here, and its invoice has told the pharmacy.
    return move.status === 'dispatched' || !isInvoiced;
  });
  if (!refused) return;
  const { lot, productName, recallId, isInvoiced } = refused;
  const advice = isInvoiced
    ? "The ERP's invoice names it: give the lots that really go or, if it has already left, mark it as delivered."
    : 'Give another lot, or send no units of the product.';
  throw conflict(
    say(
      `Delivery ${id} cannot send lot ${lot} of ${productName}, which is recalled (recall ${recallId}). ${advice}`,
      `El lote ${lot} de ${productName} tiene un retiro de mercado (N.º ${recallId}). Indicá otro lote, o no envíes el producto.`,
    ),
    'lot_recalled',
  );
}

/** The lots that the warehouse reported override the invoice's, as it may have changed the boxes. */
function recalledIn(tx: Db, deliveryId: number): Promise<RecalledGoods[]> {
  return query(
    tx,
    sql`
    select recall.id::int as "recallId", recall.product_name as "productName", sent.lot,
      sent.invoice_id is not null as "isInvoiced"
    from ${orders} as placed
    join ${orderLines} as line on line.order_id = placed.id and line.confirmed > line.unsent
    join ${sentLots} as sent on sent.order_id = placed.id and sent.product_id = line.product_id
    join ${recalls} as recall
      on recall.product_id = sent.product_id and upper(recall.lot) = upper(sent.lot) and recall.lifted_at is null
    where placed.delivery_id = ${deliveryId} and (sent.invoice_id is null or not exists (
      select from ${sentLots} as picked
      where picked.order_id = placed.id and picked.product_id = sent.product_id and picked.invoice_id is null))
    order by sent.id`,
  );
}
