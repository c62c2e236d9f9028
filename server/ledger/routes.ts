import { getCustomerStatus } from '../../src/core/contract/account';
import { route, type Route } from '../platform/http/route';
import { customerStatusOf } from './standing';

export const ledgerRoutes: Route[] = [
  route(getCustomerStatus, ({ db, caller, now }) => customerStatusOf(db, caller.pharmacy, now)),
];
