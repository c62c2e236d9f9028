import type { ReactElement } from 'react';
import {
  getCancellation,
  getCancelled,
  getCredit,
  getDebtSummary,
  getOutstanding,
  listCancellations,
  listCancelled,
  listCredits,
  listOutstanding,
  listTickets,
  type Cancellation,
  type DebtDocument,
  type Ticket,
} from '../../../core/contract/debt';
import { fill } from '../../../core/messages';
import { formatDate } from '../../../core/rules/format';
import { panel } from '../../ui/base.css';
import { Checkbox } from '../../ui/Checkbox';
import { countColumn } from '../../ui/columns';
import { divided } from '../../ui/lists.css';
import { Loaded } from '../../ui/Loaded';
import { hrefOf } from '../../ui/navigation';
import type { Column } from '../../ui/Table';
import { Tabs } from '../../ui/Tabs';
import { useCall } from '../../ui/useCall';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { useViewState } from '../../ui/useViewState';
import { BranchReport } from './BranchReport';
import { DatedReport } from './DatedReport';
import { DetailsButton } from './DetailsButton';
import { Applications, creditColumns, debitColumns } from './documentColumns';
import { note } from './management.css';
import { text } from './messages';
import { DebtFigures } from './Overview';
import { amountColumn, dateColumn } from './parts';
import { useAllBranches } from './useAllBranches';

const LISTS = [
  'summary',
  'toExpire',
  'expired',
  'documented',
  'canceled',
  'receipt',
  'ticket',
] as const;

const byId = ({ id }: DebtDocument): string => id;

export function Debt(): ReactElement {
  const { navigate } = useNavigation();
  const { list, branch } = usePlace().search;
  const type = LISTS.find((known) => known === list) ?? 'summary';
  const summary = useCall(getDebtSummary, { allBranches: useAllBranches() });
  return (
    <div part="panel" className={panel}>
      <Loaded from={summary}>
        {(data) => (
          <>
            <DebtFigures summary={data} />
            <Tabs
              label={text.debtLists}
              items={LISTS.map((key) => [key, text[key]] as const)}
              selected={type}
              onSelect={(key) =>
                navigate(hrefOf('/management', { view: 'debt', list: key, branch }))
              }
            />
            <div className={divided}>
              <DebtList key={type} type={type} />
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}

function DebtList({ type }: { type: (typeof LISTS)[number] }): ReactElement {
  if (type === 'canceled') return <Cancelled />;
  if (type === 'ticket') return <Tickets />;
  if (type === 'receipt') {
    return (
      <DatedReport
        label={text.receipt}
        source={listCredits}
        columns={creditColumns(getCredit)}
        rowKey={byId}
        searchHint={text.searchHint}
      />
    );
  }
  const clearing: Column<DebtDocument> = {
    header: text.clearsOn,
    cell: ({ clearsOn }) => clearsOn && formatDate(clearsOn),
  };
  const columns =
    type === 'documented' ? creditColumns(getOutstanding, clearing) : debitColumns(getOutstanding);
  return (
    <BranchReport
      label={text[type]}
      source={listOutstanding}
      input={{ type }}
      columns={columns}
      rowKey={byId}
      empty={text.nothing}
    >
      <p className={note}>{text[`${type}About`]}</p>
    </BranchReport>
  );
}

function Tickets(): ReactElement {
  const columns: Column<Ticket>[] = [
    { header: text.number, kind: 'title', cell: (ticket) => <strong>{ticket.number}</strong> },
    dateColumn(),
    { header: text.description, cell: (ticket) => ticket.description },
    amountColumn(),
  ];
  return (
    <BranchReport
      label={text.ticket}
      source={listTickets}
      columns={columns}
      rowKey={(ticket) => ticket.number}
      empty={text.nothing}
    >
      <p className={note}>{text.ticketAbout}</p>
    </BranchReport>
  );
}

function Cancelled(): ReactElement {
  const [{ byDay }, change] = useViewState();
  const allBranches = useAllBranches();
  const toggle = (
    <Checkbox checked={!!byDay} onChange={(checked) => change({ byDay: checked ? 'si' : '' })}>
      {text.byDay}
    </Checkbox>
  );
  const dayColumns: Column<Cancellation>[] = [
    dateColumn(),
    countColumn(text.documents, (day) => day.documents),
    amountColumn(),
    {
      header: text.actions,
      kind: 'action',
      cell: ({ date, kunnr }) => (
        <DetailsButton
          id={allBranches ? `${date}-${kunnr}` : date}
          name={fill(text.cancelledOn, { date: formatDate(date) })}
        >
          <CancelledOn date={date} kunnr={kunnr} />
        </DetailsButton>
      ),
    },
  ];
  // Both are the same component in the same place, so the range and the focus stay.
  return byDay ? (
    <DatedReport
      label={text.canceled}
      source={listCancellations}
      columns={dayColumns}
      rowKey={(day) => day.date}
    >
      {toggle}
    </DatedReport>
  ) : (
    <DatedReport
      label={text.canceled}
      source={listCancelled}
      columns={debitColumns(getCancelled)}
      rowKey={byId}
    >
      {toggle}
    </DatedReport>
  );
}

function CancelledOn(day: { date: string; kunnr: string }): ReactElement {
  return (
    <Loaded from={useCall(getCancellation, day)}>
      {({ rowList }) => <Applications rows={rowList} />}
    </Loaded>
  );
}
