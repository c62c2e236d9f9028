/** The cart as the buyer sees it: the gateway's lines with the waiting edits on top. */
import { computed, onMount } from 'nanostores';
import type { Product } from '../contract/product';
import { listen, together } from '../events';
import { totalsOf, type Totals } from '../rules/price';
import { fitQuantity } from '../rules/quantity';
import { $editOutage, $edits, flushEdits, type Edit } from './edits';
import { $savedCart, withLine } from './savedCart';

export interface CartView {
  lines: readonly Product[];
  reminders: readonly Product[];
  totals: Totals;
}

export const $cart = computed([$savedCart, $edits], ({ data }, edits): CartView => {
  const all = edits.map(lineAfter).reduce(withLine, data?.lines ?? []);
  const lines = all.filter((line) => !line.isReminder);
  return { lines, reminders: all.filter((line) => line.isReminder), totals: totalsOf(lines) };
});

export function unitsInCart(id: string): number {
  const { lines, reminders } = $cart.get();
  const isIt = (line: Product): boolean => line.id === id;
  return (lines.find(isIt) ?? reminders.find(isIt))?.cartUnits ?? 0;
}

function lineAfter({ product, wanted }: Edit): Product {
  return {
    ...product,
    cartUnits: fitQuantity(wanted, product).quantity,
    isReminder: product.noStock,
  };
}

// Leaving the page must not lose an edit: send it now, or ask first if it cannot be sent.
onMount($edits, () =>
  together(
    listen(document, 'visibilitychange', () => void flushEdits()),
    listen(window, 'beforeunload', (event) => {
      if ($editOutage.get()) event.preventDefault();
      void flushEdits();
    }),
  ),
);
