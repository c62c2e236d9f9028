import { MAX_RECALL_UNITS, SEE_RECALLS } from '../rules/recalls';
import { endpoint, THROUGH_EVENTS } from './endpoint';
import {
  array,
  boolean,
  integer,
  list,
  nullable,
  number,
  object,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from './fields';
import { returnStatus } from './returns';

export { countRecalls } from './recallCount';

const BASE = 'devoluciones/v1/recalls';

/** A recall, as it applies to one pharmacy. */
const notice = object({
  recallNumber: string,
  kunnr: string,
  pharmacyName: string,
  idProduct: string,
  productDescription: string,
  lab: string,
  barcode: nullable(string),
  lot: string,
  expiry: nullable(string),
  reason: nullable(string),
  notifiedAt: string,
  /** The distributor withdrew it, and it takes no answer. */
  lifted: boolean,
  /** The units of the lot that the pharmacy received. */
  units: number,
  /** Those that it has not returned or asked to. */
  available: number,
  acknowledgedAt: nullable(string),
  /** The user's full name. */
  acknowledgedBy: nullable(string),
  /** It grows with each answer, and when more units come to light. */
  revision: number,
  /** The requests that its answers made, oldest first. */
  returns: array(object({ orderNumber: string, status: returnStatus, totalUnits: number })),
});
export type RecallNotice = Infer<typeof notice>;

export const getRecalls = endpoint({
  id: 'getRecalls',
  note: "Of the user's pharmacy and all its branches: the unanswered first, and then the newest.",
  method: 'POST',
  path: `${BASE}/search`,
  needs: SEE_RECALLS,
  writes: false,
  shows: ['returns'],
  request: object({ pageSetting: optional(pageSetting) }),
  response: list(notice),
});

export const answerRecall = endpoint({
  id: 'answerRecall',
  note: "Acknowledges a recall and returns the `units` that the pharmacy still has, which may be none. `revision` is the notice's, and 0 if left out. The same answer again changes nothing, and another on a stale revision gets 409.",
  method: 'POST',
  path: `${BASE}/{recallNumber}/answer`,
  needs: ['devoluciones:Generar'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: 'The same answer again changes nothing.',
  request: object({
    recallNumber: text(20),
    units: integer(0, MAX_RECALL_UNITS),
    revision: optional(integer(0, 1_000_000)),
  }),
  response: notice,
});
