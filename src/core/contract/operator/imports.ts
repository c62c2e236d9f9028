import { IMPORT_RIGHTS } from '../../rules/staff';
import { download } from '../download';
import { endpoint, SETS } from '../endpoint';
import {
  array,
  boolean,
  integer,
  list,
  nothing,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from '../fields';
import { actor, READS, reason, WRITES } from './shared';

const kind = text(40);
/** Each is `field=Header`, or `field=` for a field that is not to be read. */
const map = optional(array(text(200)));
/** Of a text file, such as `cp850`. Without it the bytes decide. */
const encoding = optional(text(40));

/** Each kind then asks for its own. */
const ANY_IMPORT = [...new Set(Object.values(IMPORT_RIGHTS))];

export const importOptions = object({
  kind,
  dryRun: optional(boolean),
  map,
  scheme: optional(text(40)),
  date: optional(text(10)),
  /** When the file's figures were true: a time for balances, a cursor of `export/orders` for stock. */
  asOf: optional(text(40)),
  /** Instead of `asOf`, a cursor of `export/changes`. */
  asOfChange: optional(integer(0, Number.MAX_SAFE_INTEGER)),
  /** The file lists all that is in stock, so a product that it lacks has none. */
  full: optional(boolean),
  /** Reads only codes and descriptions, and no price, tax or stock. */
  codesOnly: optional(boolean),
  /** A price list that is dated ahead is kept, and imported on its day. */
  wait: optional(boolean),
  encoding,
  /** The headers of columns that look like conditions, and are left unread on purpose. */
  ignore: optional(array(text(200))),
  reason,
});

const notes = array(object({ row: number, reason: string }));

/** It counts records, such as products or documents, and not rows. */
const changes = object({
  added: number,
  changed: number,
  unchanged: number,
  /** The first 50 changed values of existing records. The row is 0 for one that the file lacks. */
  examples: array(
    object({
      row: number,
      subject: string,
      field: string,
      before: nullable(string),
      after: nullable(string),
    }),
  ),
});
export type ImportChanges = Infer<typeof changes>;

const report = object({
  read: number,
  imported: number,
  rejected: notes,
  warnings: notes,
  /** The headers of the columns that were not read, if there are any. */
  unreadColumns: optional(array(string)),
  /** Of balances: each document whose balance differs, in pesos. Each is a warning too. */
  differences: optional(
    array(object({ kunnr: string, type: string, number: string, erp: number, botica: number })),
  ),
  /** The same in a dry run. Some kinds have none. */
  changes: optional(changes),
  /** Of a price list: what it does to the prices of products that had one. */
  prices: optional(object({ rose: number, fell: number, stayed: number, held: number })),
  /** With `wait`: the day of a list that is dated ahead. The rest of the report is a dry run's. */
  waitsFor: optional(string),
  waitingListId: optional(number),
});
export type ImportReport = Infer<typeof report>;

export const importFile = endpoint({
  id: 'importFile',
  method: 'POST',
  path: 'operator/v1/imports/{kind}',
  needs: 'operator',
  rights: ANY_IMPORT,
  writes: true,
  body: 'file',
  refreshes: 'Each kind of import says what it refreshes.',
  repeats: 'A row is known by its code or number, and is stored once.',
  request: importOptions,
  response: report,
});

const READS_FILE = {
  method: 'POST',
  needs: 'operator',
  rights: ANY_IMPORT,
  writes: false,
  body: 'file',
} as const;

const columns = object({
  headers: array(string),
  /** A field has no header if no column fits it, or if several do. */
  fields: array(object({ field: string, label: string, header: nullable(string) })),
  /** The options that mean something to this kind. */
  takes: array(string),
});
export type ImportColumns = Infer<typeof columns>;

export const describeImportFile = endpoint({
  id: 'describeImportFile',
  note: "How a file's columns would be read, even if an import would refuse them.",
  ...READS_FILE,
  path: 'operator/v1/imports/{kind}/columns',
  request: object({ kind, map, encoding }),
  response: columns,
});

export const downloadRejected = endpoint({
  id: 'downloadRejected',
  note: 'The rows that a dry run rejects, as a workbook to mend and import again.',
  ...READS_FILE,
  path: 'operator/v1/imports/{kind}/rejected',
  request: importOptions,
  response: download,
});

export const getImportProgress = endpoint({
  id: 'getImportProgress',
  method: 'GET',
  path: 'operator/v1/imports/{kind}/progress',
  needs: 'operator',
  rights: ANY_IMPORT,
  writes: false,
  request: object({ kind }),
  response: object({ done: number, total: number }),
});

const waitingList = object({
  id: number,
  day: string,
  status: oneOf('waiting', 'running', 'applied', 'failed', 'cancelled'),
  /** The status in words, with the counts or the cause of a failure. */
  summary: string,
  loadedBy: actor,
  loadedAt: string,
  reason: optional(string),
  /** Of a list that ran, with its first 100 rejected rows and warnings. */
  outcome: nullable(object({ read: number, imported: number, rejected: notes, warnings: notes })),
  /** It failed or had rejected rows, and nobody has marked it as seen. */
  needsReview: boolean,
});
export type WaitingList = Infer<typeof waitingList>;

export const listWaitingLists = endpoint({
  id: 'listWaitingLists',
  note: 'Every list that waits or needs a review, and the last ten that ended.',
  ...READS,
  method: 'GET',
  path: 'operator/v1/waiting-lists',
  rights: ['catalogue.edit'],
  request: nothing,
  response: list(waitingList),
});

const CHANGES_LIST = {
  ...WRITES,
  rights: ['catalogue.edit'],
  refreshes: 'Pharmacies see nothing of it.',
  repeats: SETS,
  request: object({ id: integer(1, Number.MAX_SAFE_INTEGER), reason }),
  response: waitingList,
} as const;

export const cancelWaitingList = endpoint({
  id: 'cancelWaitingList',
  ...CHANGES_LIST,
  path: 'operator/v1/waiting-lists/{id}/cancel',
});

export const reviewWaitingList = endpoint({
  id: 'reviewWaitingList',
  note: 'Says that somebody has seen its failure or its rejected rows.',
  ...CHANGES_LIST,
  path: 'operator/v1/waiting-lists/{id}/seen',
});
