import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import {
  getDeliveriesUnderWay,
  getDeliveryDetail,
  searchDeliveries,
  type DeliveredLine,
  type Delivery,
} from '../../../src/core/contract/invoiceHistory';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import { toPesos } from '../../../src/core/rules/money';
import { kunnrsAsked } from '../../accounts/allBranches';
import { isTheirs } from '../../accounts/pharmacies';
import { centres } from '../../accounts/tables';
import { HAS_GOODS } from '../../deliveries/deliverOrders';
import { lotsWhere } from '../../deliveries/lots';
import { deliveries, deliveryLines, sentLots } from '../../deliveries/tables';
import { invoiceOrders, invoices } from '../../invoices/tables';
import { amountsOf } from '../../orders/OrderState';
import { orderLines, orders } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { pageWindow } from '../../platform/database/sql';
import { route, type Route, type UserContext } from '../../platform/http/route';
import { inOrder, toId } from '../../platform/listFilters';
import type { List } from '../../platform/lists';
import { notFound } from '../../platform/Refusal';
import { branchListRoutes } from '../branchListRoutes';
import {
  HANDOVER_COLUMN,
  invoiceNumbersOf,
  lotFields,
  STATUS_COLUMN,
  TOTAL_COLUMNS,
  withinOrNamed,
} from './common';
import { lineMatches } from './lineSearch';

const ITS_ORDER_LINE = and(
  eq(orderLines.orderId, deliveryLines.orderId),
  eq(orderLines.position, deliveryLines.position),
);
const ITS_LOTS = sql`sent.order_id = ${deliveryLines.orderId} and sent.product_id = ${deliveryLines.productId}`;

/** Botica's own invoice bills a whole order, and an ERP's may leave lines for another. */
const BILLS_THE_LINE = sql`(${invoices.issuer} = 'self' or (${invoiceOrders.units} ->> ${deliveryLines.productId}::text)::int > 0)`;

export const deliveryHistoryRoutes: Route[] = [
  ...branchListRoutes(searchDeliveries, (context) => search(context), {
    name: 'Repartos',
    columns: [
      { header: 'Reparto', value: (delivery) => delivery.deliveryNumber },
      { header: 'Cierre', kind: 'moment', value: (delivery) => delivery.cutoffDate },
      { header: 'Centro', value: (delivery) => delivery.center },
      HANDOVER_COLUMN,
      STATUS_COLUMN,
      { header: 'Despachado', kind: 'moment', value: (delivery) => delivery.dispatchedAt },
      { header: 'Entregado', kind: 'moment', value: (delivery) => delivery.deliveredAt },
      { header: 'Pedidos', value: (delivery) => delivery.orderNumbers.join(', ') },
      ...TOTAL_COLUMNS,
    ],
  }),

  route(getDeliveriesUnderWay, (context) =>
    search(context, inArray(deliveries.status, ['preparing', 'dispatched'])),
  ),

  route(getDeliveryDetail, async ({ db, caller, input }) => {
    const id = toId(input.deliveryNumber);
    const [delivery] = await find(
      db,
      and(eq(deliveries.id, id), isTheirs(deliveries.kunnr, caller)),
    );
    if (!delivery) throw notFound('No encontramos ese reparto.');
    const lines = await deliveredLines(db, id);
    const invoiceNumbers = [...new Set(lines.flatMap((line) => line.invoiceNumbers))];
    return { ...delivery, lines, invoiceNumbers };
  }),
];

async function search(context: UserContext<ListFilters>, only?: SQL): Promise<List<Delivery>> {
  const { db, input } = context;
  const matches = and(
    inArray(deliveries.kunnr, await kunnrsAsked(context)),
    withinOrNamed(deliveries.cutoffAt, input, deliveries.id, toId(input.searchText?.trim() ?? '')),
    HAS_GOODS,
    await hasMatchingLine(context),
    only,
  );
  return {
    rowList: await find(db, matches, input),
    totalRows: await db.$count(deliveries, matches),
  };
}

async function hasMatchingLine(context: UserContext<ListFilters>): Promise<SQL | undefined> {
  const { productId, productName, barcode, orderId } = orderLines;
  const lots = sql`(select string_agg(lot, ', ') from ${sentLots} as sent where ${ITS_LOTS})`;
  const codes = [deliveries.id, orderId, invoiceNumbersOf(orderId), barcode, lots];
  const words = await lineMatches(context, { productId, productName, codes });
  return (
    words &&
    sql`exists (select from ${deliveryLines} join ${orderLines} on ${ITS_ORDER_LINE}
      where ${deliveryLines.deliveryId} = ${deliveries.id} and ${words} offset 0)`
  );
}

async function deliveredLines(
  db: Db,
  deliveryId: number,
): Promise<(DeliveredLine & { invoiceNumbers: string[] })[]> {
  const rows = await db
    .select({
      line: orderLines,
      units: deliveryLines.units,
      lots: lotsWhere(ITS_LOTS),
      invoiceNumbers: invoiceNumbersOf(deliveryLines.orderId, BILLS_THE_LINE),
      isBilled: orders.isBilled,
    })
    .from(deliveryLines)
    .innerJoin(orderLines, ITS_ORDER_LINE)
    .innerJoin(orders, eq(orders.id, deliveryLines.orderId))
    .where(eq(deliveryLines.deliveryId, deliveryId))
    .orderBy(deliveryLines.orderId, deliveryLines.position);
  return rows.map(({ line, units, lots, invoiceNumbers, isBilled }) => ({
    ...line,
    ...lotFields(lots ?? []),
    units,
    uninvoiced: isBilled ? 0 : Math.max(0, units - line.invoiced),
    invoiceNumbers,
    orderNumber: String(line.orderId),
    invoiceNumber: invoiceNumbers.join(', '),
    idProduct: String(line.productId),
    unitPrice: toPesos(line.unitPrice),
    net: toPesos(amountsOf(line, units).net),
    total: toPesos(amountsOf(line, units).total),
  }));
}

async function find(
  db: Db,
  matches: SQL | undefined,
  filters: ListFilters = {},
): Promise<Delivery[]> {
  const { limit, offset } = pageWindow(filters.pageSetting);
  const rows = await db
    .select({
      delivery: deliveries,
      center: centres.name,
      orderNumbers: sql<
        string[]
      >`(select coalesce(jsonb_agg(distinct order_id::text), '[]') from ${deliveryLines} where delivery_id = ${deliveries.id})`,
    })
    .from(deliveries)
    .leftJoin(centres, eq(centres.id, deliveries.centreId))
    .where(matches)
    .orderBy(...inOrder(filters.order, deliveries.cutoffAt, deliveries.id))
    .limit(limit)
    .offset(offset);
  return rows.map(({ delivery, ...named }) => ({
    ...delivery,
    ...named,
    deliveryNumber: String(delivery.id),
    cutoffDate: delivery.cutoffAt.toISOString(),
    dispatchedAt: delivery.dispatchedAt?.toISOString() ?? null,
    deliveredAt: delivery.deliveredAt?.toISOString() ?? null,
    total: toPesos(delivery.total),
  }));
}
