/** The small pieces that every history is made of. */
import type { ReactElement } from 'react';
import { fill } from '../../core/messages';
import { formatMoment } from '../../core/rules/formatMoment';
import type { Status } from '../../core/rules/statusNames';
import { Badge, type Tone } from '../ui/Badge';
import { small } from '../ui/base.css';
import { countColumn, moneyColumn } from '../ui/columns';
import { opener } from '../ui/lists.css';
import { Money } from '../ui/Money';
import type { Column } from '../ui/Table';
import { totalLine, unbroken } from './history.css';
import { statusText, historyText as text } from './messages';

const TONES: Partial<Record<Status, Tone>> = {
  open: 'warning',
  pending: 'warning',
  waiting: 'warning',
  awaiting: 'warning',
  preparing: 'info',
  dispatched: 'accent',
  ready: 'accent',
  delivered: 'success',
  available: 'success',
  unfilled: 'error',
};

export function StatusBadge({ status }: { status: Status }): ReactElement {
  return <Badge tone={TONES[status]}>{statusText[status]}</Badge>;
}

/** Opens a row's detail. */
export function Opener({ onClick, children }: { onClick(): void; children: string }): ReactElement {
  return (
    <button
      type="button"
      className={`${opener} ${children.length < 20 ? unbroken : ''}`}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

export function Total({ pesos }: { pesos: number }): ReactElement {
  return (
    <span className={totalLine}>
      {text.total} <Money pesos={pesos} />
    </span>
  );
}

/** The line under a product's name. */
export function Note({ parts }: { parts: readonly (string | null | false)[] }): ReactElement {
  return <div className={small}>{parts.filter(Boolean).join(' · ')}</div>;
}

export function numbered(name: string, number: string): string {
  return fill(text.numbered, { name, number });
}

export function handoverOf({ pickUpInStore }: { pickUpInStore: boolean }): string {
  return pickUpInStore ? text.pickUp : text.sent;
}

export function dateColumn<Row>(read: (row: Row) => string, header = text.date): Column<Row> {
  return { header, sortKey: 'date', cell: (row) => formatMoment(read(row)) };
}

export function statusColumn(): Column<{ status: Status }> {
  return { header: text.status, cell: ({ status }) => <StatusBadge status={status} /> };
}

export function totalColumns(): Column<{ totalUnits: number; total: number }>[] {
  return [
    countColumn(text.units, (row) => row.totalUnits),
    moneyColumn(text.total, (row) => row.total),
  ];
}
