/** Files that are neither a workbook nor separated text, which a domain turns into a table. */
import type { ImportReport } from '../../../src/core/contract/operator/imports';
import type { ImportKind } from '../../../src/core/rules/staff';
import type { Row } from '../files/rows';

export interface FormatTable {
  headers: string[];
  /** Numbered as the file's lines, from 1. */
  rows: Row[];
  warnings: ImportReport['warnings'];
  /** The last of the days that its rows carry. */
  latestDay?: string;
}

export interface Format {
  kind: ImportKind;
  /** Undefined for a file in another format. It throws for one of its own that it cannot read. */
  read(bytes: Buffer, encoding?: string): FormatTable | undefined;
}

const formats: Format[] = [];

/** A function cannot be sent to a worker, so `server/worker.ts` names the formats as it starts. */
export function addFormat(format: Format): void {
  formats.push(format);
}

export function readByFormat(
  kind: ImportKind,
  bytes: Buffer,
  encoding?: string,
): FormatTable | undefined {
  for (const format of formats) {
    const table = format.kind === kind ? format.read(bytes, encoding) : undefined;
    if (table) return table;
  }
  return undefined;
}
