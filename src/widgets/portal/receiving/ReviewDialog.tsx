import { useStore } from '@nanostores/react';
import { useState, type ReactElement } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import { call } from '../../../core/api/call';
import { mayDo } from '../../../core/auth/session';
import {
  finishReception,
  reviewReception,
  type Difference,
} from '../../../core/contract/receiving';
import type { Counter } from '../../../core/receiving/Counter';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Loaded } from '../../ui/Loaded';
import { Money } from '../../ui/Money';
import { useCall } from '../../ui/useCall';
import { Differences, type Choice } from './Differences';
import { receivingText as text } from './messages';
import { creditLine } from './receiving.css';

interface ReviewProps {
  counter: Counter;
  kunnr: string;
  onClose(): void;
}

/** A review is of what the gateway has, so it waits until every entry is there. */
export function ReviewDialog(props: ReviewProps): ReactElement {
  const { unsent, error, refusal } = useStore(props.counter.$state);
  if (unsent.length === 0) return <Review {...props} />;
  return (
    <Dialog title={text.reviewTitle} onClose={props.onClose}>
      <p role="status">{refusal?.message ?? (error ? text.waitsForNetwork : text.sending)}</p>
    </Dialog>
  );
}

/** It does not follow a colleague's scans: the gateway refuses a stale one, and it is then shown anew. */
function Review({ counter, kunnr, onClose }: ReviewProps): ReactElement {
  const named = { deliveryNumber: counter.deliveryNumber, kunnr };
  const review = useCall(reviewReception, named);
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const [attempt, setAttempt] = useState<{ busy?: true; failure?: string; lacksLot?: true }>({});
  const mayClaim = mayDo('devoluciones:Generar');
  const choiceOf = ({ id, isSuggested, lot }: Difference): Choice =>
    choices[id] ?? { isChosen: isSuggested, lot: lot ?? '' };
  const open = review.data?.differences.filter(({ state }) => state === 'open') ?? [];
  const chosen = mayClaim ? open.filter((one) => choiceOf(one).isChosen) : [];
  const credit = chosen.reduce((sum, one) => sum + one.credit, 0);

  async function finish(version: string): Promise<void> {
    if (chosen.some((one) => one.asksLot && !choiceOf(one).lot.trim()))
      return setAttempt({ lacksLot: true });
    setAttempt({ busy: true });
    const claims = chosen.map((one) => ({ id: one.id, lot: choiceOf(one).lot }));
    try {
      await call(finishReception, { ...named, version, claims });
      await counter.sync();
      onClose();
    } catch (thrown) {
      const { isOutage, statusCode, message } = toApiError(thrown);
      if (statusCode === 409) await review.reload();
      setAttempt({ failure: isOutage ? text.replyLost : message });
    }
  }

  const version = review.data?.version;
  const withoutClaims = mayClaim ? text.finishOnly : text.finishCount;
  const actions = version && (
    <>
      {credit > 0 && (
        <span className={creditLine}>
          {text.credit}{' '}
          <strong>
            <Money pesos={credit} />
          </strong>
        </span>
      )}
      <Button variant="primary" busy={attempt.busy} onClick={() => void finish(version)}>
        {chosen.length > 0 ? text.finishAndClaim : withoutClaims}
      </Button>
    </>
  );
  return (
    <Dialog title={text.reviewTitle} onClose={onClose} locked={attempt.busy} actions={actions}>
      {attempt.failure && <Alert severity="error">{attempt.failure}</Alert>}
      <Loaded from={review}>
        {({ differences, warnings }) => (
          <>
            {warnings.map((warning) => (
              <Alert key={warning} severity="warning">
                {warning}
              </Alert>
            ))}
            {differences.length === 0 && <p>{text.noDifferences}</p>}
            {!mayClaim && open.length > 0 && <Alert>{text.cannotClaim}</Alert>}
            <Differences
              differences={differences}
              choiceOf={choiceOf}
              lacksLot={attempt.lacksLot}
              onChoose={mayClaim ? (id, next) => setChoices({ ...choices, [id]: next }) : undefined}
            />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
