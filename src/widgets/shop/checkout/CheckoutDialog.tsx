import type { ReactElement } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import { $kunnr } from '../../../core/auth/session';
import { confirmOrder } from '../../../core/checkout/confirmOrder';
import { checkoutText } from '../../../core/checkout/messages';
import type { Review } from '../../../core/checkout/review';
import { $takeaway } from '../../../core/checkout/state';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { formatKunnr } from '../../../core/rules/format';
import { HIGHLIGHT_OVER } from '../../../core/rules/quantity';
import { Alert } from '../../ui/Alert';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Summary } from '../cart/Summary';
import { orderText as text } from './messages';

interface CheckoutDialogProps {
  review: Review;
  /** The cart keeps the cause in view, as a toast soon goes. */
  onFailure(message: string): void;
  onClose(): void;
}

export function CheckoutDialog({ review, onFailure, onClose }: CheckoutDialogProps): ReactElement {
  const { lines, reminders, totals } = review;
  const large = listed(lines.filter((line) => line.cartUnits > HIGHLIGHT_OVER));
  const vale = listed(lines.filter((line) => line.solicitarVale));

  async function confirm(): Promise<void> {
    await confirmOrder(review.version).catch((error: unknown) => {
      onFailure(toApiError(error).message);
      throw error;
    });
  }

  return (
    <ConfirmDialog
      title={text.confirmTitle}
      confirmText={text.confirm}
      busyText={checkoutText.processing}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>
        {fill(text.account, { kunnr: formatKunnr($kunnr.get() ?? '') })} ·{' '}
        {$takeaway.get() ? text.pickUp : text.delivery}
      </p>
      <Summary totals={totals} />
      {large && <Alert severity="warning">{fill(text.large, { products: large })}</Alert>}
      {vale && <Alert severity="warning">{fill(text.vale, { products: vale })}</Alert>}
      {reminders.length > 0 && <Alert>{fill(text.reminders, { count: reminders.length })}</Alert>}
    </ConfirmDialog>
  );
}

function listed(lines: readonly Product[]): string {
  return lines.map((line) => `${line.productName} (${line.cartUnits})`).join('; ');
}
