import { $cart, type CartView } from '../cart/cart';
import { toSnapshot } from '../cart/cartLines';
import { cartText } from '../cart/messages';
import { flushEdits } from '../cart/outbox';
import { refreshCart } from '../cart/saveCart';
import { $savedCart, inTurn } from '../cart/savedCart';
import { waitingChanges } from '../cart/unsent';
import { emit } from '../events';
import { fill } from '../messages';
import { showToast } from '../stores/toasts';
import { wait } from '../timers';
import { recoverOrder } from './confirmOrder';

/** The cart as the buyer is asked to confirm it. The order is this version, or is refused. */
export interface Review extends CartView {
  version: string;
  /** The order that last emptied the cart, or 0. */
  lastOrderNumber: number;
}

/** Past this, the cart on screen is reviewed. That is safe, as the gateway refuses a stale one. */
const MAX_REFRESH_WAIT = 4000;

/**
 * Sends whatever was just typed, settles an unanswered confirmation, and pins the cart with its
 * present stock. Gives nothing if an edit did not go in, or that confirmation did.
 */
export async function reviewCart(): Promise<Review | undefined> {
  if (!(await flushEdits())) return undefined;
  const wasOrdered = await Promise.race([catchUp().catch(() => false), wait(MAX_REFRESH_WAIT)]);
  if (wasOrdered) return undefined;
  if (waitingChanges().length > 0) return reviewCart();
  const [cart, saved] = [$cart.get(), $savedCart.get().data];
  if (!saved || cart.lines.length === 0) return undefined;
  emit('checkout', toSnapshot(cart.lines));
  return { ...cart, version: saved.version, lastOrderNumber: saved.lastOrderNumber };
}

/** Resolves to whether an earlier confirmation turned out to have gone in. */
async function catchUp(): Promise<boolean> {
  if (await recoverOrder()) return true;
  const shown = new Set($cart.get().lines.map(({ id }) => id));
  const { lines } = await inTurn(refreshCart);
  for (const { productName } of lines.filter(({ id, isReminder }) => isReminder && shown.has(id))) {
    showToast(fill(cartText.noStock, { product: productName }), 'warning');
  }
  return false;
}
