import { and, eq, sql, type SQL } from 'drizzle-orm';
import { MAX_PAGE_SIZE } from '../../../src/core/contract/fields';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import {
  getBackOrderDetail,
  searchBackOrders,
  type BackOrder,
} from '../../../src/core/contract/orderHistory';
import { products } from '../../catalogue/tables';
import { backOrders } from '../../deliveries/tables';
import { orderLines, orders } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { pageWindow } from '../../platform/database/sql';
import { listRoutes } from '../../platform/documents/listRoutes';
import { route, type Route } from '../../platform/http/route';
import { hasWords, inOrder, momentWithin, toId } from '../../platform/listFilters';
import { notFound } from '../../platform/Refusal';
import { isTheirs, numberOf, PRODUCT_COLUMNS, STATUS_COLUMN, type List } from './common';

export const backOrderRoutes: Route[] = [
  ...listRoutes(
    searchBackOrders,
    ({ db, caller: { pharmacy }, input }) => {
      const { productName, lab, barcode } = orderLines;
      const matches = and(
        eq(backOrders.kunnr, pharmacy.kunnr),
        eq(orders.kunnr, pharmacy.kunnr),
        momentWithin(orders.createdAt, input),
        hasWords(input.searchText, orders.id, productName, lab, barcode),
      );
      return findBackOrders(db, matches, input);
    },
    {
      name: 'Backorder',
      columns: [
        { header: 'Pedido', value: (line) => line.orderNumber },
        { header: 'Fecha', kind: 'moment', value: (line) => line.createdAt },
        ...PRODUCT_COLUMNS,
        { header: 'Unidades pedidas', value: (line) => line.ordered },
        { header: 'Unidades pendientes', value: (line) => line.units },
        STATUS_COLUMN,
        { header: 'Nuevo pedido', value: (line) => line.reorderedIn },
      ],
    },
  ),

  route(getBackOrderDetail, async ({ db, caller, input }) => {
    const isIt = and(
      eq(backOrders.orderId, toId(input.orderNumber)),
      isTheirs(backOrders.kunnr, caller),
    );
    const { rowList: lines } = await findBackOrders(db, isIt, {
      pageSetting: { PageIndex: 1, PageSize: MAX_PAGE_SIZE },
    });
    if (!lines[0]) throw notFound('No encontramos un backorder de ese pedido.');
    return { ...lines[0], lines };
  }),
];

async function findBackOrders(
  db: Db,
  matches: SQL | undefined,
  filters: ListFilters,
): Promise<List<BackOrder>> {
  const { limit, offset } = pageWindow(filters.pageSetting);
  const rows = await db
    .select({
      waiting: backOrders,
      line: orderLines,
      createdAt: orders.createdAt,
      isAvailable: sql<boolean>`${products.pvp} is not null and coalesce(${products.stock} >= ${products.packSize}, true)`,
      totalRows: sql`count(*) over ()`.mapWith(Number),
    })
    .from(backOrders)
    .innerJoin(orders, eq(orders.id, backOrders.orderId))
    .innerJoin(
      orderLines,
      and(eq(orderLines.orderId, backOrders.orderId), eq(orderLines.position, backOrders.position)),
    )
    .innerJoin(products, eq(products.id, backOrders.productId))
    .where(matches)
    .orderBy(...inOrder(filters.order, orders.createdAt, orders.id), backOrders.position)
    .limit(limit)
    .offset(offset);
  const rowList = rows.map(({ waiting, line, createdAt, isAvailable }): BackOrder => ({
    ...line,
    orderNumber: String(line.orderId),
    createdAt: createdAt.toISOString(),
    idProduct: String(line.productId),
    kunnr: waiting.kunnr,
    units: waiting.units,
    status: waiting.reorderedIn ? 'reordered' : isAvailable ? 'available' : 'waiting',
    reorderedIn: numberOf(waiting.reorderedIn),
  }));
  // A page past the last has no row to carry the count.
  const counted = rows[0] ?? (offset > 0 ? await findBackOrders(db, matches, {}) : undefined);
  return { rowList, totalRows: counted?.totalRows ?? 0 };
}
