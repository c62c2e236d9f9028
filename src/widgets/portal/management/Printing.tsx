import { FileText, Inbox } from 'lucide';
import type { ReactElement } from 'react';
import {
  getCredit,
  listBalances,
  listReceipts,
  printBalance,
  type MonthBalance,
} from '../../../core/contract/debt';
import { exportOf } from '../../../core/contract/listFilters';
import { fill } from '../../../core/messages';
import { nameMonth } from '../../../core/rules/ledgerNames';
import { padded } from '../../ui/base.css';
import { Chart } from '../../ui/Chart';
import { moneyColumn } from '../../ui/columns';
import { DownloadButton } from '../../ui/DownloadButton';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/states';
import { Table, type Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { DatedReport } from './DatedReport';
import { creditColumns } from './documentColumns';
import { text } from './messages';
import { Panel } from './parts';
import { useAllBranches } from './useAllBranches';

export function Printing(): ReactElement {
  return (
    <>
      <Balances />
      <Panel title={text.receipts}>
        <DatedReport
          label={text.receipts}
          source={listReceipts}
          columns={creditColumns(getCredit)}
          rowKey={({ id }) => id}
          searchHint={text.searchHint}
        />
      </Panel>
    </>
  );
}

function Balances(): ReactElement {
  const allBranches = useAllBranches();
  const balances = useCall(listBalances, { allBranches });
  const columns: Column<MonthBalance>[] = [
    { header: text.month, kind: 'title', cell: ({ month }) => <strong>{nameMonth(month)}</strong> },
    moneyColumn(text.opening, (row) => row.opening),
    moneyColumn(text.charged, (row) => row.charged),
    moneyColumn(text.credited, (row) => row.credited),
    moneyColumn(text.balance, (row) => row.closing),
    {
      header: text.actions,
      kind: 'action',
      cell: ({ month }) => (
        <DownloadButton
          source={printBalance}
          input={{ month, allBranches }}
          icon={FileText}
          aria-label={fill(text.pdfOf, { name: nameMonth(month) })}
        >
          {text.pdf}
        </DownloadButton>
      ),
    },
  ];
  return (
    <Panel
      title={text.balances}
      actions={<DownloadButton source={exportOf(listBalances)} input={{ allBranches }} />}
    >
      <Loaded from={balances}>
        {({ rowList }) =>
          rowList.length === 0 ? (
            <Empty icon={Inbox}>{text.nothing}</Empty>
          ) : (
            <>
              <div className={padded}>
                <Chart
                  kind="line"
                  height={160}
                  label={text.balances}
                  points={rowList
                    .map(({ month, closing }) => ({ label: nameMonth(month), value: closing }))
                    .reverse()}
                />
              </div>
              <Table
                label={text.balances}
                columns={columns}
                rows={rowList}
                rowKey={({ month }) => month}
              />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
