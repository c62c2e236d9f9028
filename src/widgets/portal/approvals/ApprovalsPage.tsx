import type { ReactElement } from 'react';
import { mayDo } from '../../../core/auth/session';
import { listApprovals, type ApprovalRow } from '../../../core/contract/approvals';
import { formatMoment } from '../../../core/rules/formatMoment';
import { moneyColumn } from '../../ui/columns';
import { Link } from '../../ui/Link';
import { PagedTable } from '../../ui/PagedTable';
import type { Column } from '../../ui/Table';
import { Tabs } from '../../ui/Tabs';
import { panel } from '../../ui/base.css';
import { edgeToEdge } from '../../ui/lists.css';
import { useViewState } from '../../ui/useViewState';
import { Page } from '../shell/Page';
import { ApprovalBadge } from './ApprovalBadge';
import { ApprovalPage } from './ApprovalPage';
import { LimitList } from './LimitList';
import { limitText, approvalText as text } from './messages';

const COLUMNS: Column<ApprovalRow>[] = [
  {
    header: text.order,
    kind: 'title',
    cell: ({ orderNumber }) => <Link to={`/approvals?number=${orderNumber}`}>{orderNumber}</Link>,
  },
  { header: text.status, cell: ({ state }) => <ApprovalBadge state={state} /> },
  { header: text.date, cell: ({ askedAt }) => formatMoment(askedAt) },
  { header: text.orderedBy, cell: ({ orderedBy }) => orderedBy },
  { header: text.pharmacy, cell: ({ pharmacyName }) => pharmacyName },
  moneyColumn(text.amount, ({ amount }) => amount),
];

export function ApprovalsPage(): ReactElement {
  const [{ number, view }, change] = useViewState();
  const isOwner = mayDo('usuarios:Generar');
  const tab = isOwner && view === 'limits' ? view : 'orders';
  if (number) return <ApprovalPage key={number} orderNumber={number} />;
  return (
    <Page title={text.title} lead={text.lead}>
      <div className={`${panel} ${edgeToEdge}`}>
        {isOwner && (
          <Tabs
            label={text.title}
            items={[
              ['orders', text.orders],
              ['limits', limitText.title],
            ]}
            selected={tab}
            onSelect={(next) => change({ view: next })}
          />
        )}
        {tab === 'limits' ? (
          <LimitList />
        ) : (
          <PagedTable
            label={text.orders}
            source={listApprovals}
            columns={COLUMNS}
            rowKey={({ orderNumber }) => orderNumber}
            empty={text.none}
          />
        )}
      </div>
    </Page>
  );
}
