/** The cart as the buyer sees it: the gateway's lines with the waiting edits on top. */
import { computed } from 'nanostores';
import type { Product } from '../contract/product';
import { totalsOf, type Totals } from '../rules/price';
import { fitQuantity } from '../rules/quantity';
import { $savedCart, withLine } from './savedCart';
import { $delay } from './outbox';
import { $unsent, isEdit, waitingEditOf, type Edit } from './unsent';

export interface ShownLine extends Product {
  /** Its quantity has taken too long to reach the gateway. */
  isUnsaved?: boolean;
}

export interface CartView {
  lines: readonly ShownLine[];
  reminders: readonly ShownLine[];
  totals: Totals;
}

export const $cart = computed(
  [$savedCart, $unsent, $delay],
  ({ data }, changes, delay): CartView => {
    const all = changes
      .filter(isEdit)
      // An edit of a cart that has since been ordered is no part of this one.
      .filter(
        ({ refusal, afterOrder = Infinity }) =>
          !refusal && afterOrder >= (data?.lastOrderNumber ?? 0),
      )
      .map((edit) => ({ ...lineAfter(edit), isUnsaved: !!delay }))
      .reduce(withLine, data?.lines ?? []);
    const lines = all.filter((line) => !line.isReminder);
    return { lines, reminders: all.filter((line) => line.isReminder), totals: totalsOf(lines) };
  },
);

/** A product's line. Until the cart has been read, the product's own row says what it holds. */
export function lineInCart(product: Product): ShownLine | undefined {
  const { lines, reminders } = $cart.get();
  const isIt = ({ id }: Product): boolean => id === product.id;
  const isKnown = $savedCart.get().data ?? waitingEditOf(product);
  return lines.find(isIt) ?? reminders.find(isIt) ?? (isKnown ? undefined : product);
}

export function unitsInCart(product: Product): number {
  return lineInCart(product)?.cartUnits ?? 0;
}

function lineAfter({ product, wanted, asReminder }: Edit): Product {
  return {
    ...product,
    cartUnits: fitQuantity(wanted, product).quantity,
    isReminder: asReminder || product.noStock,
  };
}
