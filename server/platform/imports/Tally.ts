import type { ImportReport } from '../../../src/core/contract/operator/imports';
import { formatInteger } from '../../../src/core/rules/format';
import { say } from '../say';
import { flatMapInBatches } from './batchesOf';
import type { SheetRecord } from './Sheet';

/** Thrown while reading a record, to reject its row and go on with the next. */
export class RowFault extends Error {}

/** What a reader gives, or else the `RowFault` that it throws. */
export function valueOrFault<Value>(read: () => Value): Value | RowFault {
  try {
    return read();
  } catch (error) {
    if (error instanceof RowFault) return error;
    throw error;
  }
}

/** Starts a reason that is about one row among several. */
export function atRow(row: number): string {
  return say(`Row ${row}: `, `Fila ${row}: `);
}

/** Ends a warning that stands for this many rows. */
export function rowsFromThisOne(count: number): string {
  if (count <= 1) return '';
  return say(` (${count} rows, from this one)`, ` (${formatInteger(count)} filas, desde esta)`);
}

type Note = ImportReport['rejected'][number];

/** Accounts for every row: one that is not rejected was imported. */
export class Tally {
  differences: ImportReport['differences'];
  changes: ImportReport['changes'];
  prices: ImportReport['prices'];
  /** The import stores something that `changes` does not tell of, such as past prices. */
  storesMore = false;
  private readonly rejected = new Map<number, string>();
  private readonly warnings: Note[] = [];
  private readonly repeated = new Map<string, number[]>();

  constructor(private readonly read: number) {}

  /** What `readOne` makes of each record, less those for which it throws a `RowFault`. */
  accept<Field extends string, Value>(
    records: readonly SheetRecord<Field>[],
    readOne: (record: SheetRecord<Field>) => Value,
  ): Value[] {
    return records.flatMap((record) => {
      try {
        if (record.fault) throw new RowFault(record.fault);
        return [readOne(record)];
      } catch (error) {
        if (!(error instanceof RowFault)) throw error;
        this.reject(record.row, error.message);
        return [];
      }
    });
  }

  /** `accept` for a whole file, with pauses in which other calls are served. */
  acceptAll<Field extends string, Value>(
    records: readonly SheetRecord<Field>[],
    readOne: (record: SheetRecord<Field>) => Value,
  ): Promise<Value[]> {
    return flatMapInBatches(records, (record) => this.accept([record], readOne));
  }

  reject(row: number, reason: string): void {
    this.rejected.set(row, reason);
  }

  isRejected(row: number): boolean {
    return this.rejected.has(row);
  }

  warn(row: number, reason: string): void {
    this.warnings.push({ row, reason });
  }

  /** For what a file does throughout: one warning, at its first row, with a count. */
  warnOnce(row: number, reason: string): void {
    if (!this.repeated.get(reason)?.push(row)) this.repeated.set(reason, [row]);
  }

  report(): ImportReport {
    const stands = (row: number): boolean => !this.isRejected(row);
    const counted = [...this.repeated].flatMap(([reason, all]) => {
      const rows = all.filter(stands);
      return rows
        .slice(0, 1)
        .map((row) => ({ row, reason: reason + rowsFromThisOne(rows.length) }));
    });
    const byRow = (one: Note, other: Note): number => one.row - other.row;
    return {
      read: this.read,
      imported: this.read - this.rejected.size,
      rejected: [...this.rejected].map(([row, reason]) => ({ row, reason })).sort(byRow),
      warnings: [...this.warnings.filter(({ row }) => stands(row)), ...counted].sort(byRow),
      differences: this.differences,
      changes: this.changes,
      prices: this.prices,
    };
  }
}
