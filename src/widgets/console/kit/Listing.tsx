import { ChevronLeft, ChevronRight, Inbox } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import type { Endpoint } from '../../../core/contract/endpoint';
import type { CountedPage } from '../../../core/contract/operator/shared';
import { small } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Loaded } from '../../ui/Loaded';
import { uiText } from '../../ui/messages';
import { Pager } from '../../ui/Pager';
import { pager } from '../../ui/Pager.css';
import { Empty } from '../../ui/states';
import { Table, type TableProps } from '../../ui/Table';
import { useLastPage, usePage, type Paging } from '../../ui/usePage';
import { useRead } from './useRead';

const PAGE_SIZE = 25;

interface RowsProps<Row> extends Pick<TableProps<Row>, 'label' | 'columns' | 'rowKey' | 'busy'> {
  rows: readonly Row[];
  empty: ReactNode;
}

/** A table of rows that are all at hand, or what to say when there are none. */
export function Rows<Row>({ empty, ...table }: RowsProps<Row>): ReactElement {
  return table.rows.length > 0 ? <Table {...table} /> : <Empty icon={Inbox}>{empty}</Empty>;
}

interface ListingProps<Input, Row> extends Omit<RowsProps<Row>, 'rows'> {
  source: Endpoint<Input, CountedPage<Row>>;
  input: NoInfer<Omit<Input, 'pageSetting'>>;
}

/** A list call on screen, a page at a time. A call that has no pages gives all its rows at once. */
export function Listing<Input, Row>({
  source,
  input,
  isWhole,
  ...table
}: ListingProps<Input, Row> & { isWhole?: boolean }): ReactElement {
  const paging = usePage();
  const pageSetting = isWhole ? undefined : { PageIndex: paging.page, PageSize: PAGE_SIZE };
  const list = useRead(source, { ...input, pageSetting } as Input);
  useLastPage(paging, list, PAGE_SIZE);
  return (
    <Loaded from={list}>
      {({ rowList, totalRows, hasMore }) => (
        <>
          <Rows {...table} rows={rowList} busy={list.loading} />
          {hasMore ? (
            <OpenEndedPager {...paging} />
          ) : (
            !isWhole && <Pager {...paging} pageSize={PAGE_SIZE} totalRows={totalRows} />
          )}
        </>
      )}
    </Loaded>
  );
}

/** For a list that was not counted to its end. */
function OpenEndedPager({ page, onPage }: Paging): ReactElement {
  return (
    <div className={pager}>
      <span className={small} aria-live="polite">
        Página {page}
      </span>
      <Button
        icon={ChevronLeft}
        label={uiText.previous}
        disabled={page === 1}
        onClick={() => onPage(page - 1)}
      />
      <Button icon={ChevronRight} label={uiText.next} onClick={() => onPage(page + 1)} />
    </div>
  );
}
