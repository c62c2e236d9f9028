/** The cart as it is read. Every page with a cart loads this, and the edits only when it makes one. */
import { endpoint } from './endpoint';
import {
  array,
  list,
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
  /** The latest order that was made from this cart. */
  lastOrder: optional(object({ orderNumber: string, createdAt: string })),
};

export const cart = object(cartFields);
export type Cart = Infer<typeof cart>;

export const getCart = endpoint({
  id: 'getCart',
  method: 'POST',
  path: 'pedidos/v1/shoppingcart/getallshoppingcartinformation',
  needs: ['comprar:Consultar'],
  writes: false,
  request: object({ pageSetting: optional(pageSetting), orderType: code, searchType: code }),
  response: cart,
});
