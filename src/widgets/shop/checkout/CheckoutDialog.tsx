import type { ReactElement } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import { $kunnr } from '../../../core/auth/session';
import { confirmOrder } from '../../../core/checkout/confirmOrder';
import { checkoutText } from '../../../core/checkout/messages';
import type { Review } from '../../../core/checkout/review';
import { $takeaway } from '../../../core/checkout/state';
import { fill } from '../../../core/messages';
import { formatKunnr } from '../../../core/rules/format';
import { Alert } from '../../ui/Alert';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Summary } from '../cart/Summary';
import { Cautions } from './Cautions';
import { CreditLeft } from './CreditLeft';
import { orderText as text } from './messages';

interface CheckoutDialogProps {
  review: Review;
  /** The cart keeps the cause in view, as a toast soon goes. */
  onFailure(message: string): void;
  onClose(): void;
}

export function CheckoutDialog({ review, onFailure, onClose }: CheckoutDialogProps): ReactElement {
  const { lines, reminders, totals } = review;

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
      <div>
        <Summary totals={totals} />
        <CreditLeft total={totals.total} />
      </div>
      <Cautions lines={lines} />
      {reminders.length > 0 && <Alert>{fill(text.reminders, { count: reminders.length })}</Alert>}
    </ConfirmDialog>
  );
}
