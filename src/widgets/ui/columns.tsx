import { formatInteger } from '../../core/rules/format';
import { Money } from './Money';
import type { Column } from './Table';

export function countColumn<Row>(header: string, count: (row: Row) => number): Column<Row> {
  return { header, kind: 'amount', cell: (row) => formatInteger(count(row)) };
}

export function moneyColumn<Row>(header: string, pesos: (row: Row) => number): Column<Row> {
  return { header, kind: 'amount', cell: (row) => <Money pesos={pesos(row)} /> };
}
