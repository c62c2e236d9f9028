import type { Infer } from '../../../src/core/contract/fields';
import type { Topic } from '../../../src/core/contract/hub';
import type { importOptions } from '../../../src/core/contract/operator/imports';
import type { ImportKind } from '../../../src/core/rules/staff';
import type { Db } from '../database/Database';
import type { Gateway } from '../Gateway';
import type { Columns } from './columns';
import type { Labels } from './labels';
import type { Sheet } from './Sheet';
import type { Tally } from './Tally';

export interface ImportRun<Field extends string, Arrival = unknown> {
  /** Its `db` is the import's lock's, so nothing can be stored once that lock is lost. */
  gateway: Gateway;
  sheet: Sheet<Field>;
  options: Infer<typeof importOptions>;
  /** What the importer noted with `markArrival`. */
  arrival: Arrival;
  tally: Tally;
  /** Tells the operator how many rows are done. Never call it inside a transaction. */
  progress(done: number): Promise<void>;
}

/** One `KIND` of `botica import`. Reading the file, and a lock per kind, are done for it. */
export interface Importer<Field extends string = string, Arrival = unknown> {
  kind: ImportKind;
  /** What every open page asks for again after it. None, if its events tell each pharmacy. */
  refreshes: readonly Topic[];
  columns: Columns<Field>;
  labels: Labels<Field>;
  /** The header must have at least one field of each group. */
  required: readonly (readonly Field[])[];
  /** The fields that hold whole units. */
  counts?: readonly Field[];
  /** The options that mean something to it, beside `dryRun` and `map`. With `ignore`, an unread condition stops it. */
  takes?: readonly ('scheme' | 'date' | 'asOf' | 'asOfChange' | 'full' | 'codesOnly' | 'ignore')[];
  /** The kind whose lock it shares, as they write the same rows. */
  takesTurnsWith?: string;
  /** Notes how things stand when the call arrives, before its file is uploaded, read or queued. */
  markArrival?(db: Db): Promise<Arrival>;
  /** For `wait`: the file's own day, if that is after today. It refuses a file that must not wait. */
  dayToWaitFor?(
    file: Pick<ImportRun<Field>, 'sheet' | 'options'>,
    today: string,
  ): string | undefined;
  /** It commits a document or a customer at a time, rather than all or none. */
  storesInParts?: boolean;
  /** Stores the rows that it does not reject, all or none. With `dryRun` it stores nothing. */
  run(run: ImportRun<Field, Arrival>): Promise<void>;
}
