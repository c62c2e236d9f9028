import { and, isNull, sql } from 'drizzle-orm';
import type { Lot } from '../../src/core/contract/operator/deliveries';
import { invoiceOrders, invoices } from '../invoices/tables';
import { unitsSent, type OrderState } from '../orders/OrderState';
import type { Db } from '../platform/database/Database';
import { idList, insertMany } from '../platform/database/sql';
import { invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { groupBy, sumOf } from '../platform/sums';
import { faultOfLots, placeLots, type SentLot } from './lots';
import { sentLots, type Delivery } from './tables';

/** Each product that is named gets these lots in place of those of an earlier call. */
export async function recordLots(
  tx: Db,
  { id: deliveryId, kunnr }: Delivery,
  states: readonly OrderState[],
  given: readonly Lot[],
  productOf: (code: string) => number,
): Promise<void> {
  if (given.length === 0) return;
  const linesOf = groupBy(
    states.flatMap(({ lines }) => lines),
    (line) => line.productId,
  );
  const lotsOf = groupBy(given, ({ code }) => productOf(code));
  const rows = [...lotsOf].flatMap(([productId, lots]) => {
    const places = (linesOf.get(productId) ?? []).map((line) => ({
      deliveryId,
      orderId: line.orderId,
      units: unitsSent(line),
    }));
    const placed = placeLots(
      readLots(
        lots,
        sumOf(places, ({ units }) => units),
      ),
      places,
    );
    return placed.map((lot) => ({ ...lot, kunnr, productId }));
  });
  const orderIds = states.map(({ order }) => order.id);
  await tx
    .delete(sentLots)
    .where(
      and(
        sql`${sentLots.orderId} = any(${idList(orderIds)})`,
        sql`${sentLots.productId} = any(${idList([...lotsOf.keys()])})`,
        isNull(sentLots.invoiceId),
      ),
    );
  await insertMany(tx, sentLots, rows);
  // An invoice with no lots of its own shows these, so programs must hear of it again.
  await tx.update(invoices).set({ isInFeed: false }).where(sql`${invoices.id} in (
    select invoice_id from ${invoiceOrders} where order_id = any(${idList(orderIds)}))`);
}

/** A product's only lot needs no units, and with no name it clears those given before. */
function readLots(given: readonly Lot[], sent: number): SentLot[] {
  const [first, second] = given;
  if (!second && !first?.lot.trim()) return [];
  if (second && given.some(({ units }) => units === undefined)) {
    throw invalid(
      say(
        `${second.code} has several lots, so each needs its units.`,
        `${second.code} tiene varios lotes: indicá las unidades de cada uno.`,
      ),
    );
  }
  const lots = given.map(({ lot, expiresOn = null, units = sent, serials = [] }) => ({
    lot: lot.trim(),
    expiresOn,
    units,
    serials,
  }));
  const fault = faultOfLots(lots, sent);
  if (fault)
    throw invalid(
      `${first?.code}: ${fault}. ${say('If fewer units were sent, say so too.', 'Si salen menos unidades, indicalo también.')}`,
    );
  return lots;
}
