/** An order, as staff and the ERP see and change it. */
import { ORDER_STATUSES } from '../../rules/orderStatus';
import { endpoint, SETS, THROUGH_EVENTS } from '../endpoint';
import {
  array,
  boolean,
  integer,
  list,
  nothing,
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
import { MAX_UNITS } from './deliveries';
import { actor, countedPage, reason } from './shared';

const summary = object({
  orderNumber: string,
  kunnr: string,
  pharmacyName: string,
  status: oneOf(...ORDER_STATUSES),
  /** A cut-off left it open, as its customer is disabled. */
  isHeld: boolean,
  /** Who bills it. Null until its cut-off. */
  billing: nullable(oneOf('self', 'erp')),
  /** The ERP has yet to send its last invoice. */
  awaitsInvoice: boolean,
  revision: number,
  createdAt: string,
  cutoffAt: nullable(string),
  deliveryNumber: nullable(string),
  invoiceNumbers: array(string),
  totalUnits: number,
  /** Of the confirmed units, in pesos. */
  total: number,
});

export type OrderSummary = Infer<typeof summary>;

const order = object({
  ...summary.shape,
  note: nullable(string),
  pickUpInStore: boolean,
  orderedBy: string,
  lines: array(
    object({
      idProduct: string,
      barcode: nullable(string),
      productName: string,
      ordered: number,
      confirmed: number,
      unsent: number,
      unitPrice: number,
      taxRate: number,
      valeNumber: nullable(string),
    }),
  ),
  revisions: array(
    object({
      revision: number,
      change: string,
      madeAt: string,
      actor: object({ kind: string, name: string }),
      reason: nullable(string),
      total: number,
    }),
  ),
});

export type StaffOrder = Infer<typeof order>;

export const ORDER_FILTERS = [...ORDER_STATUSES, 'held', 'uninvoiced'] as const;

export const listOrders = endpoint({
  id: 'listOrders',
  note: "Oldest first. `uninvoiced` are those closed that await the ERP's invoice. Without a status, the open ones.",
  method: 'GET',
  path: 'operator/v1/orders',
  needs: 'operator',
  rights: ['orders.read'],
  writes: false,
  request: object({
    status: optional(oneOf(...ORDER_FILTERS)),
    kunnr: optional(text(10)),
    after: optional(text(20)),
  }),
  response: list(summary),
});

export const searchAllOrders = endpoint({
  id: 'searchAllOrders',
  note: 'Newest first.',
  method: 'POST',
  path: 'operator/v1/orders/search',
  needs: 'operator',
  rights: ['orders.read'],
  writes: false,
  request: object({
    status: optional(oneOf(...ORDER_FILTERS)),
    kunnr: optional(text(10)),
    cutoffAt: optional(text(40)),
    pageSetting: optional(pageSetting),
  }),
  response: countedPage(summary),
});

const PATH = 'operator/v1/orders/{orderNumber}';
const WRITES = { method: 'POST', needs: 'operator', writes: true, response: order } as const;
const named = { orderNumber: text(20) };
/** The pharmacy reads the reason. With a `revision` that is no longer the order's, a call gets 409. */
const explained = { ...named, reason: text(200), revision: optional(integer(1, 1_000_000)) };

export const showOrder = endpoint({
  id: 'showOrder',
  ...WRITES,
  method: 'GET',
  path: PATH,
  rights: ['orders.read'],
  writes: false,
  request: object(named),
});

const step = object({
  at: string,
  kind: oneOf(
    'placed',
    'changed',
    'cancelled',
    'held',
    'closed',
    'short',
    'dispatched',
    'delivered',
    'invoice',
    'creditNote',
    'debitNote',
    'return',
  ),
  /** Of the delivery, the document or the return, and what shows it. */
  number: optional(string),
  id: optional(string),
  total: optional(number),
  actor: optional(actor),
  reason: optional(nullable(string)),
  /** The units of each product that it changed. */
  lines: optional(array(object({ productName: string, before: number, after: number }))),
});
export type OrderStep = Infer<typeof step>;

export const getOrderStory = endpoint({
  id: 'getOrderStory',
  note: 'All that happened to an order, oldest first.',
  ...WRITES,
  method: 'GET',
  path: `${PATH}/story`,
  rights: ['orders.read'],
  writes: false,
  request: object(named),
  response: list(step),
});

const lowered = array(object({ code: text(40), quantity: integer(0, MAX_UNITS) }));

export const previewLowering = endpoint({
  id: 'previewLowering',
  note: "The total that lowering these lines would leave. A line may lose an offer's tier.",
  ...WRITES,
  path: `${PATH}/preview`,
  rights: ['orders.change'],
  writes: false,
  request: object({ ...named, lines: lowered }),
  response: object({ total: number }),
});

export const changeAsStaff = endpoint({
  id: 'changeAsStaff',
  note: 'Lowers the lines that it names, until the order is dispatched or the ERP invoices it.',
  ...WRITES,
  path: `${PATH}/change`,
  rights: ['orders.change'],
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
  request: object({
    ...explained,
    lines: lowered,
  }),
});

export const cancelAsStaff = endpoint({
  id: 'cancelAsStaff',
  note: 'Safe to repeat.',
  ...WRITES,
  path: `${PATH}/cancel`,
  rights: ['orders.change'],
  refreshes: THROUGH_EVENTS,
  repeats: 'An order is cancelled once.',
  request: object(explained),
});

export const closeAsUnsent = endpoint({
  id: 'closeAsUnsent',
  note: 'What the ERP has not invoiced will never be sent: it becomes a falta, and frees its credit.',
  ...WRITES,
  path: `${PATH}/close`,
  rights: ['orders.dispatch', 'billing.documents'],
  request: object({ ...named, reason }),
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
});

const changes = object({ allowed: boolean });
const CHANGES = {
  path: 'operator/v1/order-changes',
  needs: 'operator',
  response: changes,
} as const;

export const getOrderChanges = endpoint({
  id: 'getOrderChanges',
  ...CHANGES,
  method: 'GET',
  rights: ['settings.edit'],
  writes: false,
  request: nothing,
});

export const setOrderChanges = endpoint({
  id: 'setOrderChanges',
  note: 'Whether pharmacies may change and cancel. Allow it once the ERP reads `export/changes`.',
  ...CHANGES,
  method: 'PUT',
  rights: ['settings.edit'],
  writes: true,
  refreshes: ['orders'],
  repeats: SETS,
  request: changes,
});
