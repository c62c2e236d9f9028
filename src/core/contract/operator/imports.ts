import { IMPORT_RIGHTS } from '../../rules/staff';
import { endpoint } from '../endpoint';
import {
  array,
  boolean,
  integer,
  number,
  object,
  optional,
  string,
  text,
  type Infer,
} from '../fields';
import { reason } from './shared';

const kind = text(40);

/** Each kind then asks for its own. */
const ANY_IMPORT = [...new Set(Object.values(IMPORT_RIGHTS))];

export const importOptions = object({
  kind,
  dryRun: optional(boolean),
  /** Each is `field=Header`. */
  map: optional(array(text(200))),
  scheme: optional(text(40)),
  date: optional(text(10)),
  /** When the file's figures were true: a time for balances, a cursor of `export/orders` for stock. */
  asOf: optional(text(40)),
  /** Instead of `asOf`, a cursor of `export/changes`. */
  asOfChange: optional(integer(0, Number.MAX_SAFE_INTEGER)),
  /** The file lists all that is in stock, so a product that it lacks has none. */
  full: optional(boolean),
  /** Of a text file, such as `cp850`. Without it the bytes decide. */
  encoding: optional(text(40)),
  reason,
});

const notes = array(object({ row: number, reason: string }));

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
});
export type ImportReport = Infer<typeof report>;

export const importFile = endpoint({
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

export const getImportProgress = endpoint({
  method: 'GET',
  path: 'operator/v1/imports/{kind}/progress',
  needs: 'operator',
  rights: ANY_IMPORT,
  writes: false,
  request: object({ kind }),
  response: object({ done: number, total: number }),
});
