import { MAX_DOCUMENT_NUMBER } from '../rules/orderStatus';
import { MAX_QUANTITY } from '../rules/quantity';
import {
  MAX_LOT_LENGTH,
  MAX_REMITTANCE_LENGTH,
  REASON_NAMES,
  RETURN_TYPES,
  STATUS_NAMES,
} from '../rules/returns';
import { download } from './download';
import { endpoint, REMOVES, THROUGH_EVENTS } from './endpoint';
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
} from './fields';
import { BASE, goods, keyOf, product, READS, type } from './returnGoods';

// `botica/contract/returns` has always had these.
export {
  getChannels,
  getLaboratories,
  searchExpiredGoods,
  searchGoods,
  SEE_RETURNS,
  type Goods,
} from './returnGoods';

const WRITES = { method: 'POST', needs: ['devoluciones:Generar'], writes: true } as const;
const reason = keyOf(REASON_NAMES);
export const returnStatus = keyOf(STATUS_NAMES);

const cartLine = object({ ...goods.shape, id: string, quantity: number, reason, credit: number });
export type ReturnCartLine = Infer<typeof cartLine>;

const cart = object({
  type,
  rowList: array(cartLine),
  totalRows: number,
  totalUnits: number,
  credit: number,
  /** Never the same for two carts, so it also serves as an idempotency key. */
  version: string,
  /** What the distributor takes back, in words. */
  policy: string,
});
export type ReturnCart = Infer<typeof cart>;

export const getReturnCart = endpoint({
  id: 'getReturnCart',
  ...READS,
  path: `${BASE}/getcart`,
  request: object({ type, pageSetting: optional(pageSetting) }),
  response: cart,
});

const wantedLine = object({
  idProduct: text(18),
  invoiceNumber: optional(text(MAX_DOCUMENT_NUMBER)),
  quantity: integer(0, MAX_QUANTITY),
  reason: optional(reason),
  lot: optional(text(MAX_LOT_LENGTH)),
  /** `YYYY-MM-DD` */
  expiry: optional(text(10)),
});
export type WantedLine = Infer<typeof wantedLine>;

export const setReturnLine = endpoint({
  id: 'setReturnLine',
  note: 'Sets the line `id`, or else that of the invoice, product, lot and reason; 0 removes it. With `add` the quantity goes on top of what that line has.',
  ...WRITES,
  path: `${BASE}/addcart`,
  refreshes: ['returns'],
  takesKey: true,
  request: object({ ...wantedLine.shape, type, id: optional(text(20)), add: optional(boolean) }),
  response: cart,
});

export const clearReturnCart = endpoint({
  id: 'clearReturnCart',
  ...WRITES,
  method: 'DELETE',
  path: `${BASE}/cleancart`,
  refreshes: ['returns'],
  repeats: REMOVES,
  request: object({ type, cartVersion: optional(text(64)) }),
  response: cart,
});

export const pastReturn = object({
  orderNumber: string,
  kunnr: string,
  type,
  auartReturn: string,
  status: returnStatus,
  createdAt: string,
  remittanceNumber: nullable(string),
  /** The recall that it answers. Its type is then `commodities`, and its lines' reason `labFault`. */
  recallNumber: optional(string),
  totalUnits: number,
  expectedCredit: number,
  /** Null while it is pending. */
  credit: nullable(number),
  /** Null beside a `credit` above zero: the ERP has yet to issue it. */
  creditNoteNumber: nullable(string),
  /** The distributor's explanation of its decision. */
  note: nullable(string),
});
export type PastReturn = Infer<typeof pastReturn>;

const returnLine = object({
  ...product,
  position: number,
  quantity: number,
  approved: nullable(number),
  /** Recalled goods that the ERP has yet to invoice. Until it does, the credit is at their order's price. */
  awaitsInvoice: optional(boolean),
  reason,
  /** Of the approved units, once there is a decision. */
  credit: number,
});
export type ReturnLine = Infer<typeof returnLine>;

export const returnDetail = object({
  ...pastReturn.shape,
  companyName: string,
  pharmacyName: string,
  address: nullable(string),
  lines: array(returnLine),
});
export type ReturnDetail = Infer<typeof returnDetail>;

const remittanceNumber = optional(text(MAX_REMITTANCE_LENGTH));

export const sendReturnCart = endpoint({
  id: 'sendReturnCart',
  note: 'Makes a request of the cart. Takes an `Idempotency-Key` header.',
  ...WRITES,
  takesKey: true,
  path: `${BASE}/returncart`,
  refreshes: THROUGH_EVENTS,
  request: object({ type, remittanceNumber, cartVersion: optional(text(64)) }),
  response: returnDetail,
});

export const createReturn = endpoint({
  id: 'createReturn',
  note: 'Makes a request of the given lines, with no cart. Takes an `Idempotency-Key` header.',
  ...WRITES,
  takesKey: true,
  path: BASE,
  refreshes: THROUGH_EVENTS,
  request: object({ type, remittanceNumber, lines: array(wantedLine) }),
  response: returnDetail,
});

const historyFilters = object({
  /** `idClient` is one of the user's branches. Empty or 0 means the one that the call is about. */
  historicalReturn: optional(object({ idClient: optional(text(10)) })),
  /** The user's own pharmacy and its branches, whatever else names one. */
  allBranches: optional(boolean),
  type: optional(oneOf(...RETURN_TYPES, 'historic')),
  status: optional(returnStatus),
  orderNumber: optional(text(20)),
});
export type HistoryFilters = Infer<typeof historyFilters>;

export const searchReturns = endpoint({
  id: 'searchReturns',
  ...READS,
  path: `${BASE}/returnorder`,
  request: object({ ...historyFilters.shape, pageSetting: optional(pageSetting) }),
  response: list(pastReturn),
});

export const exportReturns = endpoint({
  id: 'exportReturns',
  ...READS,
  path: `${BASE}/exporttoexcel`,
  request: historyFilters,
  response: download,
});

/** The number alone names a request, so `type` is not checked. */
const oneReturn = object({ orderNumber: text(20), type: optional(text(20)) });

export const getReturn = endpoint({
  id: 'getReturn',
  ...READS,
  path: `${BASE}/getdetail`,
  shows: ['returns'],
  request: oneReturn,
  response: returnDetail,
});

export const printReturn = endpoint({
  id: 'printReturn',
  ...READS,
  path: `${BASE}/receiptprint`,
  request: oneReturn,
  response: download,
});

export const deleteReturn = endpoint({
  id: 'deleteReturn',
  ...WRITES,
  method: 'DELETE',
  path: `${BASE}/{orderNumber}/{type}`,
  refreshes: THROUGH_EVENTS,
  repeats: REMOVES,
  request: oneReturn,
  response: list(pastReturn),
});
