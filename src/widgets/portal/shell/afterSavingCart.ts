import { $edits, flushEdits } from '../../../core/cart/edits';
import { showToast } from '../../../core/stores/toasts';
import { portalText } from '../messages';

/** Leaves the cart only once the quantities that were typed in it have reached the gateway. */
export async function afterSavingCart(leave: () => void): Promise<void> {
  await flushEdits();
  if ($edits.get().length === 0) leave();
  else showToast(portalText.unsentEdits, 'warning');
}
