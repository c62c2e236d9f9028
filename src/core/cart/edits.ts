import { $lastOrder } from '../checkout/state';
import type { Product } from '../contract/product';
import { CART_DEBOUNCE } from '../timers';
import { lastOrderSeen } from './savedCart';
import { addChange } from './outbox';
import { nameFor, nextStamp, waitingEditOf, type Edit } from './unsent';

type EditOptions = Pick<Edit, 'afterOrder' | 'asReminder' | 'isQuiet'> & { delay?: number };

/** Shows a line's new quantity at once, and sends it when the buyer has stopped changing it. */
export function editLine(product: Product, wanted: number, options: EditOptions = {}): void {
  const { delay = CART_DEBOUNCE, ...terms } = options;
  // With no cart on screen, the buyer is changing the edit that an earlier visit left.
  const afterOrder = terms.afterOrder ?? lastOrderSeen() ?? waitingEditOf(product)?.afterOrder;
  // An edit replaces the line's last, unless that was of a cart that has since been ordered.
  const name = nameFor(`${product.id}:${afterOrder}`);
  addChange({ ...terms, name, stamp: nextStamp(), product, wanted, afterOrder }, delay);
  $lastOrder.set(undefined);
}
