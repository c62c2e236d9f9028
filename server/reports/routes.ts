import { desc, eq } from 'drizzle-orm';
import { getCustomers } from '../../src/core/contract/customers';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { toPesos } from '../../src/core/rules/money';
import { withBranches } from '../accounts/pharmacies';
import { orders } from '../orders/tables';
import { pageWindow } from '../platform/database/sql';
import { route, type Route } from '../platform/http/route';

export const reportRoutes: Route[] = [
  route(getCustomers, async ({ db, caller }) => {
    const rowList = await withBranches(db, caller.user.kunnr);
    return { rowList, totalRows: rowList.length };
  }),

  route(searchOrders, async ({ db, caller, input }) => {
    const isTheirs = eq(orders.kunnr, caller.pharmacy.kunnr);
    const { limit, offset } = pageWindow(input.pageSetting);
    const rows = await db
      .select()
      .from(orders)
      .where(isTheirs)
      .orderBy(desc(orders.createdAt), desc(orders.id))
      .limit(limit)
      .offset(offset);
    return {
      rowList: rows.map((order) => ({
        ...order,
        orderNumber: String(order.id),
        createdAt: order.createdAt.toISOString(),
        total: toPesos(order.total),
      })),
      totalRows: await db.$count(orders, isTheirs),
    };
  }),
];
