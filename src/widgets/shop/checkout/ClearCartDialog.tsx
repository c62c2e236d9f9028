import type { ReactElement } from 'react';
import { saveEmptyCart } from '../../../core/cart/saveCart';
import { discardChanges } from '../../../core/cart/settleChange';
import { $unsent } from '../../../core/cart/unsent';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { cartViewText } from '../cart/messages';
import { orderText } from './messages';

export function ClearCartDialog({ onClose }: { onClose(): void }): ReactElement {
  return (
    <ConfirmDialog
      title={orderText.clearTitle}
      confirmText={cartViewText.clear}
      isDestructive
      onConfirm={clear}
      onClose={onClose}
    >
      <p>{orderText.clearWarning}</p>
    </ConfirmDialog>
  );
}

/** The unsent changes go too, but only once the cart has really been emptied. */
async function clear(): Promise<void> {
  const unsent = $unsent.get();
  await saveEmptyCart(() => discardChanges(unsent));
}
