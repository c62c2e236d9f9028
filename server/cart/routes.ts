import { addCartLines, addFromOrderHistory } from '../../src/core/contract/addMany';
import { emptyCart, getCart, removeCartLine, setCartLine } from '../../src/core/contract/cart';
import { route, type Route } from '../platform/http/route';
import { invalid } from '../platform/Refusal';
import { addLines } from './addLines';
import { clearCart, editLine } from './editCart';
import { pastOrderLines } from './pastOrderLines';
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

  route(addCartLines, ({ db, caller: { pharmacy }, input, now }) =>
    addLines(db, { pharmacy, now }, input.items),
  ),

  route(addFromOrderHistory, async ({ db, caller: { pharmacy, user }, input, now }) =>
    addLines(db, { pharmacy, now }, await pastOrderLines(db, user, input)),
  ),

  route(emptyCart, ({ db, caller: { pharmacy }, now }) => clearCart(db, { pharmacy, now })),
];
