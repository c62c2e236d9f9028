import type { ReactElement, ReactNode } from 'react';
import type { ListFilters } from '../../../core/contract/listFilters';
import { DateRange, rangeIn } from '../../ui/DateRange';
import { TextFilter } from '../../ui/FilterBar';
import type { PagedTableProps } from '../../ui/PagedTable';
import { useViewState } from '../../ui/useViewState';
import { BranchReport } from './BranchReport';
import { text } from './messages';

export const DEFAULT_DAYS = 90;

interface DatedReportProps<Row> extends Omit<PagedTableProps<ListFilters, Row>, 'empty'> {
  /** Without it, there is no search box. */
  searchHint?: string;
  children?: ReactNode;
}

/** A report of a range of days. */
export function DatedReport<Row extends { kunnr: string }>({
  searchHint,
  children,
  ...table
}: DatedReportProps<Row>): ReactElement {
  const [view, change] = useViewState();
  const range = rangeIn(view, DEFAULT_DAYS);
  return (
    <BranchReport {...table} input={{ ...range, searchText: view.q }} empty={text.nothingInRange}>
      {searchHint && (
        <TextFilter placeholder={searchHint} value={view.q} onChange={(q) => change({ q })} />
      )}
      <DateRange value={range} onChange={change} />
      {children}
    </BranchReport>
  );
}
