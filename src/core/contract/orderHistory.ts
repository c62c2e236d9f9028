import { DELIVERY_STATUSES } from '../rules/deliveries';
import { endpoint } from './endpoint';
import {
  array,
  boolean,
  list,
  nullable,
  number,
  object,
  oneOf,
  string,
  text,
  type Infer,
} from './fields';
import { listRequest } from './listFilters';
import { orderLine } from './orders';

const orderFields = {
  orderNumber: string,
  kunnr: string,
  createdAt: string,
  pickUpInStore: boolean,
  totalProducts: number,
  totalUnits: number,
  total: number,
  /** Open until its cut-off. Then its delivery's status, or unfilled if it got no units. */
  status: oneOf('open', 'unfilled', ...DELIVERY_STATUSES),
  /** `open`, `closed`, `shipped`, `delivered` or `cancelled`. A release may add others. */
  state: string,
  cutoffDate: nullable(string),
  orderedBy: string,
  /** How many lines got fewer units than were ordered. For a file, how many faltas it had. */
  shortLines: number,
  deliveryNumber: nullable(string),
  /** The first of `invoiceNumbers`. */
  invoiceNumber: nullable(string),
  invoiceNumbers: array(string),
};

const pastOrder = object(orderFields);
export type PastOrder = Infer<typeof pastOrder>;

const orderDetail = object({
  ...orderFields,
  /** `confirmed` and `total` leave out the `unsent` units, which the warehouse turned out to lack. */
  lines: array(object({ ...orderLine.shape, unsent: number, valeNumber: nullable(string) })),
  note: nullable(string),
  /** Oldest first. `change` is `changed` or `cancelled`, and only staff give a reason. */
  changes: array(
    object({ change: string, madeAt: string, byStaff: boolean, reason: nullable(string) }),
  ),
  /** Set for an order made from a file, whose response has the faltas that never became lines. */
  fileName: nullable(string),
});
export type OrderDetail = Infer<typeof orderDetail>;

const READ = { method: 'POST', writes: false } as const;
const byNumber = object({ orderNumber: text(20) });

export const searchOrders = endpoint({
  id: 'searchOrders',
  ...READ,
  path: 'historial-comprobantes/v1/orderhistory/searchordershistory',
  needs: ['historial:Consultar:pedidos'],
  shows: ['orders'],
  request: listRequest,
  response: list(pastOrder),
});

export const getOrderDetail = endpoint({
  id: 'getOrderDetail',
  ...READ,
  path: 'historial-comprobantes/v1/orderhistory/searchorderhistorydetail',
  needs: ['historial:Consultar:pedidos'],
  shows: ['orders'],
  request: byNumber,
  response: orderDetail,
});

/** An order, counting only its transfer lines. */
const transfer = object({ ...orderFields, labs: string, saved: number });
export type Transfer = Infer<typeof transfer>;

export const searchTransfers = endpoint({
  id: 'searchTransfers',
  ...READ,
  path: 'historial-comprobantes/v1/transferhistory/searchtransfers',
  needs: ['historial:Consultar:transfer'],
  shows: ['orders'],
  request: listRequest,
  response: list(transfer),
});

export const getTransferDetail = endpoint({
  id: 'getTransferDetail',
  ...READ,
  path: 'historial-comprobantes/v1/transferhistory/gettransferdetail',
  needs: ['historial:Consultar:transfer'],
  shows: ['orders'],
  request: byNumber,
  response: orderDetail,
});

const backOrder = object({
  orderNumber: string,
  kunnr: string,
  createdAt: string,
  idProduct: string,
  productName: string,
  lab: string,
  barcode: nullable(string),
  ordered: number,
  /** The units that still wait. Once all were ordered again, those that were not supplied. */
  units: number,
  /** Without tax: what a unit cost in that order, and would cost in an order of `units` today. */
  unitPrice: number,
  priceToday: nullable(number),
  /** The product's units in its pharmacy's cart, apart from a reminder's. */
  inCart: number,
  status: oneOf('waiting', 'available', 'reordered'),
  reorderedIn: nullable(string),
});
export type BackOrder = Infer<typeof backOrder>;

export const searchBackOrders = endpoint({
  id: 'searchBackOrders',
  ...READ,
  path: 'backorder/v1/backorder/getbackorders',
  needs: ['historial:Consultar:backorder'],
  shows: ['orders', 'catalogue'],
  request: listRequest,
  response: list(backOrder),
});

export const getBackOrderDetail = endpoint({
  id: 'getBackOrderDetail',
  note: 'Every back order of one order.',
  ...READ,
  path: 'backorder/v1/backorder/getbackorderdetails',
  needs: ['historial:Consultar:backorder'],
  shows: ['orders', 'catalogue', 'cart'],
  request: byNumber,
  response: object({ orderNumber: string, kunnr: string, lines: array(backOrder) }),
});
