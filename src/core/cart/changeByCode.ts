import { ApiError, toApiError } from '../api/ApiError';
import { $kunnr } from '../auth/session';
import { $lastOrder } from '../checkout/state';
import { setCartLine } from '../contract/cart';
import type { Product } from '../contract/product';
import { reportError } from '../stores/toasts';
import { announceEdit } from './announceEdit';
import { cartText } from './messages';
import { saveLine } from './saveCart';
import { $savedCart } from './savedCart';

/** A host's own change of a line. It rejects where a buyer's edit would wait. Call it in turn. */
export async function changeByCode(
  code: string,
  quantity: number,
  increment: boolean,
): Promise<Product> {
  try {
    const reply = await saveLine(setCartLine, { idProduct: code, type: 'C', quantity, increment });
    $lastOrder.set(undefined);
    announceEdit(reply);
    return reply.edited;
  } catch (thrown) {
    // An increment is never retried, as it may have gone in: the reload shows whether it did.
    const error = toApiError(thrown);
    if (error.isOutage && $kunnr.get()) void $savedCart.reload();
    const cause = error.isOutage ? cartText.unsure : error.message;
    reportError(new ApiError(error.statusCode, error.code, `${cartText.addFailed} ${cause}`), code);
    throw error;
  }
}
