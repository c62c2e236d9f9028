import { getCustomers } from '../../../src/core/contract/customers';
import { pharmaciesOf } from '../../accounts/pharmacies';
import { route, type Route } from '../../platform/http/route';
import { backOrderRoutes } from './backOrders';
import { deliveryHistoryRoutes } from './deliveries';
import { importedHistoryRoutes } from './imported';
import { invoiceHistoryRoutes } from './invoices';
import { orderHistoryRoutes } from './orders';
import { priceHistoryRoutes } from './prices';

export const historyRoutes: Route[] = [
  route(getCustomers, async ({ db, caller }) => {
    const rowList = await pharmaciesOf(db, caller);
    return { rowList, totalRows: rowList.length };
  }),
  ...orderHistoryRoutes,
  ...invoiceHistoryRoutes,
  ...deliveryHistoryRoutes,
  ...priceHistoryRoutes,
  ...backOrderRoutes,
  ...importedHistoryRoutes,
];
