import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import { $kunnr } from '../../../core/auth/session';
import { $hasRefusals } from '../../../core/cart/unsent';
import { confirmOrder } from '../../../core/checkout/confirmOrder';
import { checkoutText } from '../../../core/checkout/messages';
import { reviewCart, type Review } from '../../../core/checkout/review';
import { $takeaway } from '../../../core/checkout/takeaway';
import { fill } from '../../../core/messages';
import { unitsToBill } from '../../../core/rules/price';
import { Alert } from '../../ui/Alert';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Summary } from '../cart/Summary';
import { Cautions } from './Cautions';
import { CreditLeft } from './CreditLeft';
import { Destination } from './Destination';
import { orderText as text } from './messages';
import { useApproval } from './useApproval';
import { useOrderNotes } from './useOrderNotes';

interface CheckoutDialogProps {
  /** The cart keeps the cause in view, as a toast soon goes. */
  onFailure(message: string): void;
  onOpen(): void;
  onClose(): void;
}

const NAMES_SHOWN = 5;

/** Opens once the cart is saved and read again. If that fails, the cart says why. */
export function CheckoutDialog(props: CheckoutDialogProps): ReactNode {
  const [review, setReview] = useState<Review>();
  const [{ onOpen, onClose }] = useState(props);
  useEffect(() => {
    let isWanted = true;
    void reviewCart().then((pinned) => {
      if (!isWanted) return;
      setReview(pinned);
      if (pinned) onOpen();
      else onClose();
    });
    return () => void (isWanted = false);
  }, [onOpen, onClose]);
  return review && <Confirmation {...props} review={review} />;
}

function Confirmation({
  review,
  onFailure,
  onClose,
}: CheckoutDialogProps & { review: Review }): ReactElement {
  const { lines, reminders, totals } = review;
  const pickUp = useStore($takeaway);
  const hasRefusals = useStore($hasRefusals);
  const kunnr = $kunnr.get() ?? '';
  const notes = useOrderNotes({ source: 'cart', kunnr, id: String(review.lastOrderNumber) }, lines);

  const { notice, confirmText, acceptsApproval } = useApproval(totals.total);

  async function confirm(): Promise<void> {
    await notes
      .sendWith((typed) => confirmOrder(review.version, { ...typed, acceptsApproval }))
      .catch((thrown: unknown) => {
        // The cart follows an unanswered confirmation by itself.
        const error = toApiError(thrown);
        if (!error.isOutage) onFailure(error.message);
        throw error;
      });
  }

  return (
    <ConfirmDialog
      title={text.confirmTitle}
      confirmText={confirmText}
      busyText={checkoutText.processing}
      disabled={!lines.some(unitsToBill)}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Destination kunnr={kunnr} pickUp={pickUp} />
      <div>
        <Summary totals={totals} />
        <CreditLeft total={totals.total} />
      </div>
      {notice}
      <Cautions lines={lines} />
      {hasRefusals && <Alert severity="warning">{text.leftOut}</Alert>}
      {reminders.length > 0 && <Alert>{describeReminders(reminders)}</Alert>}
      {notes.fields}
    </ConfirmDialog>
  );
}

/** Names the reminders, as a line may have become one since the buyer last looked. */
function describeReminders(reminders: Review['reminders']): string {
  const names = reminders.slice(0, NAMES_SHOWN).map((line) => line.productName);
  const products = names.join('; ') + (reminders.length > NAMES_SHOWN ? '…' : '.');
  return `${fill(text.reminders, { count: reminders.length })} ${fill(text.reminderNames, { products })}`;
}
