import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import {
  getDeliveriesUnderWay,
  getDeliveryDetail,
  searchDeliveries,
  type Delivery,
} from '../../../src/core/contract/invoiceHistory';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import { toPesos } from '../../../src/core/rules/money';
import { centres } from '../../accounts/tables';
import { deliveries, invoices } from '../../deliveries/tables';
import type { Db } from '../../platform/database/Database';
import { pageWindow } from '../../platform/database/sql';
import { listRoutes } from '../../platform/documents/listRoutes';
import { route, type Route, type UserContext } from '../../platform/http/route';
import { inOrder, momentWithin, toId } from '../../platform/listFilters';
import { notFound } from '../../platform/Refusal';
import { HANDOVER_COLUMN, isTheirs, STATUS_COLUMN, TOTAL_COLUMNS, type List } from './common';
import { invoicedLines, invoiceHasWords } from './invoices';

const ITS_INVOICES = sql`from ${invoices} where ${invoices.deliveryId} = ${deliveries.id}`;

export const deliveryHistoryRoutes: Route[] = [
  ...listRoutes(searchDeliveries, (context) => search(context), {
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
    return { ...delivery, lines: await invoicedLines(db, eq(invoices.deliveryId, id)) };
  }),
];

async function search(
  { db, caller, input }: UserContext<ListFilters>,
  only?: SQL,
): Promise<List<Delivery>> {
  const words = invoiceHasWords(input.searchText);
  const matches = and(
    eq(deliveries.kunnr, caller.pharmacy.kunnr),
    momentWithin(deliveries.cutoffAt, input),
    words && sql`exists (select ${ITS_INVOICES} and ${words} offset 0)`,
    only,
  );
  return {
    rowList: await find(db, matches, input),
    totalRows: await db.$count(deliveries, matches),
  };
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
      >`(select jsonb_agg(order_id::text order by order_id) ${ITS_INVOICES})`,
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
