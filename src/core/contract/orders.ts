import { endpoint } from './endpoint';
import {
  array,
  boolean,
  integer,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from './fields';

export const CART_ORDER = 1;
export const FILE_ORDER = 2;

/** Why a line got fewer units than were ordered. */
const shortReason = oneOf('stock', 'limit', 'notForSale', 'gln');
export type ShortReason = Infer<typeof shortReason>;

const orderLine = object({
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
});
export type OrderResult = Infer<typeof orderResult>;

/** Takes an `Idempotency-Key` header: a retry with the same key returns the first result. */
export const sendOrder = endpoint({
  method: 'POST',
  path: 'pedidos/v1/shoppingcart/sendorder',
  needs: ['comprar:Generar'],
  writes: true,
  takesKey: true,
  request: object({
    pickUpInStore: optional(boolean),
    typeOrder: optional(integer(CART_ORDER, FILE_ORDER)),
    cartVersion: optional(text(64)),
  }),
  response: orderResult,
});

/** Tells a buyer whose reply was lost whether the order went in. */
export const findOrderByKey = endpoint({
  method: 'GET',
  path: 'pedidos/v1/shoppingcart/orderbykey',
  needs: ['comprar:Generar'],
  writes: false,
  request: object({ key: text(200) }),
  response: object({ order: nullable(orderResult) }),
});
