/** An order file whose lines are for several branches. */
import { MAX_FILE_LINES } from '../rules/orderFile';
import { endpoint, SETS } from './endpoint';
import {
  array,
  boolean,
  integer,
  limited,
  nothing,
  nullable,
  number,
  object,
  optional,
  string,
  text,
  type Infer,
} from './fields';

const branchOrder = object({
  kunnr: string,
  name: string,
  /** Null until this branch's order is confirmed. */
  orderNumber: nullable(string),
  /** `awaiting` or `rejected`, for an order that needs approval. It has no figures then. */
  unplaced: optional(string),
  /** Why confirming it now would be refused, fit to show. */
  obstacle: nullable(string),
  totalLines: number,
  totalFaltas: number,
  totalUnits: number,
  total: number,
});
export type BranchOrder = Infer<typeof branchOrder>;

const unplacedLines = object({
  /** The file's words for the branch. */
  written: string,
  /** It is none of the user's pharmacies, as opposed to blank or ambiguous. */
  isRefused: boolean,
  note: string,
  lines: array(number),
  /** The text of the first few. */
  sample: array(string),
});
export type UnplacedLines = Infer<typeof unplacedLines>;

export const fileBranches = object({
  /** Of the whole file. It is null once nothing of it is left to order. */
  draftId: nullable(string),
  fileName: string,
  orders: array(branchOrder),
  /** The lines that are in no order, as they have no branch: how many, and the first 50 groups. */
  totalUnplaced: number,
  unplaced: array(unplacedLines),
  /** The pharmacies that those lines can still go to. */
  choices: array(object({ kunnr: string, name: string })),
});
export type FileBranches = Infer<typeof fileBranches>;

export const assignFileLines = endpoint({
  id: 'assignFileLines',
  note: 'Gives lines that have no branch to the pharmacy that `kunnr` names.',
  method: 'PUT',
  path: 'archivos/v1/masterfile/draft/branch',
  needs: ['comprar:Generar:Upload'],
  writes: true,
  refreshes: ['draft'],
  repeats: SETS,
  request: object({
    draftId: text(60),
    lines: limited(array(integer(1, 10_000_000)), (all) => all.length <= MAX_FILE_LINES, {
      maxItems: MAX_FILE_LINES,
    }),
  }),
  response: nothing,
});
