import { useStore } from '@nanostores/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Reception } from '../../../core/contract/receiving';
import { fill } from '../../../core/messages';
import type { Counter } from '../../../core/receiving/Counter';
import { formatCutoff } from '../../../core/rules/format';
import { TYPE_NAMES } from '../../../core/rules/returns';
import { Alert } from '../../ui/Alert';
import { row, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Link } from '../../ui/Link';
import { Loaded } from '../../ui/Loaded';
import { hrefOf } from '../../ui/navigation';
import { useScans } from '../../ui/scanner/useScans';
import { Page } from '../shell/Page';
import { Lines } from './Lines';
import { receivingText as text } from './messages';
import { mayCount, RECEIVING_PATH } from './parts';
import { Progress } from './Progress';
import { ReviewDialog } from './ReviewDialog';
import { useCounting } from './useCounting';

/** One delivery, being counted or finished. */
export function DeliveryScreen({ counter }: { counter: Counter }): ReactElement {
  const { error } = useStore(counter.$state);
  const counting = useCounting(counter);
  const { reception, isFinished } = counting;
  const anchor = useScans(counting.scan);
  const [isReviewing, setReviewing] = useState(false);
  const actions = reception && mayCount() && (
    <>
      {isFinished && <Button onClick={counting.resume}>{text.resume}</Button>}
      <Button
        variant={reception.status === 'received' && isFinished ? 'secondary' : 'primary'}
        disabled={reception.status === 'pending'}
        onClick={() => setReviewing(true)}
      >
        {isFinished ? text.review : text.finish}
      </Button>
    </>
  );
  return (
    <Page
      title={fill(text.numbered, { number: counter.deliveryNumber })}
      lead={
        reception &&
        fill(text.cutoffOf, {
          pharmacy: reception.pharmacyName,
          moment: formatCutoff(reception.cutoffDate),
        })
      }
      back={{ to: RECEIVING_PATH, label: text.title }}
      actions={actions}
    >
      <div ref={anchor} className={stack}>
        <Loaded from={{ data: reception, error, loading: false, reload: () => counter.sync() }}>
          {(shown) => (
            <>
              {isFinished && <Outcome reception={shown} />}
              {!isFinished && shown.isPreparing && <Alert>{text.notLeft}</Alert>}
              <Progress counting={counting} />
              <Connection counter={counter} />
              <Lines counting={counting} />
              {isReviewing && (
                <ReviewDialog
                  counter={counter}
                  kunnr={shown.kunnr}
                  onClose={() => setReviewing(false)}
                />
              )}
            </>
          )}
        </Loaded>
      </div>
    </Page>
  );
}

function Outcome({ reception }: { reception: Reception }): ReactElement {
  const { status, finishedBy, finishedAt, claims, kunnr } = reception;
  const waits = status === 'toClaim';
  return (
    <Alert severity={waits ? 'warning' : 'success'}>
      {fill(text.finishedBy, { name: finishedBy ?? '', moment: formatCutoff(finishedAt ?? '') })}{' '}
      {waits && text.claimsWait}
      <div className={row}>
        {claims.map(({ orderNumber, type, totalUnits: units }) => (
          <Link key={orderNumber} to={hrefOf('/historic-detail', { orderNumber, kunnr })}>
            {fill(text.claim, { type: TYPE_NAMES[type], number: orderNumber, units })}
          </Link>
        ))}
      </div>
    </Alert>
  );
}

/** Says so when entries are not reaching the gateway. */
function Connection({ counter }: { counter: Counter }): ReactNode {
  const { error, refusal, unsent } = useStore(counter.$state);
  const count = unsent.length;
  if (refusal) {
    const discard = <Button onClick={() => counter.discardUnsent()}>{text.discard}</Button>;
    return (
      <Alert severity="error" action={discard}>
        {fill(text.refused, { count, cause: refusal.message })}
      </Alert>
    );
  }
  return (
    error && (
      <Alert severity="warning">
        {text.offline} {count > 0 && fill(text.unsent, { count })}
      </Alert>
    )
  );
}
