/** A sheet is read in a worker, and comes back in parts that the gateway unpacks between calls. */
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { UnreadableFile } from '../files/UnreadableFile';
import { invalid } from '../Refusal';
import { say } from '../say';
import type { Workers } from '../workers/Workers';
import { readSheet, type Layout, type SheetOptions } from './readSheet';
import type { Sheet } from './Sheet';

export interface SheetFile extends SheetOptions {
  bytes: Buffer;
  layout: Layout<string>;
}

interface PackedSheet extends Omit<Sheet<string>, 'records'> {
  /** Each is a list of records in JSON. */
  parts: Buffer[];
}

const RECORDS_IN_A_PART = 5000;

export async function readSheetApart(workers: Workers, file: SheetFile): Promise<Sheet<string>> {
  const { parts, ...sheet } = await workers.run(readPackedSheet, file);
  const records: Sheet<string>['records'] = [];
  for (const part of parts) {
    records.push(...(JSON.parse(part.toString()) as typeof records));
    await yieldToEventLoop();
  }
  return { ...sheet, records };
}

export async function readPackedSheet(file: SheetFile): Promise<PackedSheet> {
  const { records, ...sheet } = await readSheet(file.bytes, file.layout, file).catch(
    refuseUnreadable,
  );
  const parts: Buffer[] = [];
  for (let start = 0; start < records.length; start += RECORDS_IN_A_PART) {
    parts.push(Buffer.from(JSON.stringify(records.slice(start, start + RECORDS_IN_A_PART))));
  }
  return { ...sheet, parts };
}

export function refuseUnreadable(error: unknown): never {
  if (!(error instanceof UnreadableFile)) throw error;
  throw invalid(say(error.message, error.forStaff), 'unreadable_file');
}
