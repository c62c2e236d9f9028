/** The cart as the gateway last gave it, and the one queue that every cart call goes through. */
import { ApiError } from '../api/ApiError';
import { call } from '../api/call';
import { apiText } from '../api/messages';
import { $kunnr, mayDo } from '../auth/session';
import { getCart, type Cart } from '../contract/cartContents';
import { MAX_PAGE_SIZE } from '../contract/fields';
import type { Product } from '../contract/product';
import { emit, listen, together } from '../events';
import { scoped } from '../settings';
import { remoteStore, type RemoteStore } from '../stores/remote';
import { toSnapshot, type CartChange } from './cartLines';

export interface SavedCart {
  /** Newest first, reminders among them. */
  lines: readonly Product[];
  version: string;
  /** The latest order made from this cart, or 0, and when that was. */
  lastOrderNumber: number;
  lastOrderAt?: string;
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
    if (kunnr && kunnr !== $kunnr.get()) throw cartWasLeft();
    return work();
  });
  queue = result.catch(() => undefined);
  return result;
}

/** A cart that nothing shows is not kept fresh, and may be another branch's. */
export function lastOrderSeen(): number | undefined {
  return $savedCart.lc > 0 ? $savedCart.get().data?.lastOrderNumber : undefined;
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

export function cartWasLeft(): ApiError {
  return new ApiError(401, 'signed_out', apiText.signedOut);
}

export async function loadCart(): Promise<SavedCart> {
  const pageSetting = { PageIndex: 1, PageSize: MAX_PAGE_SIZE };
  const cart = await call(getCart, { pageSetting, orderType: 'C', searchType: 'C' });
  return received(cart, linesOf(cart));
}

export function linesOf(cart: Cart): readonly Product[] {
  return [...cart.productList.rowList, ...cart.reminders];
}

/** `changes` are those that this page made. */
export function received(
  cart: Cart,
  lines: readonly Product[],
  changes: CartChange[] = [],
): SavedCart {
  const { version, lastOrder } = cart;
  if (version !== $savedCart.value?.data?.version) {
    const snapshot = toSnapshot(lines.filter((line) => !line.isReminder));
    emit('cart', { ...snapshot, changes, branch: $kunnr.get() });
  }
  return {
    lines,
    version,
    lastOrderNumber: Number(lastOrder?.orderNumber ?? 0),
    lastOrderAt: lastOrder?.createdAt,
  };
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
