import { useState, type ReactElement } from 'react';
import { call } from '../../../core/api/call';
import {
  approveOrder,
  MAX_REASON_LENGTH,
  rejectOrder,
  withdrawOrder,
  type ApprovalReview,
} from '../../../core/contract/approvals';
import { fill } from '../../../core/messages';
import { formatCutoff, formatMoney } from '../../../core/rules/format';
import { showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { padded, row, small, spread, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Field } from '../../ui/Field';
import { Money } from '../../ui/Money';
import { decisionBar, totalFigure } from './approvals.css';
import { approvalText as text } from './messages';
import type { Trims } from './trims';

type Priced = NonNullable<ApprovalReview['now']>;

interface DecisionBarProps {
  review: ApprovalReview;
  priced: Priced;
  trims: Trims;
  /** `priced` answers what is typed now. */
  isCurrent: boolean;
  reload(): Promise<void>;
}

/** An approval keeps what was on screen when it began, so that a later price is refused and not ordered. */
type Step =
  { kind: 'approve'; seen: Priced; lines: Trims['lines'] } | { kind: 'reject' | 'withdraw' };

export function DecisionBar({
  review,
  priced,
  trims,
  isCurrent,
  reload,
}: DecisionBarProps): ReactElement {
  const [step, setStep] = useState<Step>();
  const [reason, setReason] = useState('');
  const { orderNumber } = review;
  const number = { number: orderNumber };
  const problem =
    trims.faults.size > 0 ? fill(text.faults, { count: trims.faults.size }) : priced.refusal;
  const onClose = (): void => setStep(undefined);
  const reasonField = (label: string): ReactElement => (
    <Field label={label} maxLength={MAX_REASON_LENGTH} value={reason} onChange={setReason} />
  );

  /** A call whose reply is lost may have gone in, so the order is read again either way. */
  const settle = (request: Promise<unknown>): Promise<unknown> => request.finally(reload);

  async function approve({ seen, lines }: Step & { kind: 'approve' }): Promise<void> {
    await settle(call(approveOrder, { orderNumber, lines, reason, version: seen.version }));
    showToast(fill(text.wasApproved, number), 'success');
  }

  return (
    <div className={`${decisionBar} ${padded} ${stack}`}>
      {problem && <Alert severity="error">{problem}</Alert>}
      <div className={spread}>
        <div role="status">
          <p className={totalFigure}>
            {text.total} <Money pesos={priced.total} />
          </p>
          {priced.cutoffDate && (
            <p className={small}>{fill(text.cutoff, { time: formatCutoff(priced.cutoffDate) })}</p>
          )}
        </div>
        <div className={row}>
          {review.canWithdraw && (
            <Button onClick={() => setStep({ kind: 'withdraw' })}>{text.withdraw}</Button>
          )}
          {review.canDecide && (
            <>
              <Button onClick={() => setStep({ kind: 'reject' })}>{text.reject}</Button>
              <Button
                variant="primary"
                disabled={!isCurrent || !!problem || priced.total === 0}
                onClick={() => setStep({ kind: 'approve', seen: priced, lines: trims.lines })}
              >
                {text.approve}
              </Button>
            </>
          )}
        </div>
      </div>
      {step?.kind === 'approve' && (
        <ConfirmDialog
          title={fill(text.approveTitle, number)}
          confirmText={text.approve}
          onConfirm={() => approve(step)}
          onClose={onClose}
        >
          <p>{describeApproval(review.pharmacyName, step.seen)}</p>
          {reasonField(text.comment)}
        </ConfirmDialog>
      )}
      {step?.kind === 'reject' && (
        <ConfirmDialog
          title={fill(text.rejectTitle, number)}
          confirmText={text.reject}
          isDestructive
          disabled={!reason.trim()}
          onConfirm={() => settle(call(rejectOrder, { orderNumber, reason }))}
          onClose={onClose}
        >
          <p>{text.rejectAbout}</p>
          {reasonField(text.reason)}
        </ConfirmDialog>
      )}
      {step?.kind === 'withdraw' && (
        <ConfirmDialog
          title={text.withdraw}
          confirmText={text.withdraw}
          isDestructive
          onConfirm={() => settle(call(withdrawOrder, { orderNumber }))}
          onClose={onClose}
        >
          <p>{text.withdrawAbout}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

function describeApproval(pharmacy: string, { lines, total }: Priced): string {
  const trimmed = lines.filter(({ ordered, asked }) => ordered < asked).length;
  const short = lines.filter(({ reason }) => reason).length;
  return [
    fill(text.approveAbout, { pharmacy, total: formatMoney(total) }),
    trimmed > 0 && fill(text.trimmedLines, { count: trimmed }),
    short > 0 && fill(text.shortLines, { count: short }),
  ]
    .filter(Boolean)
    .join(' ');
}
