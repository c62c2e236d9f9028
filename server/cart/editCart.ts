import { eq, lt } from 'drizzle-orm';
import type { Cart, EditedCart, setCartLine } from '../../src/core/contract/cart';
import type { InputOf } from '../../src/core/contract/endpoint';
import { lockPharmacy } from '../accounts/pharmacies';
import { findProductId } from '../catalogue/findProduct';
import type { Viewer } from '../catalogue/Viewer';
import type { Db } from '../platform/database/Database';
import { conflict } from '../platform/Refusal';
import { lockContents, readLockedContents, type Contents } from './contents';
import { openLine } from './OpenLine';
import { toCart } from './readCart';
import { cartEdits, cartLines } from './tables';

interface LineEdit extends InputOf<typeof setCartLine> {
  /** A product id or a barcode. */
  code: string;
  sessionId: string;
}

export function editLine(db: Db, viewer: Viewer, edit: LineEdit): Promise<EditedCart> {
  return db.transaction(async (tx) => {
    const contents = await lockContents(tx, viewer);
    const productId = await findProductId(tx, edit.code);
    const line = await openLine(tx, viewer, contents, { productId, since: edit.since });
    if (!(await takeStamp(tx, viewer, edit, productId))) return line.repeat(edit.quantity);
    // An order leaves reminders in the cart, so their edits still hold.
    if (!line.product.isReminder) checkNotOrdered(contents, edit);
    return line.set(edit.quantity + (edit.increment ? line.product.cartUnits : 0), edit.asReminder);
  });
}

export function clearCart(db: Db, viewer: Viewer): Promise<Cart> {
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, viewer.pharmacy.kunnr);
    await tx.delete(cartLines).where(eq(cartLines.kunnr, viewer.pharmacy.kunnr));
    return toCart(tx, viewer, await readLockedContents(tx, viewer));
  });
}

/** Records the edit as its session's latest of the line. False if it is a repeat, or came late. */
async function takeStamp(
  tx: Db,
  { pharmacy: { kunnr }, now }: Viewer,
  { sessionId, stamp }: LineEdit,
  productId: number,
): Promise<boolean> {
  if (stamp === undefined) return true;
  const set = { stamp, createdAt: now };
  const taken = await tx
    .insert(cartEdits)
    .values({ sessionId, kunnr, productId, ...set })
    .onConflictDoUpdate({
      target: [cartEdits.sessionId, cartEdits.kunnr, cartEdits.productId],
      set,
      setWhere: lt(cartEdits.stamp, stamp),
    })
    .returning({ stamp: cartEdits.stamp });
  return taken.length > 0;
}

/** Changing 10 to 12 in a cart that has since been ordered would order 22. */
function checkNotOrdered({ lastOrder }: Contents, { afterOrder }: LineEdit): void {
  if (afterOrder === undefined || !lastOrder || lastOrder.id <= afterOrder) return;
  throw conflict('El carrito se pidió antes de que llegara este cambio.', 'cart_ordered');
}
