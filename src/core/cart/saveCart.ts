/** The cart's calls that a page makes once the buyer acts, and what their replies do to the saved cart. */
import { call, type CallInput } from '../api/call';
import { $kunnr } from '../auth/session';
import { emptyCart, type Cart, type EditedCart } from '../contract/cart';
import type { Endpoint } from '../contract/endpoint';
import type { Product } from '../contract/product';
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
  if (kunnr === $kunnr.get()) publish(reply, lines);
  return reply;
}

/** Makes a call that changes the cart and answers with the whole of it. */
export function changeCart<Reply extends Cart>(change: () => Promise<Reply>): Promise<Reply> {
  return inTurn(async () => {
    const kunnr = $kunnr.get();
    const reply = await change();
    if (kunnr === $kunnr.get()) publish(reply, linesOf(reply));
    return reply;
  });
}

/** `onEmptied` runs before any later call gets its turn. */
export function saveEmptyCart(onEmptied: () => void): Promise<Cart> {
  return changeCart(async () => {
    const cart = await call(emptyCart, {});
    onEmptied();
    return cart;
  });
}

function publish(cart: Cart, lines: readonly Product[]): void {
  $savedCart.set({ loading: false, data: received(cart, lines) });
  tellOtherTabs();
}
