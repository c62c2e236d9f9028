import type { Download } from '../../../src/core/contract/download';
import type { Workers } from '../workers/Workers';
import { drawPdf, type PlainPdf, type Value } from './drawPdf';

export type PdfColumn<Row> = PlainPdf['columns'][number] & { value(row: Row): Value };

interface PdfContents<Row> extends Omit<PlainPdf, 'columns' | 'rows'> {
  /** The file's name, without its extension. */
  name: string;
  columns: readonly PdfColumn<Row>[];
  rows: readonly Row[];
}

/** An A4 document of one table, whose heading repeats on every page. */
export async function pdf<Row>(workers: Workers, contents: PdfContents<Row>): Promise<Download> {
  const { name, columns, rows } = contents;
  const bytes = await workers.run(drawPdf, {
    ...contents,
    columns: columns.map(({ header, width, align }) => ({ header, width, align })),
    rows: rows.map((row) => columns.map(({ value }) => value(row))),
  });
  return { fileName: `${name}.pdf`, contentType: 'application/pdf', bytes };
}
