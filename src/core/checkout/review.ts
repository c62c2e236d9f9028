import { $cart, type CartView } from '../cart/cart';
import { flushEdits } from '../cart/edits';
import { $savedCart, inTurn } from '../cart/savedCart';
import { unansweredKey } from './attempt';

/** The cart as the buyer is asked to confirm it. The order is this version, or is refused. */
export interface Review extends CartView {
  version: string;
}

/** Sends whatever was just typed, then pins the cart. Gives nothing if an edit did not go in. */
export async function reviewCart(): Promise<Review | undefined> {
  if (!(await flushEdits())) return undefined;
  const saved = await inTurn(() => Promise.resolve($savedCart.get().data));
  const cart = $cart.get();
  return saved && cart.lines.length > 0 ? { ...cart, version: saved.version } : undefined;
}

/** After a confirmation that got no answer, each reply from the gateway is a chance to find out. */
export function watchUnansweredOrder(): () => void {
  return $savedCart.subscribe(({ data, loading, error }) => {
    if (!data || loading || error || !unansweredKey()) return;
    import('./confirmOrder').then(({ recoverOrder }) => recoverOrder()).catch(() => undefined);
  });
}
