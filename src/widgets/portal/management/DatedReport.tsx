import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, ReactNode } from 'react';
import type { ListFilters } from '../../../core/contract/listFilters';
import { DateRange, lastDays } from '../../ui/DateRange';
import { TextFilter } from '../../ui/FilterBar';
import type { PagedTableProps } from '../../ui/PagedTable';
import { text } from './messages';
import { Report } from './parts';

export const DEFAULT_DAYS = 90;

interface DatedReportProps<Row> extends Omit<PagedTableProps<ListFilters, Row>, 'empty'> {
  /** Without it, there is no search box. */
  searchHint?: string;
  children?: ReactNode;
}

/** A report of a range of days. */
export function DatedReport<Row>({
  searchHint,
  children,
  ...table
}: DatedReportProps<Row>): ReactElement {
  useSignals();
  const range = useSignal(lastDays(DEFAULT_DAYS));
  const searchText = useSignal('');
  return (
    <Report
      {...table}
      input={{ ...range.value, searchText: searchText.value }}
      empty={text.nothingInRange}
    >
      {searchHint && (
        <TextFilter placeholder={searchHint} onChange={(typed) => (searchText.value = typed)} />
      )}
      <DateRange value={range.value} onChange={(days) => (range.value = days)} />
      {children}
    </Report>
  );
}
