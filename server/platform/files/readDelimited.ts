import { Readable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import { parse } from 'csv-parse';
import type { Row } from './readWorkbook';
import { UnreadableFile } from './UnreadableFile';

export const SEPARATORS = [';', ',', '\t', '|'];

const CHUNK = 64 * 1024;

/** A text's rows, blank ones too. Other work runs between chunks, so a long file stalls no one. */
export async function readDelimited(text: string, delimiter: string): Promise<Row[]> {
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
  });
  const rows: Row[] = [];
  try {
    for await (const cells of Readable.from(chunksOf(Buffer.from(text))).pipe(parser)) {
      rows.push({ number: rows.length + 1, cells: cells as string[] });
    }
  } catch {
    throw new UnreadableFile('openQuote');
  }
  return rows;
}

async function* chunksOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK) {
    if (start > 0) await breathe();
    yield bytes.subarray(start, start + CHUNK);
  }
}
