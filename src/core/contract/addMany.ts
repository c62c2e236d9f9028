import { MAX_QUANTITY } from '../rules/quantity';
import { cartFields } from './cart';
import { endpoint } from './endpoint';
import {
  array,
  integer,
  limited,
  MAX_PAGE_SIZE,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
  type Schema,
} from './fields';

function upToACart<Item>(item: Schema<Item>): Schema<Item[]> {
  const limits = { maxItems: MAX_PAGE_SIZE };
  return limited(array(item), (items) => items.length <= MAX_PAGE_SIZE, limits);
}

/** `code` is a product id or a barcode. */
const wantedLine = object({ code: text(40), quantity: integer(1, MAX_QUANTITY) });
export type WantedLine = Infer<typeof wantedLine>;

const addedLine = object({
  code: string,
  wanted: number,
  /** The first three went in. `adjusted`: a quantity rule changed the line. */
  outcome: oneOf('added', 'adjusted', 'reminder', 'unknown', 'ambiguous', 'refused'),
  /** Why it did not go in, fit to show. */
  reason: nullable(string),
  idProduct: nullable(string),
  productName: nullable(string),
  /** The product's units in the cart afterwards. */
  cartUnits: number,
  /** Of a line that went in: the units that it had to order before. A reminder has none. */
  previousUnits: optional(number),
});
export type AddedLine = Infer<typeof addedLine>;

/** The whole cart, and what became of each line asked for, in the same order. */
export const filledCart = object({ ...cartFields, lines: array(addedLine) });
export type FilledCart = Infer<typeof filledCart>;

export const addCartLines = endpoint({
  id: 'addCartLines',
  note: 'Adds to what the cart has. A line that cannot go in does not stop the others.',
  method: 'POST',
  path: 'pedidos/v2/shoppingcart/additems',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  takesKey: true,
  request: object({ items: upToACart(wantedLine) }),
  response: filledCart,
});

export const addFromOrderHistory = endpoint({
  id: 'addFromOrderHistory',
  note: 'Adds what a past order asked for: all of it, or only the products named.',
  method: 'POST',
  path: 'pedidos/v2/shoppingcart/additemsfromorderhistory',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  takesKey: true,
  request: object({ orderNumber: text(20), idProducts: optional(upToACart(text(40))) }),
  response: filledCart,
});

export const addFromBackOrder = endpoint({
  ...addFromOrderHistory,
  id: 'addFromBackOrder',
  note: "Raises the cart's lines to the units that still wait of one of this pharmacy's back orders: all its products, or those named. Safe to repeat. 409 if they were all ordered again.",
  path: 'pedidos/v2/shoppingcart/additemsfrombackorder',
  takesKey: false,
  repeats: 'It raises lines to a quantity, so a repeat adds nothing.',
});
