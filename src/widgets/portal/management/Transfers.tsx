import type { ReactElement } from 'react';
import { exportOf } from '../../../core/contract/listFilters';
import {
  listTransferLaboratories,
  listTransferMonths,
  type Bought,
} from '../../../core/contract/purchases';
import { nameMonth } from '../../../core/rules/ledgerNames';
import { countColumn, moneyColumn } from '../../ui/columns';
import { DownloadButton } from '../../ui/DownloadButton';
import { Field } from '../../ui/Field';
import { Loaded } from '../../ui/Loaded';
import { Table, type Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { useViewState } from '../../ui/useViewState';
import { BarsWithTable } from './BarsWithTable';
import { text } from './messages';
import { amountColumn, Panel, Report } from './parts';

function columnsOf(header: string, nameOf: (name: string) => string): Column<Bought>[] {
  return [
    { header, kind: 'title', cell: ({ name }) => <strong>{nameOf(name)}</strong> },
    countColumn(text.invoices, (row) => row.invoices),
    countColumn(text.units, (row) => row.units),
    amountColumn(),
    moneyColumn(text.saved, (row) => row.saved),
  ];
}

export function Transfers(): ReactElement {
  const months = useCall(listTransferMonths, {});
  const [{ month }, change] = useViewState();
  const options = months.data?.rowList.map(({ name }) => [name, nameMonth(name)] as const) ?? [];
  return (
    <>
      <Panel
        title={text.transferMonths}
        actions={<DownloadButton source={exportOf(listTransferMonths)} input={{}} />}
      >
        <Loaded from={months}>
          {({ rowList }) => (
            <BarsWithTable
              height={160}
              label={text.transferMonths}
              points={rowList.map(({ name, amount }) => ({
                label: nameMonth(name),
                value: amount,
              }))}
              empty={text.noTransfers}
            >
              <Table
                label={text.transferMonths}
                columns={columnsOf(text.month, nameMonth)}
                rows={rowList}
                rowKey={({ name }) => name}
              />
            </BarsWithTable>
          )}
        </Loaded>
      </Panel>
      <Panel title={text.transferLaboratories}>
        <Report
          label={text.transferLaboratories}
          source={listTransferLaboratories}
          input={{ month }}
          columns={columnsOf(text.laboratory, String)}
          rowKey={({ name }) => name}
          empty={text.nothingInRange}
        >
          <Field
            label={text.month}
            options={[['', text.lastThreeMonths], ...options]}
            value={month ?? ''}
            onChange={(chosen) => change({ month: chosen })}
          />
        </Report>
      </Panel>
    </>
  );
}
