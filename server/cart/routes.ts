import { emptyCart, getCart, removeCartLine, setCartLine } from '../../src/core/contract/cart';
import { route, type Route } from '../platform/http/route';
import { invalid } from '../platform/Refusal';
import { clearCart, editLine } from './editCart';
import { readCart } from './readCart';

export const cartRoutes: Route[] = [
  route(getCart, ({ db, caller: { pharmacy }, input, now }) =>
    readCart(db, { pharmacy, now }, input.pageSetting),
  ),

  route(setCartLine, ({ db, caller: { pharmacy }, input, now }) => {
    const code = input.idProduct ?? input.productCode;
    if (!code) throw invalid('Falta el código del producto (idProduct).');
    return editLine(db, { pharmacy, now }, { ...input, code });
  }),

  route(removeCartLine, ({ db, caller: { pharmacy }, input, now }) =>
    editLine(db, { pharmacy, now }, { code: input.idProduct, quantity: 0 }),
  ),

  route(emptyCart, ({ db, caller: { pharmacy }, now }) => clearCart(db, { pharmacy, now })),
];
