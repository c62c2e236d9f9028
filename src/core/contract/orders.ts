import { MAX_NOTE_LENGTH, MAX_VALE_LENGTH } from '../rules/orderStatus';
import { endpoint } from './endpoint';
import {
  array,
  boolean,
  integer,
  nullable,
  number,
  object,
  optional,
  string,
  text,
  type Infer,
} from './fields';
import { shortReason } from './product';

export const CART_ORDER = 1;
export const FILE_ORDER = 2;

export type ShortReason = Infer<typeof shortReason>;

export const orderLine = object({
  idProduct: string,
  productName: string,
  barcode: nullable(string),
  ordered: number,
  confirmed: number,
  reason: nullable(shortReason),
  unitPrice: number,
  total: number,
});
export type OrderLine = Infer<typeof orderLine>;

export const orderResult = object({
  orderNumber: string,
  pickUpInStore: boolean,
  cutoffDate: nullable(string),
  total: number,
  lines: array(orderLine),
  /** Only if it is not placed, so that no line has units: `awaiting` approval, or `rejected`. */
  approval: optional(object({ state: string, amount: number, reason: string })),
});
export type OrderResult = Infer<typeof orderResult>;

export const sendOrder = endpoint({
  id: 'sendOrder',
  note: 'Takes an `Idempotency-Key` header: a retry with the same key returns the first result.',
  method: 'POST',
  path: 'pedidos/v1/shoppingcart/sendorder',
  needs: ['comprar:Generar'],
  writes: true,
  takesKey: true,
  refreshes: ['cart', 'draft'],
  request: object({
    pickUpInStore: optional(boolean),
    typeOrder: optional(integer(CART_ORDER, FILE_ORDER)),
    cartVersion: optional(text(64)),
    /** Without it, an order past the buyer's limit gets 409, and does not wait for approval. */
    acceptsApproval: optional(boolean),
    /** For the warehouse. */
    note: optional(text(MAX_NOTE_LENGTH)),
    /** The number of each official voucher, for the products that need one. */
    vales: optional(array(object({ idProduct: text(40), number: text(MAX_VALE_LENGTH) }))),
  }),
  response: orderResult,
});

export const findOrderByKey = endpoint({
  id: 'findOrderByKey',
  note: 'Tells a buyer whose reply was lost whether the order went in.',
  method: 'GET',
  path: 'pedidos/v1/shoppingcart/orderbykey',
  needs: ['comprar:Generar'],
  writes: false,
  request: object({ key: text(200) }),
  response: object({ order: nullable(orderResult) }),
});

export const findNextOrder = endpoint({
  id: 'findNextOrder',
  note: 'The order that took the cart next, after the one given (0 for none).',
  method: 'GET',
  path: 'pedidos/v1/shoppingcart/nextorder',
  needs: ['comprar:Generar'],
  writes: false,
  request: object({ afterOrder: integer(0, Number.MAX_SAFE_INTEGER) }),
  response: object({ order: nullable(orderResult) }),
});
