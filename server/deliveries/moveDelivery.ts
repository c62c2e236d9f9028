import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import { printedBarcode, toGtin, toProductId } from '../../src/core/rules/codes';
import { DELIVERY_STATUSES } from '../../src/core/rules/deliveries';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { toId } from '../platform/listFilters';
import { conflict, invalid, notFound } from '../platform/Refusal';
import type { Lot, moveDelivery } from './contract';
import { deliveryMoved } from './events';
import { deliveries, invoiceLines, invoices } from './tables';

export type Delivery = typeof deliveries.$inferSelect;

export function moveForward(
  db: Db,
  { deliveryNumber, status, lots = [] }: InputOf<typeof moveDelivery>,
  now: Date,
): Promise<Delivery> {
  const deliveryId = toId(deliveryNumber);
  const isIt = eq(deliveries.id, deliveryId);
  return db.transaction(async (tx) => {
    const [delivery] = await tx.select().from(deliveries).where(isIt).for('no key update');
    if (!delivery) throw notFound(`There is no delivery ${deliveryNumber}.`);
    if (DELIVERY_STATUSES.indexOf(status) < DELIVERY_STATUSES.indexOf(delivery.status)) {
      const message = `Delivery ${deliveryNumber} is already ${delivery.status}, and cannot go back.`;
      throw conflict(message, 'delivery_moved_on');
    }
    await recordLots(tx, deliveryId, lots);
    if (status === delivery.status) return delivery;
    const { kunnr, pickUpInStore } = delivery;
    const times = {
      dispatchedAt: delivery.dispatchedAt ?? now,
      deliveredAt: status === 'delivered' ? now : null,
    };
    await deliveryMoved.publish(tx, {
      kunnr,
      now,
      data: { deliveryId, status, pickUpInStore, by: 'operator' },
    });
    return only(
      await tx
        .update(deliveries)
        .set({ status, ...times })
        .where(isIt)
        .returning(),
    );
  });
}

async function recordLots(tx: Db, deliveryId: number, lots: readonly Lot[]): Promise<void> {
  const ofDelivery = tx
    .select({ id: invoices.id })
    .from(invoices)
    .where(eq(invoices.deliveryId, deliveryId));
  const given = new Set<number>();
  for (const { code, lot, expiresOn = null } of lots) {
    const gtin = toGtin(code);
    const isProduct = or(
      eq(invoiceLines.productId, toProductId(code) ?? 0),
      gtin ? eq(invoiceLines.barcode, printedBarcode(gtin)) : sql`false`,
    );
    const [line] = await tx
      .update(invoiceLines)
      .set({ lot: lot.trim() || null, expiresOn })
      .where(and(inArray(invoiceLines.invoiceId, ofDelivery), isProduct))
      .returning({ productId: invoiceLines.productId });
    if (!line) throw invalid(`Delivery ${deliveryId} has no product with the code ${code}.`);
    if (given.has(line.productId)) throw invalid(`${code} has two lots, and a line records one.`);
    given.add(line.productId);
  }
}
