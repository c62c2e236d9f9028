import { $lastOrder } from '../checkout/state';
import type { Product } from '../contract/product';
import { writeStored } from '../storage';
import { CART_DEBOUNCE } from '../timers';
import { addChange } from './outbox';
import { lastOrderSeen } from './savedCart';
import { waitingEditOf, type Edit } from './unsent';

type EditOptions = Pick<Edit, 'afterOrder' | 'asReminder' | 'isQuiet'> & { delay?: number };

/** Shows a line's new quantity at once, and sends it when the buyer has stopped changing it. */
export function editLine(product: Product, wanted: number, options: EditOptions = {}): void {
  const { delay = CART_DEBOUNCE, ...edit } = options;
  const earlier = waitingEditOf(product);
  // With no cart on screen, the buyer is changing an earlier visit's edit, or what the product's row says.
  const afterOrder =
    edit.afterOrder ?? lastOrderSeen() ?? earlier?.afterOrder ?? product.cartAfterOrder;
  // An edit replaces the line's last, unless that was of a cart that has since been ordered.
  if (earlier && earlier.afterOrder === afterOrder) writeStored(earlier.name);
  addChange({ ...edit, product, wanted, afterOrder }, delay);
  $lastOrder.set(undefined);
}
