import { getCustomerStatus } from '../../src/core/contract/account';
import { route, type Route } from '../platform/http/route';
import { creditOf } from './credit';

export const ledgerRoutes: Route[] = [
  route(getCustomerStatus, async ({ db, caller: { pharmacy } }) => ({
    estadoID: (await creditOf(db, pharmacy)).status,
    bbbnr: pharmacy.gln,
  })),
];
