import { MAX_QUANTITY } from '../rules/quantity';
import { cart, cartFields } from './cartContents';
import { endpoint, REMOVES } from './endpoint';
import { boolean, integer, nothing, number, object, optional, text, type Infer } from './fields';
import { product } from './product';

export { cartFields, getCart, type Cart } from './cartContents';

const code = optional(text(40));
const counter = optional(integer(0, Number.MAX_SAFE_INTEGER));

export const editedCart = object({
  ...cartFields,
  /** The line as the edit left it (no units once removed), and what had been asked for. */
  edited: product,
  wanted: number,
  /** The units that the line had to order before. A reminder has none. */
  previousUnits: optional(number),
  /** True when `since` was current: the lists are left empty, as only `edited` differs. */
  onlyEdited: boolean,
  /** True when the change had arrived before, and so did nothing this time. */
  repeated: optional(boolean),
  /** The edited line's price and limits again, under the existing portal's names. */
  minOrder: number,
  maxSales: number,
  offerMinimum: number,
  isOffer: boolean,
  orderReminder: boolean,
  StockStatus: boolean,
});
export type EditedCart = Infer<typeof editedCart>;

export const setCartLine = endpoint({
  id: 'setCartLine',
  method: 'POST',
  path: 'pedidos/v1/shoppingcart/additem',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  repeats: 'It sets a quantity, and an increment with a `stamp` counts once.',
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
    /** The `lastOrder` of the cart that was edited, or 0. If it has been ordered since: 409. */
    afterOrder: counter,
    /** Grows with each edit of a session. One that is no newer than the line's last does nothing. */
    stamp: counter,
    /** Keeps the line a reminder, even if its product is back in stock. */
    asReminder: optional(boolean),
  }),
  response: editedCart,
});

export const removeCartLine = endpoint({
  id: 'removeCartLine',
  method: 'DELETE',
  path: 'pedidos/v1/shoppingcart/removeitem',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  repeats: REMOVES,
  request: object({ idProduct: text(40) }),
  response: editedCart,
});

export const emptyCart = endpoint({
  id: 'emptyCart',
  method: 'DELETE',
  path: 'pedidos/v1/shoppingcart/empty',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  repeats: REMOVES,
  request: nothing,
  response: cart,
});
