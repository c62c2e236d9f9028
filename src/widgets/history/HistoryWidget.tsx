import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { CircleAlert } from 'lucide';
import type { ReactElement } from 'react';
import { fill } from '../../core/messages';
import { panel } from '../ui/base.css';
import { SignedIn } from '../ui/SignedIn';
import { Empty } from '../ui/states';
import { HistoryView, VIEW_NAMES } from './HistoryView';
import { historyText as text } from './messages';

export interface HistoryProps {
  view?:
    'pedidos' | 'facturas' | 'precios' | 'repartos' | 'apf' | 'javit' | 'backorder' | 'transfer';
}

export function HistoryWidget(props: HistoryProps): ReactElement {
  const view = props.view || 'pedidos';
  return (
    <div part="panel" className={panel}>
      {VIEW_NAMES.includes(view) ? (
        <SignedIn>
          <WithChoices key={view} view={view} />
        </SignedIn>
      ) : (
        <Empty icon={CircleAlert}>{fill(text.unknownView, { view })}</Empty>
      )}
    </div>
  );
}

/** Inside `SignedIn`, so that one customer's branch and open detail never carry over to the next. */
function WithChoices({ view }: Required<HistoryProps>): ReactElement {
  useSignals();
  const branch = useSignal<string | undefined>(undefined);
  const opened = useSignal<string | undefined>(undefined);
  return (
    <HistoryView
      view={view}
      kunnr={branch.value}
      onBranch={(kunnr) => (branch.value = kunnr)}
      opened={opened.value}
      onOpen={(number) => (opened.value = number)}
    />
  );
}
