import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, ReactNode } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import { $kunnr } from '../../../core/auth/session';
import { checkoutText } from '../../../core/checkout/messages';
import type { Draft } from '../../../core/contract/orderFiles';
import { confirmDraft, dropDraft, reviewDraft } from '../../../core/files/draft';
import { fill } from '../../../core/messages';
import { formatKunnr } from '../../../core/rules/format';
import { formatMoment } from '../../../core/rules/formatMoment';
import { toCentavos } from '../../../core/rules/money';
import { reportError } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { padded, row, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { grow } from '../cart/cart.css';
import { useObstacle } from '../cart/Checkout';
import { Cutoff } from '../cart/Cutoff';
import { cartViewText } from '../cart/messages';
import { Summary } from '../cart/Summary';
import { Cautions } from '../checkout/Cautions';
import { CreditLeft } from '../checkout/CreditLeft';
import { orderText } from '../checkout/messages';
import { reviewText as text } from './messages';
import { pinned, totals } from './upload.css';

/** The draft's totals and its buttons. */
export function DraftCheckout({ draft }: { draft: Draft }): ReactElement {
  useSignals();
  const isOnScreen = draft.kunnr === $kunnr.get();
  const obstacle = useObstacle(isOnScreen);
  const takeaway = useSignal(false);
  const reviewed = useSignal<Draft | undefined>(undefined);
  const failure = useSignal<string | undefined>(undefined);
  const isDiscarding = useSignal(false);
  const problem = obstacle ?? failure.value;

  function startReview(): void {
    failure.value = undefined;
    reviewDraft().then((current) => (reviewed.value = current), reportError);
  }

  return (
    <div className={totals}>
      <div className={`${padded} ${stack} ${pinned}`}>
        {isOnScreen && <Cutoff />}
        <DraftTotals draft={draft} />
        <Checkbox checked={takeaway.value} onChange={(on) => (takeaway.value = on)}>
          {cartViewText.takeaway}
        </Checkbox>
        <OrderedBefore draft={draft} />
        {problem && <Alert severity="error">{problem}</Alert>}
        <div className={row}>
          <Button onClick={() => (isDiscarding.value = true)}>{text.discard}</Button>
          <Button variant="primary" className={grow} disabled={!!obstacle} onClick={startReview}>
            {cartViewText.confirm}
          </Button>
        </div>
      </div>
      {reviewed.value && (
        <ConfirmDraft
          draft={reviewed.value}
          takeaway={takeaway.value}
          onFailure={(message) => (failure.value = message)}
          onClose={() => (reviewed.value = undefined)}
        />
      )}
      {isDiscarding.value && (
        <ConfirmDialog
          title={text.discardTitle}
          confirmText={text.discard}
          isDestructive
          onConfirm={dropDraft}
          onClose={() => (isDiscarding.value = false)}
        >
          <p>{text.discardWarning}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

interface ConfirmDraftProps {
  draft: Draft;
  takeaway: boolean;
  onFailure(message: string): void;
  onClose(): void;
}

function ConfirmDraft({ draft, takeaway, onFailure, onClose }: ConfirmDraftProps): ReactElement {
  useSignals();
  const isMeant = useSignal(!draft.orderedBefore);
  const leftOut = draft.counts
    .filter(({ status }) => !['ready', 'adjusted', 'removed'].includes(status))
    .reduce((sum, { count }) => sum + count, 0);
  const confirm = (): Promise<void> =>
    confirmDraft(draft, takeaway).catch((error: unknown) => {
      onFailure(toApiError(error).message);
      throw error;
    });
  return (
    <ConfirmDialog
      title={orderText.confirmTitle}
      confirmText={orderText.confirm}
      busyText={checkoutText.processing}
      disabled={!isMeant.value}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>
        {draft.pharmacyName} · {fill(orderText.account, { kunnr: formatKunnr(draft.kunnr) })} ·{' '}
        {takeaway ? orderText.pickUp : orderText.delivery}
      </p>
      <DraftTotals draft={draft} />
      <Cautions lines={draft.cautions} />
      {leftOut > 0 && <Alert>{fill(text.leftOut, { count: leftOut })}</Alert>}
      <OrderedBefore draft={draft} />
      {draft.orderedBefore && (
        <Checkbox checked={isMeant.value} onChange={(on) => (isMeant.value = on)}>
          {text.orderAgain}
        </Checkbox>
      )}
    </ConfirmDialog>
  );
}

function DraftTotals({ draft: { summary, kunnr } }: { draft: Draft }): ReactElement {
  const [subtotal = 0, totalTax = 0, total = 0, totalDiscount = 0] = [
    summary.subtotal,
    summary.totalTax,
    summary.total,
    summary.totalDiscount,
  ].map(toCentavos);
  return (
    <div>
      <Summary totals={{ ...summary, subtotal, totalTax, total, totalDiscount }} />
      <CreditLeft total={total} kunnr={kunnr} />
    </div>
  );
}

function OrderedBefore({ draft: { orderedBefore } }: { draft: Draft }): ReactNode {
  if (!orderedBefore) return null;
  const { orderNumber, createdAt } = orderedBefore;
  const moment = formatMoment(createdAt);
  return <Alert severity="warning">{fill(text.orderedBefore, { orderNumber, moment })}</Alert>;
}
