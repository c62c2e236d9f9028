import type { ExportedOrder } from '../../src/core/contract/operator/erp';
import { csvLine } from '../platform/documents/csv';

const COLUMNS = [
  ...['sequence', 'orderNumber', 'kunnr', 'pharmacyName', 'username', 'partner', 'typeOrder'],
  ...['pickUpInStore', 'createdAt', 'cutoffAt', 'position', 'idProduct', 'barcode', 'codes'],
  ...['productName', 'lab', 'isTransfer', 'ordered', 'confirmed', 'reason', 'unitPrice'],
  ...['taxRate', 'net', 'tax', 'note', 'valeNumber'],
];

export const CHANGE_COLUMNS = [...COLUMNS, 'change', 'revision', 'madeAt', 'changeReason'];

/** One row for each line of each order. */
export function ordersCsv(orders: readonly ExportedOrder[], columns = COLUMNS): string {
  const records = orders.flatMap((order) =>
    order.lines.map((line): Record<string, unknown> => {
      const codes = line.codes.map(({ scheme, code }) => `${scheme}:${code}`).join('|');
      return { ...order, ...line, codes };
    }),
  );
  const rows = [columns, ...records.map((record) => columns.map((column) => record[column]))];
  return rows.map((row) => csvLine(row)).join('');
}
