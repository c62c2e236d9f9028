import { endpoint } from './endpoint';
import { list, nothing, object, string } from './fields';

export const getCustomers = endpoint({
  id: 'getCustomers',
  note: "The user's pharmacy and its branches.",
  method: 'GET',
  path: 'historial-comprobantes/v1/orderhistory/getallcustomers',
  needs: 'user',
  writes: false,
  request: nothing,
  response: list(object({ kunnr: string, name: string })),
});
