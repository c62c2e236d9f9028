/** Files that are neither a workbook nor separated text, which a domain turns into a table. */
import type { ImportReport } from '../../../src/core/contract/operator/imports';
import type { ImportKind } from '../../../src/core/rules/staff';
import type { Row } from '../files/rows';

export interface FormatOptions {
  encoding?: string;
  /** The gateway's day, as a worker does not have its clock. */
  today?: string;
}

export interface FormatTable {
  headers: string[];
  /** Numbered as the file's lines, from 1. */
  rows: Row[];
  warnings: ImportReport['warnings'];
}

export interface Format {
  kind: ImportKind;
  /** Undefined for a file in another format. It throws for one of its own that it cannot read. */
  read(bytes: Buffer, options: FormatOptions): FormatTable | undefined;
}

const formats: Format[] = [];

/** A function cannot be sent to a worker, so `server/worker.ts` names the formats as it starts. */
export function addFormat(format: Format): void {
  formats.push(format);
}

export function readByFormat(
  kind: ImportKind,
  bytes: Buffer,
  options: FormatOptions,
): FormatTable | undefined {
  for (const format of formats) {
    const table = format.kind === kind ? format.read(bytes, options) : undefined;
    if (table) return table;
  }
  return undefined;
}
