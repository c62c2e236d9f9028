import { useStore } from '@nanostores/react';
import { Inbox, Printer } from 'lucide';
import type { ReactElement } from 'react';
import { exportReturns, type PastReturn } from '../../core/contract/returns';
import { fill } from '../../core/messages';
import { $history, $keptHistory, askHistory } from '../../core/returns/history';
import { formatDate } from '../../core/rules/format';
import {
  awaitsCreditNote,
  STATUS_NAMES,
  TYPE_NAMES,
  typeNameOf,
  type ReturnKind,
  type ReturnStatus,
} from '../../core/rules/returns';
import { $pageSizes } from '../../core/stores/pageSizes';
import { Alert } from '../ui/Alert';
import { AllBranchesToggle } from '../ui/AllBranchesToggle';
import { Badge, type Tone } from '../ui/Badge';
import { padded, small } from '../ui/base.css';
import { Button } from '../ui/Button';
import { countColumn } from '../ui/columns';
import { DownloadButton } from '../ui/DownloadButton';
import { Field } from '../ui/Field';
import { FilterBar, TextFilter } from '../ui/FilterBar';
import { lazyView } from '../ui/lazyView';
import { listText } from '../ui/listMessages';
import { opener } from '../ui/lists.css';
import { Loaded } from '../ui/Loaded';
import { Money } from '../ui/Money';
import { Pager } from '../ui/Pager';
import { Empty } from '../ui/states';
import { Table, type Column } from '../ui/Table';
import { DeleteButton } from './DeleteButton';
import { text } from './messages';
import { placeOfRequest, type Go } from './place';
import { buttons } from './returns.css';

const BranchName = lazyView(async () => (await import('../ui/branches')).BranchName);

const TONES: Record<ReturnStatus, Tone> = {
  pending: 'warning',
  approved: 'success',
  partial: 'info',
  rejected: 'error',
};

export function History({ go }: { go: Go }): ReactElement {
  const { query, list: kept } = useStore($keptHistory);
  const { data, loading, error } = useStore($history);
  const pageSize = useStore($pageSizes).list;
  const { page, ...filters } = query;
  const list = error && !error.isOutage ? undefined : (data ?? kept);
  return (
    <>
      <FilterBar>
        <TextFilter
          placeholder={text.requestHint}
          value={filters.orderNumber}
          onChange={(typed) => askHistory({ orderNumber: typed.slice(0, 20) })}
        />
        <Field
          label={text.type}
          options={[['', text.all], ...Object.entries(TYPE_NAMES)]}
          value={filters.type ?? ''}
          onChange={(type) => askHistory({ type: (type as ReturnKind) || undefined })}
        />
        <Field
          label={text.status}
          options={[['', text.all], ...Object.entries(STATUS_NAMES)]}
          value={filters.status ?? ''}
          onChange={(status) => askHistory({ status: (status as ReturnStatus) || undefined })}
        />
        <AllBranchesToggle
          checked={filters.allBranches}
          onChange={(allBranches) => askHistory({ allBranches })}
        />
        <DownloadButton source={exportReturns} input={filters} />
      </FilterBar>
      {error && list && (
        <div className={padded}>
          <Alert severity="warning">{text.outdated}</Alert>
        </div>
      )}
      <Loaded from={{ data: list, loading, error, reload: $history.reload }}>
        {({ rowList, totalRows }) =>
          totalRows === 0 ? (
            <Empty icon={Inbox}>{text.noRequests}</Empty>
          ) : (
            <>
              <Table
                label={text.requests}
                columns={columnsOf(go, filters.allBranches)}
                rows={rowList}
                rowKey={(request) => request.orderNumber}
                busy={loading}
              />
              <Pager
                page={page}
                pageSize={pageSize}
                totalRows={totalRows}
                onPage={(next) => askHistory({ page: next })}
              />
            </>
          )
        }
      </Loaded>
    </>
  );
}

function columnsOf(go: Go, allBranches?: boolean): Column<PastReturn>[] {
  const branch: Column<PastReturn> = {
    header: listText.branch,
    cell: ({ kunnr }) => <BranchName kunnr={kunnr} />,
  };
  return [
    {
      header: text.request,
      kind: 'title',
      cell: (request) => (
        <button
          type="button"
          className={opener}
          aria-label={fill(text.seeOf, { number: request.orderNumber })}
          onClick={() => go(placeOfRequest('detail', request))}
        >
          {request.orderNumber}
        </button>
      ),
    },
    ...(allBranches ? [branch] : []),
    { header: text.date, cell: (request) => formatDate(request.createdAt) },
    { header: text.type, cell: typeNameOf },
    {
      header: text.status,
      cell: (request) => (
        <>
          <Badge tone={TONES[request.status]}>{STATUS_NAMES[request.status]}</Badge>
          {awaitsCreditNote(request) && <p className={small}>{text.awaitsCreditNote}</p>}
        </>
      ),
    },
    countColumn(text.units, (request) => request.totalUnits),
    {
      header: text.credit,
      kind: 'amount',
      cell: ({ type, credit, expectedCredit }) =>
        type === 'leftovers' ? (
          '—'
        ) : (
          <>
            {credit === null && <span className={small}>{text.estimated} </span>}
            <Money pesos={credit ?? expectedCredit} />
          </>
        ),
    },
    {
      header: text.actions,
      kind: 'action',
      cell: (request) => (
        <span className={buttons}>
          <DeleteButton request={request} />
          <Button
            variant="quiet"
            icon={Printer}
            label={fill(text.printOf, { number: request.orderNumber })}
            onClick={() => go(placeOfRequest('print', request))}
          />
        </span>
      ),
    },
  ];
}
