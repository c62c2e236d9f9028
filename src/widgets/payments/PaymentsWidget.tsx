import type { ReactElement } from 'react';
import { useState } from 'react';
import { SEE_PAYMENTS } from '../../core/contract/payments';
import { AccountLine } from '../ui/AccountLine';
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
      <AccountLine />
    </div>
  );
}

function Payments(): ReactElement {
  const [place, setPlace] = useState<{ step: Step; debinId?: string }>({ step: 'start' });
  return (
    <PaymentsView
      {...place}
      go={(step, options) => setPlace({ step, debinId: options?.debinId })}
    />
  );
}
