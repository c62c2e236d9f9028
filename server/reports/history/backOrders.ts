import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { MAX_PAGE_SIZE } from '../../../src/core/contract/fields';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import {
  getBackOrderDetail,
  searchBackOrders,
  type BackOrder,
} from '../../../src/core/contract/orderHistory';
import type { Product } from '../../../src/core/contract/product';
import { toPesos } from '../../../src/core/rules/money';
import { priceLine } from '../../../src/core/rules/price';
import { kunnrsAsked } from '../../accounts/allBranches';
import { findPharmacy, isTheirs } from '../../accounts/pharmacies';
import { pharmacies } from '../../accounts/tables';
import { productRows } from '../../catalogue/productRows';
import { stockAt } from '../../catalogue/stock';
import { products } from '../../catalogue/tables';
import { UNITS_WAITING } from '../../orders/backOrders';
import { backOrders, orderLines, orders, reorders, type OrderLine } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { pageWindow } from '../../platform/database/sql';
import { route, type Route } from '../../platform/http/route';
import { inOrder, toId } from '../../platform/listFilters';
import type { List } from '../../platform/lists';
import { notFound } from '../../platform/Refusal';
import { groupBy } from '../../platform/sums';
import { branchListRoutes } from '../branchListRoutes';
import { numberOf, PRODUCT_SHEET_COLUMNS, STATUS_COLUMN, withinOrNamed } from './common';
import { lineMatches } from './lineSearch';

const LAST_REORDER = sql<number | null>`(
  select max(again.order_id) from ${reorders} as again
  where again.back_order_id = ${backOrders.orderId} and again.product_id = ${backOrders.productId})`;

/** What waits of this back order and of the pharmacy's earlier ones, as stock serves those first. */
const UNITS_IN_LINE = sql`(
  select sum(${UNITS_WAITING}) from ${backOrders}
  where back_orders.kunnr = orders.kunnr and back_orders.product_id = products.id and back_orders.order_id <= orders.id)`;

export const backOrderRoutes: Route[] = [
  ...branchListRoutes(
    searchBackOrders,
    async (context) => {
      const { db, input, now } = context;
      const kunnrs = await kunnrsAsked(context);
      const { productId, productName, barcode } = orderLines;
      const matches = and(
        inArray(backOrders.kunnr, kunnrs),
        inArray(orders.kunnr, kunnrs),
        withinOrNamed(orders.createdAt, input, orders.id, toId(input.searchText?.trim() ?? '')),
        await lineMatches(context, { productId, productName, codes: [orders.id, barcode] }),
      );
      return findBackOrders(db, matches, input, now);
    },
    {
      name: 'Backorder',
      columns: [
        { header: 'Pedido', value: (line) => line.orderNumber },
        { header: 'Fecha', kind: 'moment', value: (line) => line.createdAt },
        ...PRODUCT_SHEET_COLUMNS,
        { header: 'Unidades pedidas', value: (line) => line.ordered },
        {
          header: 'Unidades pendientes',
          value: (line) => (line.status === 'reordered' ? 0 : line.units),
        },
        STATUS_COLUMN,
        { header: 'Nuevo pedido', value: (line) => line.reorderedIn },
      ],
    },
  ),

  route(getBackOrderDetail, async ({ db, caller, input, now }) => {
    const isIt = and(
      eq(backOrders.orderId, toId(input.orderNumber)),
      isTheirs(backOrders.kunnr, caller),
    );
    const { rowList: lines } = await findBackOrders(
      db,
      isIt,
      {
        pageSetting: { PageIndex: 1, PageSize: MAX_PAGE_SIZE },
      },
      now,
    );
    if (!lines[0]) throw notFound('No encontramos un backorder de ese pedido.');
    return { ...lines[0], lines };
  }),
];

async function findBackOrders(
  db: Db,
  matches: SQL | undefined,
  filters: ListFilters,
  now: Date,
): Promise<List<BackOrder>> {
  const { limit, offset } = pageWindow(filters.pageSetting);
  const rows = await db
    .select({
      kunnr: backOrders.kunnr,
      lacked: backOrders.units,
      waiting: UNITS_WAITING,
      reorderedIn: LAST_REORDER,
      line: orderLines,
      createdAt: orders.createdAt,
      isAvailable: sql<boolean>`${products.pvp} is not null and coalesce(${stockAt(pharmacies.centreId)} >= greatest(${products.packSize}, ${UNITS_IN_LINE}), true)`,
      totalRows: sql`count(*) over ()`.mapWith(Number),
    })
    .from(backOrders)
    .innerJoin(orders, eq(orders.id, backOrders.orderId))
    .innerJoin(
      orderLines,
      and(eq(orderLines.orderId, backOrders.orderId), eq(orderLines.position, backOrders.position)),
    )
    .innerJoin(products, eq(products.id, backOrders.productId))
    .innerJoin(pharmacies, eq(pharmacies.kunnr, backOrders.kunnr))
    .where(matches)
    .orderBy(...inOrder(filters.order, orders.createdAt, orders.id), backOrders.position)
    .limit(limit)
    .offset(offset);
  const today = await productsToday(db, rows, now);
  const rowList = rows.map(
    ({ line, kunnr, lacked, waiting, reorderedIn, createdAt, isAvailable }): BackOrder => {
      const product = today.get(`${kunnr} ${line.productId}`);
      const units = waiting || lacked;
      return {
        ...line,
        orderNumber: String(line.orderId),
        createdAt: createdAt.toISOString(),
        idProduct: String(line.productId),
        kunnr,
        units,
        unitPrice: toPesos(line.unitPrice),
        priceToday: product?.pvp ? toPesos(priceLine(product, units).unitPrice) : null,
        inCart: product && !product.isReminder ? product.cartUnits : 0,
        status: waiting === 0 ? 'reordered' : isAvailable ? 'available' : 'waiting',
        reorderedIn: numberOf(reorderedIn),
      };
    },
  );
  // A page past the last has no row to carry the count.
  const counted = rows[0] ?? (offset > 0 ? await findBackOrders(db, matches, {}, now) : undefined);
  return { rowList, totalRows: counted?.totalRows ?? 0 };
}

/** By kunnr and product id, as each branch has its own prices and cart. */
async function productsToday(
  db: Db,
  rows: readonly { kunnr: string; line: OrderLine }[],
  now: Date,
): Promise<Map<string, Product>> {
  const today = new Map<string, Product>();
  for (const [kunnr, own] of groupBy(rows, (row) => row.kunnr)) {
    const viewer = { pharmacy: await findPharmacy(db, kunnr), now };
    const ids = [...new Set(own.map(({ line }) => line.productId))];
    for (const product of await productRows(db, viewer, ids))
      today.set(`${kunnr} ${product.id}`, product);
  }
  return today;
}
