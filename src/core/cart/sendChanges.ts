import { ApiError, isRefusal } from '../api/ApiError';
import { setCartLine } from '../contract/cart';
import { reportError, showToast } from '../stores/toasts';
import { announceEdit } from './announceEdit';
import { cartText } from './messages';
import { lastOrderSeen } from './savedCart';
import { refreshCart, saveLine } from './saveCart';
import { sendScan } from './scanLog';
import { isCurrent, settleChange } from './settleChange';
import { isEdit, namePrefix, waitingChanges, type Change, type Edit } from './unsent';

/**
 * Sends the waiting changes in order, and stops with an error at an outage. The gateway takes each
 * once, whichever tab sends it. Resolves to whether it refused none. Call it in turn.
 */
export async function sendChanges(isRecent: (change: Change) => boolean): Promise<boolean> {
  let areAllTaken = true;
  for (const change of waitingChanges()) {
    if (!change.name.startsWith(namePrefix())) return false;
    try {
      if (isCurrent(change)) await (isEdit(change) ? sendEdit(change) : sendScan(change));
      settleChange(change);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      await refuse(change, error, isRecent(change));
      areAllTaken = false;
    }
  }
  return areAllTaken;
}

async function sendEdit(edit: Edit): Promise<void> {
  const { product, wanted: quantity, stamp, asReminder } = edit;
  if (edit.afterOrder === undefined) {
    // It is stored before it is sent, so that a repeat can never reach a later cart.
    edit = { ...edit, afterOrder: lastOrderSeen() ?? (await refreshCart()).lastOrderNumber };
    settleChange(edit, edit);
  }
  const reply = await saveLine(setCartLine, {
    idProduct: product.id,
    type: product.cartUnits ? 'M' : 'C',
    afterOrder: edit.afterOrder,
    quantity,
    stamp,
    asReminder,
  });
  if (isCurrent(edit) && !edit.isQuiet) announceEdit(reply);
}

/** A toast is enough only for what the buyer did a moment ago. Any other refusal stays in the cart. */
async function refuse(
  change: Change,
  { code, message }: ApiError,
  isRecent: boolean,
): Promise<void> {
  const wasOrdered = code === 'cart_ordered';
  settleChange(
    change,
    wasOrdered || !isRecent ? { ...change, refusal: { code, message } } : undefined,
  );
  if (wasOrdered) {
    showToast(cartText.orderedMeanwhile, 'warning', { duration: 10_000 });
    await refreshCart().catch(() => undefined);
  } else if (isEdit(change)) {
    reportError(new ApiError(400, code, `${cartText.addFailed} ${message}`), change.product.id);
  }
}
