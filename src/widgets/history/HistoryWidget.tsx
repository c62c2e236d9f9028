import { CircleAlert } from 'lucide';
import type { ReactElement } from 'react';
import { fill } from '../../core/messages';
import { AccountLine } from '../ui/AccountLine';
import { panel } from '../ui/base.css';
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
        <HistoryView view={view} />
      ) : (
        <Empty icon={CircleAlert}>{fill(text.unknownView, { view })}</Empty>
      )}
      <AccountLine />
    </div>
  );
}
