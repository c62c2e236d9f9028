import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Inbox } from 'lucide';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { CallInput } from '../../core/api/call';
import type { Endpoint } from '../../core/contract/endpoint';
import type { PageSetting } from '../../core/contract/fields';
import { totalPages } from '../../core/rules/paging';
import { $pageSizes } from '../../core/stores/pageSizes';
import { Loaded } from './Loaded';
import { Pager } from './Pager';
import { Empty } from './states';
import { Table, type TableProps } from './Table';
import { useCall } from './useCall';

export interface List<Row> {
  rowList: Row[];
  totalRows: number;
}

export interface PagedTableProps<Input, Row> extends Omit<TableProps<Row>, 'rows' | 'busy'> {
  source: Endpoint<Input, List<Row>>;
  /** The call's filters. A change goes back to the first page. */
  input?: Omit<CallInput<Input>, 'pageSetting'>;
  /** For a call that does not take `pageSetting`: the same page in its own fields. */
  paging?(page: PageSetting): Partial<Input>;
  /** Rows to a page, if not the user's setting for lists. */
  pageSize?: number;
  /** Change it to load the page again, as after an edit. */
  revision?: unknown;
  empty: ReactNode;
}

/** A list call on screen, with its loading, empty and failed states and its pager. */
export function PagedTable<Input, Row>(props: PagedTableProps<Input, Row>): ReactElement {
  useSignals();
  const { source, input, paging, pageSize, revision, empty, ...table } = props;
  const usualSize = useStore($pageSizes).list;
  const PageSize = pageSize ?? usualSize;
  const filters = JSON.stringify([source.path, input, PageSize]);
  const chosen = useSignal({ filters, page: 1, revision });
  const isRefiltered = chosen.value.filters !== filters;
  const PageIndex = isRefiltered ? 1 : chosen.value.page;
  const pageSetting = { PageIndex, PageSize };
  const request = { ...input, ...(paging?.(pageSetting) ?? { pageSetting }) };
  const list = useCall(source, request as CallInput<Input>);
  const goTo = (page: number): void => void (chosen.value = { filters, page, revision });

  useEffect(() => {
    const lastPage = list.data ? totalPages(list.data.totalRows, PageSize) : PageIndex;
    const isStale = chosen.value.revision !== revision;
    if (isStale) void list.reload();
    // Removing the last row of the last page leaves no such page.
    if (isStale || isRefiltered || PageIndex > lastPage) goTo(Math.min(PageIndex, lastPage));
  });

  return (
    <Loaded from={list}>
      {({ rowList, totalRows }) =>
        totalRows === 0 ? (
          <Empty icon={Inbox}>{empty}</Empty>
        ) : (
          <div>
            <Table {...table} rows={rowList} busy={list.loading} />
            <Pager page={PageIndex} pageSize={PageSize} totalRows={totalRows} onPage={goTo} />
          </div>
        )
      }
    </Loaded>
  );
}
