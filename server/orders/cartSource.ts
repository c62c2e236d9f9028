import { sql } from 'drizzle-orm';
import { CART_ORDER } from '../../src/core/contract/orders';
import { readLockedContents } from '../cart/contents';
import { cartVersionOf } from '../cart/readCart';
import { cartLines } from '../cart/tables';
import { repeatedQuery } from '../platform/database/repeated';
import { conflict } from '../platform/Refusal';
import type { OrderSource } from './placeOrder';

const CHANGED = 'El carrito o sus precios cambiaron. Revisalo y confirmá de nuevo.';

/**
 * The cart as an order, if it is still at the version that the buyer saw. Reminders stay in it. A
 * caller that names no version has not seen a line run out, so it gets that line back as a falta.
 */
export function cartSource(seenVersion?: string): OrderSource {
  return {
    typeOrder: CART_ORDER,
    isReviewed: seenVersion !== undefined,
    async lines(tx, viewer) {
      const contents = await readLockedContents(tx, viewer);
      const lines = contents.lines.filter((line) => !line.isReminder);
      if (lines.length === 0) throw conflict('No hay productos en el carrito', 'empty_cart');
      if (seenVersion !== undefined && seenVersion !== cartVersionOf(contents)) {
        throw conflict(CHANGED, 'cart_changed');
      }
      // Now, while no other order waits for this one. A refusal puts them back.
      await repeatedQuery(
        tx,
        sql`delete from ${cartLines} where kunnr = ${viewer.pharmacy.kunnr} and not is_reminder`,
      );
      return lines.reverse();
    },
  };
}
