import type { Download } from '../../../src/core/contract/download';
import type { Workers } from '../workers/Workers';
import { writeWorkbook, type Column, type Value } from './writeWorkbook';

export interface SheetColumn<Row> extends Column {
  value(row: Row): Value;
}

export interface SheetLayout<Row> {
  /** The file's name without its extension, and the sheet's. */
  name: string;
  columns: readonly SheetColumn<Row>[];
}

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export async function workbook<Row>(
  workers: Workers,
  { name, columns }: SheetLayout<Row>,
  rows: readonly Row[],
): Promise<Download> {
  const bytes = await workers.run(writeWorkbook, {
    name,
    columns: columns.map(({ header, kind }) => ({ header, kind })),
    rows: rows.map((row) => columns.map(({ value }) => value(row))),
  });
  return asDownload(name, bytes);
}

export function asDownload(name: string, bytes: Buffer): Download {
  return { fileName: `${name}.xlsx`, contentType: XLSX, bytes };
}
