import { endpoint } from './endpoint';
import { boolean, list, number, object, optional, pageSetting, string, type Infer } from './fields';

const pastOrder = object({
  orderNumber: string,
  kunnr: string,
  createdAt: string,
  pickUpInStore: boolean,
  totalProducts: number,
  totalUnits: number,
  total: number,
});
export type PastOrder = Infer<typeof pastOrder>;

export const searchOrders = endpoint({
  method: 'POST',
  path: 'historial-comprobantes/v1/orderhistory/searchordershistory',
  needs: ['historial:Consultar:pedidos'],
  writes: false,
  request: object({ pageSetting: optional(pageSetting) }),
  response: list(pastOrder),
});
