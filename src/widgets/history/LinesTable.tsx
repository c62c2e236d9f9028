import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { pageOf } from '../../core/rules/paging';
import { Pager } from '../ui/Pager';
import { Table, type Column } from '../ui/Table';
import { boxed } from './history.css';
import { historyText as text } from './messages';

/** A dialog scrolls, so only a very long document needs pages. */
const PAGE_SIZE = 50;

interface LinesTableProps<Row> {
  label?: string;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
}

/** The lines of one document. */
export function LinesTable<Row>({
  label = text.lines,
  columns,
  rows,
}: LinesTableProps<Row>): ReactElement {
  useSignals();
  const page = useSignal(1);
  const shown = pageOf(rows, page.value, PAGE_SIZE);
  return (
    // Focusable, so that the keyboard can scroll a dialog that has no controls.
    <div className={boxed} tabIndex={0}>
      <Table label={label} columns={columns} rows={shown} rowKey={(row) => shown.indexOf(row)} />
      <Pager
        page={page.value}
        pageSize={PAGE_SIZE}
        totalRows={rows.length}
        onPage={(next) => (page.value = next)}
      />
    </div>
  );
}
