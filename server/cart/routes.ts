import {
  addCartLines,
  addFromOrderHistory,
  type FilledCart,
} from '../../src/core/contract/addMany';
import { emptyCart, getCart, removeCartLine, setCartLine } from '../../src/core/contract/cart';
import { countScan, undoScan } from '../../src/core/contract/scans';
import { route, type Route } from '../platform/http/route';
import { invalid } from '../platform/Refusal';
import { addOnce } from './addOnce';
import { inAddTurn } from './addTurns';
import { clearCart, editLine } from './editCart';
import { pastOrderLines } from './pastOrderLines';
import { readCart } from './readCart';
import { countBox, uncountBox } from './scans';

/** A list of up to this many costs about what one typed line does. */
const FEW_LINES = 10;

export const cartRoutes: Route[] = [
  route(getCart, ({ db, caller: { pharmacy, impersonator }, input, now }) =>
    readCart(db, { pharmacy, now }, { page: input.pageSetting, isReadOnly: !!impersonator }),
  ),

  route(setCartLine, ({ db, caller: { pharmacy, sessionId }, input, now }) => {
    const code = input.idProduct ?? input.productCode;
    if (!code) throw invalid('Falta el código del producto (idProduct).');
    return editLine(db, { pharmacy, now }, { ...input, code, sessionId });
  }),

  route(removeCartLine, ({ db, caller: { pharmacy, sessionId }, input, now }) =>
    editLine(db, { pharmacy, now }, { code: input.idProduct, quantity: 0, sessionId }),
  ),

  route(countScan, ({ db, caller: { pharmacy }, input, now }) =>
    countBox(db, { pharmacy, now }, input),
  ),

  route(undoScan, ({ db, caller: { pharmacy }, input, now }) =>
    uncountBox(db, { pharmacy, now }, input),
  ),

  route(addCartLines, (context) => {
    const { items } = context.input;
    const add = (): Promise<FilledCart> => addOnce(context, () => items);
    return items.length > FEW_LINES ? inAddTurn(context.db, add) : add();
  }),

  route(addFromOrderHistory, (context) =>
    inAddTurn(context.db, () =>
      addOnce(context, (tx) => pastOrderLines(tx, context.caller.user, context.input)),
    ),
  ),

  route(emptyCart, ({ db, caller: { pharmacy }, now }) => clearCart(db, { pharmacy, now })),
];
