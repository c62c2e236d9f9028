import type { ReactElement } from 'react';
import { discardEdits } from '../../../core/cart/edits';
import { saveEmptyCart } from '../../../core/cart/savedCart';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { cartViewText } from '../cart/messages';
import { orderText } from './messages';

export function ClearCartDialog({ onClose }: { onClose(): void }): ReactElement {
  return (
    <ConfirmDialog
      title={orderText.clearTitle}
      confirmText={cartViewText.clear}
      isDestructive
      onConfirm={() => saveEmptyCart().then(discardEdits)}
      onClose={onClose}
    >
      <p>{orderText.clearWarning}</p>
    </ConfirmDialog>
  );
}
