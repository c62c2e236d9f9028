import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, ReactNode } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import { checkoutText } from '../../../core/checkout/messages';
import type { Draft, Falta } from '../../../core/contract/orderFiles';
import { confirmDraft } from '../../../core/files/confirmDraft';
import { fill } from '../../../core/messages';
import { Alert } from '../../ui/Alert';
import { small } from '../../ui/base.css';
import { Checkbox } from '../../ui/Checkbox';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Cautions } from '../checkout/Cautions';
import { Destination } from '../checkout/Destination';
import { orderText } from '../checkout/messages';
import { useOrderNotes } from '../checkout/useOrderNotes';
import { DraftTotals, OrderedBefore } from './DraftTotals';
import { reviewText as text } from './messages';
import { shortList } from './upload.css';
import { toCentavos } from '../../../core/rules/money';
import { useApproval } from '../checkout/useApproval';

interface ConfirmDraftProps {
  draft: Draft;
  takeaway: boolean;
  onFailure(message: string): void;
  onClose(): void;
}

/** What the order will be: the total is of the units in stock, and the rest is listed. */
export function ConfirmDraft({
  draft,
  takeaway,
  onFailure,
  onClose,
}: ConfirmDraftProps): ReactElement {
  useSignals();
  const isRepeatAccepted = useSignal(!draft.orderedBefore);
  const isEmpty = draft.summary.totalUnits === 0;
  const notes = useOrderNotes(
    { source: 'file', kunnr: draft.kunnr, id: draft.draftId },
    draft.cautions,
  );
  const { notice, confirmText, acceptsApproval } = useApproval(toCentavos(draft.summary.total));
  const confirm = (): Promise<void> =>
    notes
      .sendWith((typed) => confirmDraft(draft, takeaway, { ...typed, acceptsApproval }))
      .catch((thrown: unknown) => {
        const error = toApiError(thrown);
        if (!error.isOutage) onFailure(error.message);
        throw error;
      });
  return (
    <ConfirmDialog
      title={isEmpty ? text.nothingTitle : orderText.confirmTitle}
      confirmText={isEmpty ? text.recordFaltas : confirmText}
      busyText={checkoutText.processing}
      disabled={!isRepeatAccepted.value}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Destination kunnr={draft.kunnr} pickUp={takeaway} />
      {isEmpty ? <p>{text.nothingWarning}</p> : <DraftTotals draft={draft} />}
      {notice}
      <Cautions lines={draft.cautions} />
      <Shortages draft={draft} />
      {!isEmpty && notes.fields}
      <OrderedBefore draft={draft} />
      {draft.orderedBefore && (
        <Checkbox checked={isRepeatAccepted.value} onChange={(on) => (isRepeatAccepted.value = on)}>
          {text.orderAgain}
        </Checkbox>
      )}
    </ConfirmDialog>
  );
}

function Shortages({ draft: { faltas, totalFaltas } }: { draft: Draft }): ReactNode {
  if (totalFaltas === 0) return null;
  return (
    <Alert severity="warning">
      {fill(text.shortages, { count: totalFaltas })}
      <ul className={shortList} tabIndex={0} aria-label={text.faltas}>
        {faltas.map((falta) => (
          <li key={falta.line}>
            {falta.productName}
            <div className={small}>{describe(falta)}</div>
          </li>
        ))}
        {totalFaltas > faltas.length && (
          <li>{fill(text.andMore, { count: totalFaltas - faltas.length })}</li>
        )}
      </ul>
    </Alert>
  );
}

function describe({ line, ordered, missing, reason }: Falta): string {
  const lacking = ordered && missing && fill(text.lacking, { missing, ordered });
  return [fill(text.line, { line }), lacking, reason].filter(Boolean).join(' · ');
}
