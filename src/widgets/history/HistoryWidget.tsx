import { CircleAlert } from 'lucide';
import type { ReactElement } from 'react';
import { fill } from '../../core/messages';
import { VIEW_NAMES, type ViewName } from '../../core/rules/historyViews';
import { AccountLine } from '../ui/AccountLine';
import { panel } from '../ui/base.css';
import { Empty } from '../ui/states';
import { HistoryView } from './HistoryView';
import { historyText as text } from './messages';

export interface HistoryProps {
  view?: ViewName;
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
