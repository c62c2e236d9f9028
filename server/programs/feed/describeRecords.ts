/** The feed's records by their ids, in two statements for each kind. */
import { and, eq, gt, inArray, sql, type SQL } from 'drizzle-orm';
import type { FedDelivery, FedDocument } from '../../../src/core/contract/programFeed';
import { toPesos } from '../../../src/core/rules/money';
import { HAS_GOODS } from '../../deliveries/deliverOrders';
import { lotsWhere } from '../../deliveries/lots';
import { deliveries } from '../../deliveries/tables';
import { LOTS_OF_LINE } from '../../invoices/lineFacts';
import { invoiceLines, invoiceOrders, invoices } from '../../invoices/tables';
import { unitsSent } from '../../orders/OrderState';
import { orderLines, orders } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { groupBy } from '../../platform/sums';
import { creditOfLine } from '../../returns/history';
import { returnLines, returns } from '../../returns/tables';
import { programOrders } from '../tables';

/** `ids` selects the orders' ids. */
function ordersAmong(ids: SQL): SQL<FedDelivery['orders']> {
  return sql`(
    select coalesce(jsonb_agg(jsonb_build_object('orderNumber', named.id::text, 'reference', reference) order by named.id), '[]')
    from (${ids}) as named(id) left join ${programOrders} on order_id = named.id)`;
}

export async function describeDeliveries(db: Db, ids: number[]): Promise<Map<number, FedDelivery>> {
  const heads = await db
    .select({
      head: deliveries,
      hasGoods: sql<boolean>`${HAS_GOODS}`,
      carried: ordersAmong(sql`select id from ${orders} where delivery_id = deliveries.id`),
    })
    .from(deliveries)
    .where(inArray(deliveries.id, ids));
  const isItsLot = sql`sent.order_id = order_lines.order_id and sent.product_id = order_lines.product_id`;
  const lines = await db
    .select({ deliveryId: orders.deliveryId, line: orderLines, lots: lotsWhere(isItsLot) })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orders.id))
    .where(and(inArray(orders.deliveryId, ids), gt(orderLines.confirmed, 0)))
    .orderBy(orderLines.orderId, orderLines.position);
  const linesOf = groupBy(lines, ({ deliveryId }) => deliveryId);
  return new Map(
    heads.map(({ head, hasGoods, carried }) => [
      head.id,
      {
        deliveryNumber: String(head.id),
        status: hasGoods ? head.status : 'cancelled',
        pickUpInStore: head.pickUpInStore,
        cutoffDate: head.cutoffAt.toISOString(),
        dispatchedAt: head.dispatchedAt?.toISOString() ?? null,
        deliveredAt: head.deliveredAt?.toISOString() ?? null,
        orders: carried,
        lines: (linesOf.get(head.id) ?? []).map(({ line, lots }) => ({
          ...line,
          orderNumber: String(line.orderId),
          idProduct: String(line.productId),
          units: unitsSent(line),
          lots: lots ?? [],
        })),
      },
    ]),
  );
}

export async function describeInvoices(db: Db, ids: number[]): Promise<Map<number, FedDocument>> {
  const heads = await db
    .select({
      head: invoices,
      covered: ordersAmong(
        sql`select order_id from ${invoiceOrders} where invoice_id = invoices.id`,
      ),
    })
    .from(invoices)
    .where(inArray(invoices.id, ids));
  const lines = await db
    .select({ line: invoiceLines, lots: LOTS_OF_LINE })
    .from(invoiceLines)
    .where(inArray(invoiceLines.invoiceId, ids))
    .orderBy(invoiceLines.invoiceId, invoiceLines.position);
  const linesOf = groupBy(lines, ({ line }) => line.invoiceId);
  return new Map(
    heads.map(({ head, covered }) => [
      head.id,
      {
        ...head,
        issuedAt: head.issuedAt.toISOString(),
        orders: covered,
        invoiceNumber: head.correctsNumber,
        returnNumber: head.returnId === null ? null : String(head.returnId),
        isCopy: head.returnId !== null && head.entryId === null,
        lines: (linesOf.get(head.id) ?? []).map(({ line, lots }) => ({
          ...line,
          idProduct: line.productId === null ? null : String(line.productId),
          // A note's line would show the lots that were sent, which are not the ones that it is about.
          lots: head.type === 'invoice' ? lots : [],
          net: toPesos(line.net),
          tax: toPesos(line.tax),
          total: toPesos(line.net + line.tax),
        })),
        otherTaxes: head.otherTaxes.map(({ name, amount }) => ({ name, amount: toPesos(amount) })),
        total: toPesos(head.total),
      },
    ]),
  );
}

export async function describeReturnCredits(
  db: Db,
  ids: number[],
): Promise<Map<number, FedDocument>> {
  const heads = await db.select().from(returns).where(inArray(returns.id, ids));
  const lines = await db
    .select()
    .from(returnLines)
    .where(and(inArray(returnLines.returnId, ids), gt(returnLines.approved, 0)))
    .orderBy(returnLines.returnId, returnLines.position);
  const linesOf = groupBy(lines, ({ returnId }) => returnId);
  return new Map(
    heads.map(({ id, creditNoteNumber, decidedAt, createdAt, credit }) => [
      id,
      {
        type: 'creditNote',
        number: creditNoteNumber ?? '',
        issuedAt: (decidedAt ?? createdAt).toISOString(),
        returnNumber: String(id),
        ...{ dueOn: null, cae: null, invoiceNumber: null, isCopy: false, isReplaced: false },
        ...{ orders: [], otherTaxes: [] },
        lines: (linesOf.get(id) ?? []).map(toCreditedLine),
        total: toPesos(credit ?? 0),
      },
    ]),
  );
}

function toCreditedLine(line: typeof returnLines.$inferSelect): FedDocument['lines'][number] {
  const { productId, productName, barcode, lot, expiresOn } = line;
  const units = line.approved ?? 0;
  return {
    idProduct: String(productId),
    productName,
    barcode,
    units,
    lots: lot ? [{ lot, expiresOn, units, serials: [] }] : [],
    net: null,
    tax: null,
    total: toPesos(creditOfLine(line)),
  };
}
