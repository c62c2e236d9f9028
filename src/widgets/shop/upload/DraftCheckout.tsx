import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, type ReactElement } from 'react';
import { $kunnr } from '../../../core/auth/session';
import { checkoutText } from '../../../core/checkout/messages';
import type { Draft } from '../../../core/contract/orderFiles';
import { listen } from '../../../core/events';
import { $unansweredDraft } from '../../../core/files/confirmDraft';
import { dropDraft, reviewDraft } from '../../../core/files/draft';
import { isPickedUp, setPickedUp } from '../../../core/files/pickUp';
import { reportError, showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { padded, row, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { grow } from '../cart/cart.css';
import { useObstacle } from '../cart/Checkout';
import { Cutoff } from '../cart/Cutoff';
import { cartViewText } from '../cart/messages';
import { ConfirmDraft } from './ConfirmDraft';
import { DraftTotals, OrderedBefore } from './DraftTotals';
import { reviewText as text } from './messages';
import { pinned, totals } from './upload.css';

/** The draft's totals and its buttons. With `isPart` it is one branch of a file. */
export function DraftCheckout({ draft, isPart }: { draft: Draft; isPart: boolean }): ReactElement {
  useSignals();
  const { draftId } = draft;
  const isOnScreen = draft.kunnr === $kunnr.get();
  const obstacle = useObstacle(isOnScreen);
  const isUnanswered = useStore($unansweredDraft) === draftId;
  const [takeaway, setTakeaway] = usePickUp(draftId);
  const reviewed = useSignal<Draft | undefined>(undefined);
  const failure = useSignal<string | undefined>(undefined);
  const isReviewing = useSignal(false);
  const isDiscarding = useSignal(false);
  const problem = obstacle ?? failure.value ?? (isUnanswered && checkoutText.unanswered);

  async function startReview(): Promise<void> {
    failure.value = undefined;
    isReviewing.value = true;
    const current = await reviewDraft(draft).catch(reportError);
    isReviewing.value = false;
    if (current && hasOrderLines(current)) reviewed.value = current;
    else if (current) showToast(text.nothingToOrder, 'warning');
  }

  return (
    <div className={totals}>
      <div className={`${padded} ${stack} ${pinned}`}>
        {isOnScreen && <Cutoff />}
        <DraftTotals draft={draft} />
        <Checkbox checked={takeaway} onChange={setTakeaway}>
          {cartViewText.takeaway}
        </Checkbox>
        <OrderedBefore draft={draft} />
        {problem && <Alert severity="error">{problem}</Alert>}
        <div className={row}>
          <Button onClick={() => (isDiscarding.value = true)}>{text.discard}</Button>
          <Button
            variant="primary"
            className={grow}
            busy={isReviewing.value}
            aria-busy={isReviewing.value}
            disabled={!!obstacle}
            onClick={startReview}
          >
            {cartViewText.confirm}
          </Button>
        </div>
      </div>
      {reviewed.value && (
        <ConfirmDraft
          draft={reviewed.value}
          takeaway={takeaway}
          onFailure={(message) => (failure.value = message)}
          onClose={() => (reviewed.value = undefined)}
        />
      )}
      {isDiscarding.value && (
        <ConfirmDialog
          title={text.discardTitle}
          confirmText={text.discard}
          isDestructive
          onConfirm={() => dropDraft(draftId)}
          onClose={() => (isDiscarding.value = false)}
        >
          <p>{isPart ? text.discardBranches : text.discardWarning}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

/** It follows the choice made in another tab too. */
function usePickUp(draftId: string): [isOn: boolean, set: (isOn: boolean) => void] {
  const isOn = useSignal(isPickedUp(draftId));
  useEffect(
    () => listen(window, 'storage', () => (isOn.value = isPickedUp(draftId))),
    [isOn, draftId],
  );
  return [isOn.value, (next) => setPickedUp(draftId, (isOn.value = next))];
}

/** A line without stock still goes in the order, as a falta. */
function hasOrderLines({ summary, counts }: Draft): boolean {
  return (
    summary.totalUnits > 0 || counts.some(({ status, count }) => status === 'noStock' && count)
  );
}
