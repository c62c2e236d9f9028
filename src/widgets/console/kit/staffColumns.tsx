import type { ReactNode } from 'react';
import { formatMoment } from '../../../core/rules/formatMoment';
import type { Column } from '../../ui/Table';
import { oneLine, rowActions } from './kit.css';
import { RecordLink, type RecordKind } from './places';

export function customerColumn<Row extends { kunnr: string }>(
  name: (row: Row) => string,
): Column<Row> {
  return {
    header: 'Cliente',
    kind: 'title',
    cell: (row) => (
      <RecordLink kind="customer" id={row.kunnr}>
        {name(row)}
      </RecordLink>
    ),
  };
}

export const CUSTOMER_COLUMN = customerColumn<{ kunnr: string; pharmacyName: string }>(
  (row) => row.pharmacyName,
);

export function momentColumn<Row>(
  header: string,
  moment: (row: Row) => string | null,
): Column<Row> {
  const cell = (at: string | null): ReactNode =>
    at ? <span className={oneLine}>{formatMoment(at)}</span> : '—';
  return { header, cell: (row) => cell(moment(row)) };
}

export function numberColumn<Row>(
  header: string,
  kind: RecordKind,
  id: (row: Row) => string,
): Column<Row> {
  return { header, cell: (row) => <RecordLink kind={kind} id={id(row)} /> };
}

export function actionsColumn<Row>(actions: (row: Row) => ReactNode): Column<Row> {
  return {
    header: 'Acciones',
    kind: 'action',
    cell: (row) => <div className={rowActions}>{actions(row)}</div>,
  };
}
