import { endpoint } from './endpoint';
import { list, nothing, object, string } from './fields';

/** The user's pharmacy and its branches. */
export const getCustomers = endpoint({
  method: 'GET',
  path: 'historial-comprobantes/v1/orderhistory/getallcustomers',
  needs: 'user',
  writes: false,
  request: nothing,
  response: list(object({ kunnr: string, name: string })),
});
