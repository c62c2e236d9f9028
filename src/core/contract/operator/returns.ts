/** The operator's calls. */
import { MAX_QUANTITY } from '../../rules/quantity';
import { endpoint, SETS, THROUGH_EVENTS } from '../endpoint';
import {
  array,
  boolean,
  integer,
  list,
  number,
  object,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from '../fields';
import { pastReturn, returnDetail, returnStatus } from '../returns';
import { seenVersion } from './shared';

const READS = { needs: 'operator', writes: false } as const;
const WRITES = { method: 'POST', needs: 'operator', writes: true } as const;

const orderNumber = text(20);
const note = text(500);

export const listAllReturns = endpoint({
  id: 'listAllReturns',
  ...READS,
  method: 'POST',
  path: 'operator/v1/returns/search',
  rights: ['returns.read'],
  request: object({
    status: optional(returnStatus),
    kunnr: optional(text(40)),
    pageSetting: optional(pageSetting),
  }),
  response: list(object({ ...pastReturn.shape, pharmacyName: string })),
});

export const showReturn = endpoint({
  id: 'showReturn',
  ...READS,
  method: 'GET',
  path: 'operator/v1/returns/{orderNumber}',
  rights: ['returns.read'],
  request: object({ orderNumber }),
  response: returnDetail,
});

const approved = array(object({ position: integer(1, 9999), units: integer(0, MAX_QUANTITY) }));

export const previewApproval = endpoint({
  id: 'previewApproval',
  note: 'What approving these units would credit, in pesos.',
  ...READS,
  method: 'POST',
  path: 'operator/v1/returns/{orderNumber}/preview',
  rights: ['returns.decide'],
  request: object({ orderNumber, lines: approved }),
  response: object({ credit: number }),
});

export const approveReturn = endpoint({
  id: 'approveReturn',
  note: 'A line that `lines` does not name is approved whole.',
  ...WRITES,
  path: 'operator/v1/returns/{orderNumber}/approve',
  rights: ['returns.decide'],
  refreshes: THROUGH_EVENTS,
  repeats: 'A return is decided once.',
  request: object({
    orderNumber,
    lines: optional(approved),
    note: optional(note),
  }),
  response: returnDetail,
});

export const rejectReturn = endpoint({
  id: 'rejectReturn',
  ...WRITES,
  path: 'operator/v1/returns/{orderNumber}/reject',
  rights: ['returns.decide'],
  refreshes: THROUGH_EVENTS,
  repeats: 'A return is decided once.',
  request: object({ orderNumber, note }),
  response: returnDetail,
});

const days = integer(0, 3650);

export const returnPolicyFields = object({
  /** For each type, the days from the invoice in which it may be asked for. */
  leftoversDays: days,
  expiredDays: days,
  commoditiesDays: days,
  missingDays: days,
  /** How long before and after its expiry a box counts as expired. */
  daysBeforeExpiry: days,
  daysAfterExpiry: days,
  /** Whether cold-chain goods are taken back. */
  coldChain: boolean,
});
export type ReturnPolicy = Infer<typeof returnPolicyFields>;

export const setReturnPolicy = endpoint({
  id: 'setReturnPolicy',
  note: 'Changes the fields that it is given, and answers with them all.',
  ...WRITES,
  path: 'operator/v1/return-policy',
  rights: ['settings.edit'],
  refreshes: ['returns'],
  repeats: SETS,
  request: object({
    leftoversDays: optional(days),
    expiredDays: optional(days),
    commoditiesDays: optional(days),
    missingDays: optional(days),
    daysBeforeExpiry: optional(days),
    daysAfterExpiry: optional(days),
    coldChain: optional(boolean),
    version: seenVersion,
  }),
  response: returnPolicyFields,
});
