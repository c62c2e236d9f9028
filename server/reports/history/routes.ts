import { getCustomers } from '../../../src/core/contract/customers';
import { pharmaciesOf } from '../../accounts/pharmacies';
import { route, type Route } from '../../platform/http/route';
import { wholeList } from '../../platform/lists';
import { backOrderRoutes } from './backOrders';
import { deliveryHistoryRoutes } from './deliveries';
import { importedHistoryRoutes } from './imported';
import { invoiceHistoryRoutes } from './invoices';
import { orderHistoryRoutes } from './orders';
import { priceHistoryRoutes } from './prices';

export const historyRoutes: Route[] = [
  route(getCustomers, async ({ db, caller }) => wholeList(await pharmaciesOf(db, caller))),
  ...orderHistoryRoutes,
  ...invoiceHistoryRoutes,
  ...deliveryHistoryRoutes,
  ...priceHistoryRoutes,
  ...backOrderRoutes,
  ...importedHistoryRoutes,
];
