import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { SEE_PAYMENTS } from '../../core/contract/payments';
import { panel } from '../ui/base.css';
import { SignedIn } from '../ui/SignedIn';
import { text } from './messages';
import { PaymentsView } from './PaymentsView';
import type { Step } from './steps';

export function PaymentsWidget(): ReactElement {
  return (
    <div part="panel" className={panel}>
      <SignedIn needs={SEE_PAYMENTS} prompt={text.signIn}>
        <Payments />
      </SignedIn>
    </div>
  );
}

function Payments(): ReactElement {
  useSignals();
  const step = useSignal<Step>('start');
  return <PaymentsView step={step.value} go={(next) => (step.value = next)} />;
}
