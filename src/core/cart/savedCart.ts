/** The cart as the gateway last gave it, and the one queue that every cart call goes through. */
import { ApiError } from '../api/ApiError';
import { call } from '../api/call';
import { apiText } from '../api/messages';
import { $kunnr, mayDo } from '../auth/session';
import { $lastOrder } from '../checkout/state';
import { emptyCart, getCart, setCartLine, type Cart, type EditedCart } from '../contract/cart';
import type { InputOf } from '../contract/endpoint';
import { MAX_PAGE_SIZE } from '../contract/fields';
import type { Product } from '../contract/product';
import { emit, listen, together } from '../events';
import { scoped } from '../settings';
import { remoteStore, type RemoteStore } from '../stores/remote';

export interface SavedCart {
  /** Newest first, reminders among them. */
  lines: readonly Product[];
  version: string;
}

let queue: Promise<unknown> = Promise.resolve();
let otherTabs: BroadcastChannel | undefined;

export const $savedCart: RemoteStore<SavedCart> = remoteStore(
  () => (mayDo('comprar:Consultar') ? inTurn(loadCart) : undefined),
  { keepsData: true, whileUsed: followOthers },
);

/**
 * Runs cart calls one at a time, in the order asked, so that no reply overtakes another. A call
 * whose turn comes after a change of branch or user is dropped: it was meant for another cart.
 */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const kunnr = $kunnr.get();
  const result = queue.then(() => {
    if (kunnr && kunnr !== $kunnr.get()) throw new ApiError(401, 'signed_out', apiText.signedOut);
    return work();
  });
  queue = result.catch(() => undefined);
  return result;
}

/** Sends one line's edit. Call it in turn. */
export async function saveLine(edit: InputOf<typeof setCartLine>): Promise<EditedCart> {
  const kunnr = $kunnr.get();
  const known = $savedCart.value?.data;
  const input = { type: 'C', ...edit, since: known?.version };
  const reply = await call(setCartLine, input, { keepalive: true });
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

export function saveEmptyCart(): Promise<Cart> {
  return changeCart(() => call(emptyCart, {}));
}

/** The lines with one put in its place, or first if it is new, or gone if it has no units. */
export function withLine(lines: readonly Product[], line: Product): readonly Product[] {
  if (line.cartUnits === 0) return lines.filter(({ id }) => id !== line.id);
  if (!lines.some(({ id }) => id === line.id)) return [line, ...lines];
  return lines.map((other) => (other.id === line.id ? line : other));
}

export function tellOtherTabs(): void {
  const channel = otherTabs ?? new BroadcastChannel(scoped('cart'));
  channel.postMessage($kunnr.get());
  if (!otherTabs) channel.close();
}

async function loadCart(): Promise<SavedCart> {
  const pageSetting = { PageIndex: 1, PageSize: MAX_PAGE_SIZE };
  const cart = await call(getCart, { pageSetting, orderType: 'C', searchType: 'C' });
  return received(cart, linesOf(cart));
}

function linesOf(cart: Cart): readonly Product[] {
  return [...cart.productList.rowList, ...cart.reminders];
}

function received({ version, shoppingCartSummary }: Cart, lines: readonly Product[]): SavedCart {
  const { totalUnits, totalProducts } = shoppingCartSummary;
  if (version !== $savedCart.value?.data?.version) emit('cart', { totalUnits, totalProducts });
  return { lines, version };
}

function publish(cart: Cart, lines: readonly Product[]): void {
  $savedCart.set({ loading: false, data: received(cart, lines) });
  $lastOrder.set(undefined);
  tellOtherTabs();
}

/** Other tabs of this site say when they edit; other sites are caught up with on coming back. */
function followOthers(): () => void {
  const channel = (otherTabs = new BroadcastChannel(scoped('cart')));
  channel.onmessage = ({ data }) => data === $kunnr.get() && $savedCart.reload();
  return together(
    listen(document, 'visibilitychange', () => document.hidden || void $savedCart.reload()),
    () => {
      channel.close();
      otherTabs = undefined;
    },
  );
}
