/** What was billed of a delivery, and what has been claimed of it. */
import { and, eq, inArray, isNull, ne, or, sql, type SQL } from 'drizzle-orm';
import type { ReturnKind, ReturnReason } from '../../src/core/rules/returns';
import { deliveries, type Delivery } from '../deliveries/tables';
import { UNITS_CREDITED } from '../invoices/lineFacts';
import { invoiceLines, invoiceOrders, invoices } from '../invoices/tables';
import { AWAITS_INVOICE, orderLines, orders } from '../orders/tables';
import type { Db } from '../platform/database/Database';
import { IS_GOODS } from '../returns/sources';
import { returnLines, returns } from '../returns/tables';

export interface BilledUnits {
  productId: number;
  /** Less those that a credit note took off. */
  units: number;
  /** Its invoice also covers an order of another delivery. */
  isShared: boolean;
}

export interface ClaimedLine {
  returnId: number;
  type: ReturnKind;
  totalUnits: number;
  productId: number;
  productName: string;
  quantity: number;
  approved: number | null;
  reason: ReturnReason;
  lot: string | null;
}

/** The ids of the invoices that cover any of its orders, as a subquery. */
export function invoicesOf(deliveryId: number): SQL {
  return sql`(select covered.invoice_id from ${invoiceOrders} as covered
    join ${orders} as placed on placed.id = covered.order_id where placed.delivery_id = ${deliveryId})`;
}

export function billedLines(db: Db, deliveryId: number): Promise<BilledUnits[]> {
  return db
    .select({
      productId: sql`${invoiceLines.productId}`.mapWith(Number),
      units: sql<number>`${invoiceLines.units} - ${UNITS_CREDITED}`,
      isShared: sql<boolean>`exists (select from ${invoiceOrders} as covered
        join ${orders} as placed on placed.id = covered.order_id
        where covered.invoice_id = ${invoices.id} and placed.delivery_id is distinct from ${deliveryId})`,
    })
    .from(invoices)
    .innerJoin(invoiceLines, eq(invoiceLines.invoiceId, invoices.id))
    .where(and(IS_GOODS, inArray(invoices.id, invoicesOf(deliveryId))))
    .orderBy(invoices.id, invoiceLines.position);
}

/** The products of which the ERP has yet to invoice some units. */
export async function awaitingInvoice(db: Db, deliveryId: number): Promise<Set<number>> {
  const { productId, confirmed, unsent, invoiced } = orderLines;
  const rows = await db
    .select({ productId })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        eq(orders.deliveryId, deliveryId),
        ne(orders.status, 'cancelled'),
        AWAITS_INVOICE,
        sql`${confirmed} - ${unsent} > ${invoiced}`,
      ),
    );
  return new Set(rows.map((row) => row.productId));
}

/**
 * The lines of the requests that name its remito, or else one of its invoices. An invoice may cover
 * two deliveries, so a request that names the other's remito is left out.
 */
export function claimedLines(db: Db, { id, kunnr }: Delivery): Promise<ClaimedLine[]> {
  const remito = sql`ltrim(${returns.remittanceNumber}, '0')`;
  const namesDelivery = sql`exists (select from ${deliveries} as named
    where named.kunnr = ${kunnr} and named.id::text = ${remito})`;
  const isAboutIt = or(
    sql`${remito} = ${String(id)}`,
    and(inArray(returnLines.invoiceId, invoicesOf(id)), sql`not ${namesDelivery}`),
  );
  const { returnId, productId, productName, quantity, approved, reason, lot } = returnLines;
  const { type, totalUnits } = returns;
  return db
    .select({ returnId, type, totalUnits, productId, productName, quantity, approved, reason, lot })
    .from(returns)
    .innerJoin(returnLines, eq(returnId, returns.id))
    .where(and(eq(returns.kunnr, kunnr), isNull(returns.deletedAt), isAboutIt))
    .orderBy(returnId, returnLines.position);
}
