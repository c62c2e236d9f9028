import { useState, type ReactElement } from 'react';
import { pageOf, totalPages } from '../../core/rules/paging';
import { Pager } from './Pager';
import { Table, type TableProps } from './Table';

interface LocalTableProps<Row> extends TableProps<Row> {
  pageSize: number;
  /** For a box around the rows, which leaves the pager out. */
  className?: string;
}

/** A table of rows that are all at hand, a page at a time. `PagedTable` asks the gateway for each page. */
export function LocalTable<Row>(props: LocalTableProps<Row>): ReactElement {
  const { rows, pageSize, className, ...table } = props;
  const [chosen, setChosen] = useState(1);
  // Removing the last row of the last page leaves no such page.
  const page = Math.min(chosen, totalPages(rows.length, pageSize));
  return (
    <>
      <div className={className}>
        <Table {...table} rows={pageOf(rows, page, pageSize)} />
      </div>
      <Pager page={page} pageSize={pageSize} totalRows={rows.length} onPage={setChosen} />
    </>
  );
}
