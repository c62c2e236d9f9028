import type { ReactElement } from 'react';
import { edgeToEdge } from '../ui/lists.css';
import { LocalTable } from '../ui/LocalTable';
import type { Column } from '../ui/Table';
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
  return (
    // Focusable, so that the keyboard can scroll a dialog that has no controls.
    <div className={`${boxed} ${edgeToEdge}`} tabIndex={0}>
      <LocalTable
        label={label}
        columns={columns}
        rows={rows}
        rowKey={(row) => rows.indexOf(row)}
        pageSize={PAGE_SIZE}
      />
    </div>
  );
}
