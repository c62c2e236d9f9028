/** The rejected rows of a file, as a workbook that can be corrected and imported again. */
import type { ImportReport } from '../../../src/core/contract/operator/imports';
import { writeWorkbook } from '../documents/writeWorkbook';
import type { Cell } from '../files/rows';
import { say } from '../say';
import { isNoteHeader, REASON_HEADERS, ROW_HEADERS, SURPLUS_HEADERS } from './addedHeaders';
import type { Table } from './findTable';
import { refuseUnreadable, type SheetFile } from './packedSheet';
import { headersOf, readTable, toSheet, type Layout } from './readSheet';

interface RejectedFile extends SheetFile {
  name: string;
  rejected: ImportReport['rejected'];
}

/** A worker's task. It reads the file again, as an import keeps only the cells of its fields. */
export async function writeRejected(file: RejectedFile): Promise<Buffer> {
  const table = await readTable(file.bytes, file.layout, file).catch(refuseUnreadable);
  settleCountCells(table, file.layout);
  const reasons = new Map(file.rejected.map(({ row, reason }) => [row, reason]));
  const rows = table.rows.filter(({ number }) => reasons.has(number));
  const headers = headersOf(table.header);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), headers.length);
  const places = [...Array(width).keys()].filter((place) => !isNoteHeader(headers[place]));
  const own = places.map((place) => headers[place] ?? say(...SURPLUS_HEADERS));
  return writeWorkbook({
    name: file.name,
    columns: [...own, say(...ROW_HEADERS), say(...REASON_HEADERS)].map((header) => ({ header })),
    rows: rows.map(({ number, cells }) => [
      ...places.map((place) => withDigits(cells[place])),
      number,
      reasons.get(number),
    ]),
  });
}

/** Without the rest of its column, a `12,000` that meant twelve would be read as thousands. */
function settleCountCells(table: Table<string>, layout: Layout<string>): void {
  const settled = new Map(toSheet(table, layout).records.map(({ row, cells }) => [row, cells]));
  for (const field of layout.counts ?? []) {
    const [place] = table.header.places.get(field) ?? [];
    if (place === undefined) continue;
    for (const { number, cells } of table.rows) {
      const units = settled.get(number)?.[field];
      if (typeof units === 'number') cells[place] = units;
    }
  }
}

/**
 * A spreadsheet shows a number of 12 digits or more as `7,79E+12`. One of over 15 has lost some
 * already, and stays a number so that it is not taken for a valid code.
 */
function withDigits(cell?: Cell): Cell | undefined {
  const isCode = typeof cell === 'number' && Number.isInteger(cell) && cell >= 1e11 && cell < 1e15;
  return isCode ? String(cell) : cell;
}
