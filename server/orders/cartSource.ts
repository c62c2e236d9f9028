import { and, eq } from 'drizzle-orm';
import { CART_ORDER } from '../../src/core/contract/orders';
import { readLines, versionOf } from '../cart/readCart';
import { cartLines } from '../cart/tables';
import { conflict } from '../platform/Refusal';
import type { OrderSource } from './placeOrder';

const CHANGED = 'El carrito o sus precios cambiaron. Revisalo y confirmá de nuevo.';

/** The cart as an order, if it is still at the version that the buyer saw. Reminders stay in it. */
export function cartSource(seenVersion?: string): OrderSource {
  return {
    typeOrder: CART_ORDER,
    async lines(tx, viewer) {
      const all = await readLines(tx, viewer);
      const lines = all.filter((line) => !line.isReminder);
      if (lines.length === 0) throw conflict('No hay productos en el carrito', 'empty_cart');
      if (seenVersion !== undefined && seenVersion !== versionOf(all)) {
        throw conflict(CHANGED, 'cart_changed');
      }
      return lines.reverse();
    },
    consume: (tx, kunnr) =>
      tx.delete(cartLines).where(and(eq(cartLines.kunnr, kunnr), eq(cartLines.isReminder, false))),
  };
}
