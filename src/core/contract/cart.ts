import { MAX_QUANTITY } from '../rules/quantity';
import { endpoint } from './endpoint';
import {
  array,
  boolean,
  integer,
  list,
  nothing,
  nullable,
  number,
  object,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from './fields';
import { product } from './product';

const code = optional(text(40));

const summary = object({
  /** The pharmacy's discount, as a percentage. */
  discount: number,
  /** What the pharmacy saves against the retail price. */
  totalDiscount: number,
  totalUnits: number,
  totalProducts: number,
  subtotal: number,
  totalTax: number,
  total: number,
  timeClose: nullable(string),
});

export const cartFields = {
  /** The lines to order, newest first. */
  productList: list(product),
  /** Out-of-stock lines, parked and not ordered. */
  reminders: array(product),
  remainderItemsTotal: number,
  shoppingCartSummary: summary,
  version: string,
};

const cart = object(cartFields);
export type Cart = Infer<typeof cart>;

const editedCart = object({
  ...cartFields,
  /** The line as the edit left it (no units once removed), and what had been asked for. */
  edited: product,
  wanted: number,
  /** True when `since` was current: the lists are left empty, as only `edited` differs. */
  onlyEdited: boolean,
  /** The edited line's terms again, under the existing portal's names. */
  minOrder: number,
  maxSales: number,
  offerMinimum: number,
  isOffer: boolean,
  orderReminder: boolean,
  StockStatus: boolean,
});
export type EditedCart = Infer<typeof editedCart>;

export const getCart = endpoint({
  method: 'POST',
  path: 'pedidos/v1/shoppingcart/getallshoppingcartinformation',
  needs: ['comprar:Consultar'],
  writes: false,
  request: object({ pageSetting: optional(pageSetting), orderType: code, searchType: code }),
  response: cart,
});

export const setCartLine = endpoint({
  method: 'POST',
  path: 'pedidos/v1/shoppingcart/additem',
  needs: ['comprar:Generar'],
  writes: true,
  request: object({
    /** A product id or a barcode. `productCode` is its name in the update call (`type` M). */
    idProduct: code,
    productCode: code,
    quantity: integer(0, MAX_QUANTITY),
    type: code,
    /** Adds to the line, atomically, instead of setting it. */
    increment: optional(boolean),
    /** The version that the caller holds, which spares a long cart from travelling on each edit. */
    since: optional(text(64)),
  }),
  response: editedCart,
});

export const removeCartLine = endpoint({
  method: 'DELETE',
  path: 'pedidos/v1/shoppingcart/removeitem',
  needs: ['comprar:Generar'],
  writes: true,
  request: object({ idProduct: text(40) }),
  response: editedCart,
});

export const emptyCart = endpoint({
  method: 'DELETE',
  path: 'pedidos/v1/shoppingcart/empty',
  needs: ['comprar:Generar'],
  writes: true,
  request: nothing,
  response: cart,
});
