/** The histories that other systems make: health insurers' settlements and e-commerce orders. */
import { ECOMMERCE_STATUSES } from '../rules/ecommerce';
import { endpoint, SETS } from './endpoint';
import {
  array,
  list,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from './fields';
import { listRequest } from './listFilters';

const apfRecord = object({
  kunnr: string,
  number: string,
  insurer: string,
  day: string,
  period: string,
  concept: string,
  prescriptions: nullable(number),
  amount: number,
  status: string,
});
export type ApfRecord = Infer<typeof apfRecord>;

export const searchApf = endpoint({
  id: 'searchApf',
  method: 'POST',
  path: 'historial-apf/v1/medicalinsurance/search',
  needs: ['historial:Consultar:apf'],
  writes: false,
  shows: ['orders'],
  request: listRequest,
  response: list(apfRecord),
});

const status = oneOf(...ECOMMERCE_STATUSES);

const ecommerceOrder = object({
  kunnr: string,
  number: string,
  day: string,
  channel: string,
  buyer: string,
  status,
  totalUnits: number,
  total: number,
});
export type EcommerceOrder = Infer<typeof ecommerceOrder>;

const line = object({
  barcode: string,
  productName: string,
  units: number,
  unitPrice: number,
  total: number,
});
const ecommerceDetail = object({ ...ecommerceOrder.shape, lines: array(line) });
export type EcommerceDetail = Infer<typeof ecommerceDetail>;

const JAVIT = { method: 'POST', needs: ['historial:Consultar:javit'] } as const;

export const searchEcommerceOrders = endpoint({
  id: 'searchEcommerceOrders',
  ...JAVIT,
  path: 'ecommerce/v1/ecommerce/searchordersecommhistory',
  writes: false,
  shows: ['orders'],
  request: listRequest,
  response: list(ecommerceOrder),
});

export const getEcommerceOrder = endpoint({
  id: 'getEcommerceOrder',
  ...JAVIT,
  path: 'ecommerce/v1/ecommerce/getorderecommhistorydetail',
  writes: false,
  shows: ['orders'],
  request: object({ number: text(100) }),
  response: ecommerceDetail,
});

/** Seeing these orders is not enough to change one: the user also needs one of these. */
export const MAY_SET_ECOMMERCE_STATUS = ['comprar:Generar', 'devoluciones:Generar'] as const;

export const setEcommerceStatus = endpoint({
  id: 'setEcommerceStatus',
  note: 'With `seenStatus`, it gets 409 if the order has since moved to another.',
  ...JAVIT,
  path: 'ecommerce/v1/ecommerce/setorderecommstatus',
  writes: true,
  refreshes: ['orders'],
  repeats: SETS,
  request: object({ number: text(100), status, seenStatus: optional(status) }),
  response: ecommerceDetail,
});
