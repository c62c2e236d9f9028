import { ArrowDown, ArrowUp } from 'lucide';
import { memo, type ReactElement, type ReactNode } from 'react';
import { Icon } from './Icon';
import { frame, kinds, sortButton, table } from './Table.css';

export interface Column<Row> {
  header: string;
  cell(row: Row): ReactNode;
  /** Amounts align right. In a card, a title or a detail takes a line, and the action goes last. */
  kind?: keyof typeof kinds;
  /** Makes the column sortable. */
  sortKey?: string;
}

export interface Sort {
  key?: string;
  descending?: boolean;
}

export interface TableProps<Row> {
  label: string;
  /** Keep the same array between renders, and only the rows that changed render again. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  rowKey(row: Row): string | number;
  /** The rows are about to be replaced. */
  busy?: boolean;
  sort?: Sort;
  onSort?(sort: Sort): void;
}

export function Table<Row>(props: TableProps<Row>): ReactElement {
  const { label, columns, rows, rowKey, busy, sort, onSort } = props;
  return (
    <div className={frame} aria-busy={!!busy}>
      <table part="table" className={table} aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <Heading key={column.header} column={column} sort={sort} onSort={onSort} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <TableRow key={rowKey(row)} row={row} columns={columns} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

type HeadingProps = { column: Column<never> } & Pick<TableProps<never>, 'sort' | 'onSort'>;

function Heading({ column, sort, onSort }: HeadingProps): ReactElement {
  const { header, kind = 'text', sortKey: key } = column;
  const isSorted = !!key && key === sort?.key;
  const direction = sort?.descending ? 'descending' : 'ascending';
  const toggle = (): void => onSort?.({ key, descending: isSorted && !sort.descending });
  return (
    <th scope="col" className={kinds[kind]} aria-sort={isSorted ? direction : undefined}>
      {key ? (
        <button type="button" className={sortButton} onClick={toggle}>
          {header}
          {isSorted && <Icon shape={sort.descending ? ArrowDown : ArrowUp} size={13} />}
        </button>
      ) : (
        header
      )}
    </th>
  );
}

const TableRow = memo(function TableRow(props: {
  row: unknown;
  columns: readonly Column<unknown>[];
}): ReactElement {
  return (
    <tr part="row">
      {props.columns.map(({ header, cell, kind = 'text' }) => (
        <td
          key={header}
          className={kinds[kind]}
          data-label={kind === 'text' || kind === 'amount' ? header : undefined}
        >
          {cell(props.row)}
        </td>
      ))}
    </tr>
  );
});
