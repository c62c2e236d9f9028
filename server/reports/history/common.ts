import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { STATUS_NAMES, type Status } from '../../../src/core/rules/statusNames';
import { pharmacies } from '../../accounts/tables';
import type { SheetColumn } from '../../platform/documents/workbook';
import type { Caller } from '../../platform/http/route';

export interface List<Row> {
  rowList: Row[];
  totalRows: number;
}

/** The document is of the user's pharmacy, or of one of its branches. */
export function isTheirs(kunnr: SQLWrapper, { user }: Caller): SQL {
  return sql`${kunnr} in (select own.kunnr from ${pharmacies} as own
    where own.kunnr = ${user.kunnr} or own.parent_kunnr = ${user.kunnr})`;
}

export function numberOf(id: number | null): string | null {
  return id === null ? null : String(id);
}

export const STATUS_COLUMN: SheetColumn<{ status: Status }> = {
  header: 'Estado',
  value: ({ status }) => STATUS_NAMES[status],
};

export const HANDOVER_COLUMN: SheetColumn<{ pickUpInStore: boolean }> = {
  header: 'Entrega',
  value: ({ pickUpInStore }) => (pickUpInStore ? 'Retiro en droguería' : 'Envío a la farmacia'),
};

export const TOTAL_COLUMNS: SheetColumn<{ totalUnits: number; total: number }>[] = [
  { header: 'Unidades', value: (row) => row.totalUnits },
  { header: 'Total', kind: 'money', value: (row) => row.total },
];

export const PRODUCT_COLUMNS: SheetColumn<{
  productName: string;
  lab: string;
  barcode: string | null;
}>[] = [
  { header: 'Producto', value: (row) => row.productName },
  { header: 'Laboratorio', value: (row) => row.lab },
  { header: 'Código de barras', value: (row) => row.barcode },
];
