import type { ReactElement } from 'react';
import { listBranchCredit, type BranchCredit as Credit } from '../../../core/contract/debt';
import { exportOf } from '../../../core/contract/listFilters';
import { tones } from '../../ui/base.css';
import { BranchName } from '../../ui/branches';
import { moneyColumn } from '../../ui/columns';
import { DownloadButton } from '../../ui/DownloadButton';
import { listText } from '../../ui/listMessages';
import { Money } from '../../ui/Money';
import { PagedTable } from '../../ui/PagedTable';
import type { Column } from '../../ui/Table';
import { text } from './messages';
import { Panel } from './parts';

const ALL = { allBranches: true };

/** Credit is not summed, as no branch can spend another's. */
export function BranchCredit(): ReactElement {
  const columns: Column<Credit>[] = [
    { header: listText.branch, kind: 'title', cell: ({ kunnr }) => <BranchName kunnr={kunnr} /> },
    moneyColumn(text.limit, (credit) => credit.limit),
    moneyColumn(text.debt, (credit) => credit.debt),
    moneyColumn(text.held, (credit) => credit.held),
    {
      header: text.free,
      kind: 'amount',
      cell: ({ free }) => (
        <span className={free < 0 ? tones.error : undefined}>
          <Money pesos={free} />
        </span>
      ),
    },
  ];
  return (
    <Panel
      title={text.creditTitle}
      actions={<DownloadButton source={exportOf(listBranchCredit)} input={ALL} />}
    >
      <PagedTable
        label={text.creditTitle}
        source={listBranchCredit}
        input={ALL}
        columns={columns}
        rowKey={({ kunnr }) => kunnr}
        empty={text.nothing}
      />
    </Panel>
  );
}
