import { endpoint, NOT_ON_SCREEN, REMOVES, SETS } from '../endpoint';
import {
  array,
  boolean,
  integer,
  nothing,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from '../fields';
import { reason, seenVersion } from './shared';

const erpLine = object({
  position: number,
  idProduct: string,
  barcode: nullable(string),
  /** The product's other codes by scheme, such as the ERP's own. */
  codes: array(object({ scheme: string, code: string })),
  productName: string,
  lab: string,
  isTransfer: boolean,
  ordered: number,
  confirmed: number,
  reason: nullable(string),
  unitPrice: number,
  taxRate: number,
  net: number,
  tax: number,
  /** The official voucher, for a product that needs one. */
  valeNumber: nullable(string),
});

/** An order as the export and the webhook give it. Money is in pesos. */
const erpOrder = object({
  orderNumber: string,
  kunnr: string,
  pharmacyName: string,
  username: string,
  /** Set if the distributor took it for the pharmacy. `username` is then the member of staff's, or the key's. */
  takenBy: optional(string),
  partner: nullable(string),
  typeOrder: number,
  pickUpInStore: boolean,
  createdAt: string,
  cutoffAt: nullable(string),
  total: number,
  /** The buyer's words for the warehouse. */
  note: nullable(string),
  lines: array(erpLine),
});
export type ErpOrder = Infer<typeof erpOrder>;

export const MAX_EXPORT_PAGE = 500;

const exportedOrder = object({ sequence: number, ...erpOrder.shape });
export type ExportedOrder = Infer<typeof exportedOrder>;

const afterCursor = object({
  after: optional(integer(0, Number.MAX_SAFE_INTEGER)),
  take: optional(integer(1, MAX_EXPORT_PAGE)),
});

export const exportOrders = endpoint({
  id: 'exportOrders',
  note: "Orders as they were placed. Pass each reply's `cursor` as the next call's `after`, and none is missed or repeated.",
  method: 'GET',
  path: 'operator/v1/export/orders',
  needs: 'operator',
  rights: ['orders.export'],
  writes: false,
  request: afterCursor,
  response: object({ orders: array(exportedOrder), cursor: number, hasMore: boolean }),
});

/** An order, whole, as a placing, a change or a cancellation left it. */
const orderRevision = object({
  ...erpOrder.shape,
  change: oneOf('placed', 'changed', 'cancelled'),
  revision: number,
  madeAt: string,
  actor: object({ kind: string, name: string }),
  /** Staff give one. */
  changeReason: nullable(string),
});

export type ErpRevision = Infer<typeof orderRevision>;

export const exportChanges = endpoint({
  id: 'exportChanges',
  note: 'Its cursor works as that of `export/orders` does, and is another one.',
  method: 'GET',
  path: 'operator/v1/export/changes',
  needs: 'operator',
  rights: ['orders.export'],
  writes: false,
  request: afterCursor,
  response: object({
    changes: array(object({ sequence: number, ...orderRevision.shape })),
    cursor: number,
    hasMore: boolean,
  }),
});

export const webhookStatus = object({
  url: nullable(string),
  /** Messages that the receiver has not yet accepted. */
  waiting: number,
  oldestWaiting: nullable(string),
  lastFault: nullable(string),
  version: string,
});
export type WebhookStatus = Infer<typeof webhookStatus>;

const WEBHOOK = { path: 'operator/v1/webhook', needs: 'operator' } as const;

export const getWebhook = endpoint({
  id: 'getWebhook',
  ...WEBHOOK,
  method: 'GET',
  rights: ['settings.edit'],
  writes: false,
  request: nothing,
  response: webhookStatus,
});

export const setWebhook = endpoint({
  id: 'setWebhook',
  note: 'It keeps its secret, unless there is none or `newSecret` is set. What is waiting goes at once.',
  ...WEBHOOK,
  method: 'PUT',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: SETS,
  request: object({ url: text(2000), newSecret: optional(boolean), version: seenVersion }),
  response: object({ url: string, secret: string }),
});

export const removeWebhook = endpoint({
  id: 'removeWebhook',
  note: 'What is waiting stays, for the next receiver.',
  ...WEBHOOK,
  method: 'DELETE',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: REMOVES,
  request: object({ reason }),
  response: webhookStatus,
});

export const retryWebhook = endpoint({
  id: 'retryWebhook',
  ...WEBHOOK,
  method: 'POST',
  path: `${WEBHOOK.path}/retry`,
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'It only brings the next attempt forward.',
  request: nothing,
  response: webhookStatus,
});
