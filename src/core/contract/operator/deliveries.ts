import { DELIVERY_STATUSES } from '../../rules/deliveries';
import { endpoint, SETS, THROUGH_EVENTS } from '../endpoint';
import {
  array,
  boolean,
  integer,
  list,
  nullable,
  number,
  object,
  oneOf,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from '../fields';
import { day } from '../listFilters';
import { countedPage, READS, reason, seenVersion } from './shared';

/** How many of each the cut-off closed or made, and the pesos that it invoiced. */
const cutoffReport = object({
  orders: number,
  /** Orders of disabled customers, which stay open, if there are any. */
  held: optional(number),
  deliveries: number,
  invoices: number,
  backOrders: number,
  total: number,
});
export type CutoffReport = Infer<typeof cutoffReport>;

export const runCutoff = endpoint({
  id: 'runCutoff',
  note: 'Closes every open order or, of those, only the ones that it names.',
  method: 'POST',
  path: 'operator/v1/cutoff',
  needs: 'operator',
  rights: ['orders.dispatch'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: 'An order closes once.',
  request: object({
    orderNumber: optional(text(20)),
    /** Those that wait for this cut-off or, with null, for none. */
    cutoffAt: optional(nullable(text(40))),
    /** Leaves open the orders placed after this one. */
    upTo: optional(text(20)),
    reason,
  }),
  response: cutoffReport,
});

const status = oneOf(...DELIVERY_STATUSES);

const delivery = object({
  deliveryNumber: string,
  kunnr: string,
  centreId: nullable(string),
  pickUpInStore: boolean,
  cutoffAt: string,
  status,
  totalUnits: number,
  /** In pesos. */
  total: number,
});
export type OperatorDelivery = Infer<typeof delivery>;

export const listDeliveries = endpoint({
  id: 'listDeliveries',
  note: 'Oldest first. Without a status, those not yet delivered.',
  method: 'GET',
  path: 'operator/v1/deliveries',
  needs: 'operator',
  rights: ['orders.dispatch'],
  writes: false,
  request: object({ status: optional(status), after: optional(text(20)) }),
  response: list(delivery),
});

export const MAX_UNITS = 1_000_000;

/** `code` is a product id, a barcode or the distributor's own code. Several lots each need `units`. */
const lot = object({
  code: text(40),
  lot: text(20),
  expiresOn: optional(day),
  units: optional(integer(1, MAX_UNITS)),
  serials: optional(array(text(40))),
});
export type Lot = Infer<typeof lot>;

export const moveDelivery = endpoint({
  id: 'moveDelivery',
  note: 'A delivery only moves forward. Repeating its status changes nothing but the units and lots. `lines` gives the units really sent of the products that it names; the others go whole.',
  method: 'PUT',
  path: 'operator/v1/deliveries/{deliveryNumber}/status',
  needs: 'operator',
  rights: ['orders.dispatch'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
  request: object({
    deliveryNumber: text(20),
    status,
    lines: optional(array(object({ code: text(40), units: integer(0, MAX_UNITS) }))),
    lots: optional(array(lot)),
    version: seenVersion,
    reason,
  }),
  response: delivery,
});

const namedDelivery = object({ ...delivery.shape, pharmacyName: string });
export type NamedDelivery = Infer<typeof namedDelivery>;

export const searchAllDeliveries = endpoint({
  id: 'searchAllDeliveries',
  note: 'Those still to be dispatched oldest first, and the others newest first.',
  ...READS,
  method: 'POST',
  path: 'operator/v1/deliveries/search',
  rights: ['orders.read'],
  request: object({ status, pageSetting: optional(pageSetting) }),
  response: countedPage(namedDelivery),
});

const carried = object({
  idProduct: string,
  productName: string,
  /** Padded to 14 digits. */
  barcodes: array(string),
  /** The distributor's, in capitals. */
  ownCodes: array(string),
  confirmed: number,
  /** Those that go, or went, and their price with tax. */
  units: number,
  total: number,
  lots: array(
    object({ lot: string, expiresOn: nullable(string), units: number, serials: array(string) }),
  ),
  recalledLots: array(string),
});
export type CarriedProduct = Infer<typeof carried>;

const deliveryDetail = object({
  ...namedDelivery.shape,
  orderNumbers: array(string),
  products: array(carried),
  version: string,
});
export type DeliveryDetail = Infer<typeof deliveryDetail>;

export const showDelivery = endpoint({
  id: 'showDelivery',
  ...READS,
  method: 'GET',
  path: 'operator/v1/deliveries/{deliveryNumber}',
  rights: ['orders.read'],
  request: object({ deliveryNumber: text(20) }),
  response: deliveryDetail,
});
