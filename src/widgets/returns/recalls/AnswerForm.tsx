import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, ReactNode } from 'react';
import { call } from '../../../core/api/call';
import { explainOutage } from '../../../core/api/explainOutage';
import { answerRecall, type RecallNotice } from '../../../core/contract/recalls';
import { fill } from '../../../core/messages';
import { markChanged } from '../../../core/realtime/revisions';
import { formatInteger } from '../../../core/rules/format';
import { inUnits } from '../../../core/rules/recalls';
import { reportError, showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { useForm } from '../../ui/useForm';
import type { Go } from '../place';
import { recallText as text } from './messages';
import { answer } from './recalls.css';

export interface NoticeProps {
  notice: RecallNotice;
  go: Go;
}

/** Once a recall is answered, the form opens only for boxes that turn up later. */
export function AnswerForm({ notice, go }: NoticeProps): ReactNode {
  useSignals();
  const hasMore = useSignal(false);
  if (!notice.acknowledgedAt || hasMore.value) return <UnitsForm notice={notice} go={go} />;
  if (notice.available === 0) return null;
  return (
    <div>
      <Button onClick={() => (hasMore.value = true)}>{text.more}</Button>
    </div>
  );
}

/** The field starts empty, so that the user counts the boxes and does not just accept a default. */
function UnitsForm({ notice, go }: NoticeProps): ReactElement {
  const most = { units: formatInteger(notice.available) };
  const isFurther = notice.returns.length > 0;
  const read = (typed: string): number | undefined =>
    /^\d+$/.test(typed.trim()) && Number(typed) <= notice.available ? Number(typed) : undefined;
  const form = useForm({
    initial: { units: '' },
    check: ({ units }) => (read(units) === undefined ? { units: fill(text.badUnits, most) } : {}),
    send: ({ units }) => send({ notice, go }, Number(units)),
  });
  return (
    <form {...form.props} className={`${stack} ${answer}`}>
      <Field
        {...form.field('units')}
        label={isFurther ? text.moreUnits : text.units}
        hint={fill(isFurther ? text.moreUpTo : text.upTo, most)}
        inputMode="numeric"
        autoComplete="off"
        autoFocus={!!notice.acknowledgedAt}
      />
      {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
      <Button variant="primary" type="submit" busy={form.busy}>
        {captionOf(read(form.values.units))}
      </Button>
    </form>
  );
}

function captionOf(units?: number): string {
  if (units === undefined) return text.confirm;
  return units === 0 ? text.confirmNone : fill(text.confirmSome, { units: inUnits(units) });
}

async function send(
  { notice: { recallNumber, kunnr, revision }, go }: NoticeProps,
  units: number,
): Promise<void> {
  try {
    const { returns } = await call(answerRecall, { recallNumber, kunnr, revision, units });
    const made = units > 0 ? returns.at(-1) : undefined;
    showToast(made ? text.sentSome : text.sentNone, 'success');
    if (made) go({ view: 'print', tab: 'historic', orderNumber: made.orderNumber, kunnr });
  } catch (thrown) {
    const error = explainOutage(thrown, text.noReply);
    // A recall that has changed replaces this form, and would take the message with it.
    if (error.statusCode === 409) reportError(error);
    else throw error;
  } finally {
    markChanged('returns');
  }
}
