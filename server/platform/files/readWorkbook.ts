import { inflateRawSync } from 'node:zlib';
import readXlsx from 'read-excel-file/node';
import { UnreadableFile } from './UnreadableFile';

/** A workbook's numbers stay numbers, as they have no decimal mark to guess. */
export type Cell = string | number;

export interface Row {
  /** As a spreadsheet would number it, from 1. */
  number: number;
  cells: Cell[];
}

export function isBlank({ cells }: Pick<Row, 'cells'>): boolean {
  return cells.every((cell) => String(cell).trim() === '');
}

export function isWorkbook(bytes: Buffer): boolean {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === 'd0cf11e0') throw new UnreadableFile('oldExcel');
  return signature === '504b0304';
}

/** Each sheet's rows. A date becomes `YYYY-MM-DD`, and a time of day `HH:mm`. */
export async function readWorkbook(bytes: Buffer, maxUnzipped: number): Promise<Row[][]> {
  try {
    checkUnzippedSize(bytes, maxUnzipped);
    const sheets = await readXlsx(bytes);
    return sheets.map(({ data }) =>
      data.map((cells, index) => ({ number: index + 1, cells: cells.map(toCell) })),
    );
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    const isBomb = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    throw new UnreadableFile(isBomb ? 'tooLargeUnzipped' : 'damagedWorkbook');
  }
}

function toCell(value: unknown): Cell {
  if (value instanceof Date) return dayOrTime(value);
  return typeof value === 'number' ? value : String(value ?? '').normalize('NFC');
}

/** A time is stored as a fraction of the day before 1900, so 11:30 may come as 11:29:59.999. */
function dayOrTime(value: Date): string {
  const text = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString();
  return text < '1900' ? text.slice(11, 16) : text.slice(0, 10);
}

/** Inflates every entry under a shared budget, as the sizes that a zip declares can lie. */
function checkUnzippedSize(zip: Buffer, limit: number): void {
  const end = zip.lastIndexOf('PK\x05\x06', undefined, 'latin1');
  let entry = zip.readUInt32LE(end + 16);
  let left = limit;
  for (let count = zip.readUInt16LE(end + 10); count > 0; count--) {
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const data = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    const isDeflated = zip.readUInt16LE(entry + 10) === 8;
    const content = isDeflated ? inflateRawSync(data, { maxOutputLength: left }) : data;
    left -= Math.max(content.length, gridSize(content));
    if (left <= 0) throw new UnreadableFile('tooLargeUnzipped');
    entry += [28, 30, 32].reduce((size, at) => size + zip.readUInt16LE(entry + at), 46);
  }
}

/** About the bytes that a sheet takes once read: one far cell makes the reader fill in all before it. */
function gridSize(xml: Buffer): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row, end] of xml
    .toString('latin1')
    .matchAll(/\sr\s*=\s*["']([A-Za-z]*)(\d+)["'][^<>]*?(\/?)>/g)) {
    const column = [...letters.toUpperCase()].reduce(
      (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
      0,
    );
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, end ? 0 : column);
  }
  return rows * Math.max(columns, 8) * 8;
}
