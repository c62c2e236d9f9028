/** The cart's calls that a page makes once the buyer acts, and what their replies do to the saved cart. */
import { call, type CallInput } from '../api/call';
import { $kunnr } from '../auth/session';
import { emptyCart, type Cart, type EditedCart } from '../contract/cart';
import type { Endpoint } from '../contract/endpoint';
import type { Product } from '../contract/product';
import { unitsToOrder } from '../rules/unitsToOrder';
import { toCartLine, type CartChange } from './cartLines';
import {
  $savedCart,
  cartWasLeft,
  inTurn,
  linesOf,
  loadCart,
  received,
  tellOtherTabs,
  withLine,
  type SavedCart,
} from './savedCart';

/** Reads the cart again. Call it in turn. */
export async function refreshCart(): Promise<SavedCart> {
  const kunnr = $kunnr.get();
  const data = await loadCart();
  // What follows in the same turn was meant for this cart too.
  if (kunnr !== $kunnr.get()) throw cartWasLeft();
  $savedCart.set({ loading: false, data });
  return data;
}

/** Sends a change of one line. Call it in turn. */
export async function saveLine<Input>(
  endpoint: Endpoint<Input, EditedCart>,
  change: CallInput<Input>,
): Promise<EditedCart> {
  const kunnr = $kunnr.get();
  const known = $savedCart.value?.data;
  const reply = await call(endpoint, { ...change, since: known?.version }, { keepalive: true });
  const lines = known && reply.onlyEdited ? withLine(known.lines, reply.edited) : linesOf(reply);
  if (kunnr === $kunnr.get()) publish(reply, lines, changeOf(reply.edited, reply.previousUnits));
  return reply;
}

/** Makes a call that changes the cart and answers with the whole of it. */
export function changeCart<Reply extends Cart>(
  change: () => Promise<Reply>,
  changesOf: (reply: Reply) => CartChange[],
): Promise<Reply> {
  return inTurn(async () => {
    const kunnr = $kunnr.get();
    const reply = await change();
    if (kunnr === $kunnr.get()) publish(reply, linesOf(reply), changesOf(reply));
    return reply;
  });
}

/** `onEmptied` runs before any later call gets its turn. */
export function saveEmptyCart(onEmptied: () => void): Promise<Cart> {
  return changeCart(async () => {
    const cart = await call(emptyCart, {});
    onEmptied();
    return cart;
  }, everyLineRemoved);
}

/** For `botica:cart`: the line's change, if it has one. */
export function changeOf(line: Product, previousQuantity?: number): CartChange[] {
  const quantity = unitsToOrder(line);
  if (previousQuantity === undefined || previousQuantity === quantity) return [];
  const priced = toCartLine({ ...line, cartUnits: quantity || previousQuantity });
  return [{ ...priced, quantity, previousQuantity }];
}

function everyLineRemoved(): CartChange[] {
  const lines = $savedCart.value?.data?.lines ?? [];
  return lines.flatMap((line) => changeOf({ ...line, cartUnits: 0 }, unitsToOrder(line)));
}

function publish(cart: Cart, lines: readonly Product[], changes: CartChange[]): void {
  $savedCart.set({ loading: false, data: received(cart, lines, changes) });
  tellOtherTabs();
}
