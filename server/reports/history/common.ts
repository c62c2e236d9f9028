import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { InvoicedLine } from '../../../src/core/contract/invoiceHistory';
import type { DayRange } from '../../../src/core/rules/dayRange';
import { STATUS_NAMES, type Status } from '../../../src/core/rules/statusNames';
import type { SentLot } from '../../deliveries/lots';
import { invoiceOrders, invoices, IS_SALE } from '../../invoices/tables';
import type { SheetColumn } from '../../platform/documents/workbook';
import { momentWithin } from '../../platform/listFilters';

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

export const PRODUCT_SHEET_COLUMNS: SheetColumn<{
  productName: string;
  lab: string;
  barcode: string | null;
}>[] = [
  { header: 'Producto', value: (row) => row.productName },
  { header: 'Laboratorio', value: (row) => row.lab },
  { header: 'Código de barras', value: (row) => row.barcode },
];

/** The numbers of an order's invoices, oldest first. `only` may test `invoiceOrders` and `invoices`. */
export function invoiceNumbersOf(orderId: SQLWrapper, only: SQL = sql`true`): SQL<string[]> {
  return sql`(select coalesce(jsonb_agg(${invoices.number} order by ${invoices.id}), '[]')
    from ${invoiceOrders} join ${invoices} on ${invoices.id} = ${invoiceOrders.invoiceId}
    where ${invoiceOrders.orderId} = ${orderId} and ${IS_SALE} and ${only})`;
}

export function lotFields(lots: SentLot[]): Pick<InvoicedLine, 'lots' | 'lot' | 'expiresOn'> {
  const [expiresOn = null] = lots.flatMap((lot) => lot.expiresOn ?? []).sort();
  return { lots, expiresOn, lot: lots.map(({ lot }) => lot).join(', ') || null };
}

/** The range, and also the document whose whole number was typed, whatever its day. */
export function withinOrNamed(
  moment: SQLWrapper,
  range: DayRange,
  id: SQLWrapper,
  named?: number,
): SQL | undefined {
  const isWithin = momentWithin(moment, range);
  return isWithin && named ? sql`(${isWithin} or ${id} = ${named})` : isWithin;
}
