/** The operator's calls. */
import { MAX_LOT_LENGTH } from '../../rules/returns';
import { endpoint, SETS, THROUGH_EVENTS } from '../endpoint';
import {
  array,
  boolean,
  list,
  nullable,
  number,
  object,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from '../fields';
import { reason } from './shared';

const READS = { needs: 'operator', writes: false } as const;
const WRITES = { method: 'POST', needs: 'operator', writes: true } as const;

const unitCounts = {
  /** Sent. */
  units: number,
  /** In returns that wait for a decision. */
  pending: number,
  /** In approved returns, whether or not they answer the recall. */
  returned: number,
};

const recipient = object({
  kunnr: string,
  name: string,
  ...unitCounts,
  notifiedAt: string,
  acknowledgedAt: nullable(string),
  /** A user name. */
  acknowledgedBy: nullable(string),
  /** The mails that the mail server took, and those still owed. With neither, no user has an address. */
  mailsSent: number,
  mailsOwed: number,
  returnNumbers: array(string),
});
export type RecallRecipient = Infer<typeof recipient>;

const summary = object({
  recallNumber: string,
  idProduct: string,
  productDescription: string,
  lot: string,
  reason: nullable(string),
  startedAt: string,
  liftedAt: nullable(string),
  /** How many pharmacies were told, and how many of them have answered. */
  notified: number,
  acknowledged: number,
  ...unitCounts,
});
export type RecallSummary = Infer<typeof summary>;

const report = object({
  ...summary.shape,
  recipients: array(recipient),
  /** If nobody received the lot: the product's latest lots, among which a mistyped one may be. */
  otherLots: array(string),
});
export type RecallReport = Infer<typeof report>;

export const startRecall = endpoint({
  id: 'startRecall',
  note: "`code` is a product's id, barcode or own code. The same again tells nobody twice, and is `repeated`.",
  ...WRITES,
  path: 'operator/v1/recalls',
  rights: ['returns.recall'],
  refreshes: THROUGH_EVENTS,
  repeats: 'A lot has one standing recall, which tells nobody twice.',
  request: object({ code: text(40), lot: text(MAX_LOT_LENGTH), reason: optional(text(500)) }),
  response: object({ ...report.shape, repeated: boolean }),
});

export const listRecalls = endpoint({
  id: 'listRecalls',
  note: 'Newest first.',
  ...READS,
  method: 'POST',
  path: 'operator/v1/recalls/search',
  rights: ['returns.recall', 'returns.decide'],
  request: object({ pageSetting: optional(pageSetting) }),
  response: list(summary),
});

export const showRecall = endpoint({
  id: 'showRecall',
  ...READS,
  method: 'GET',
  path: 'operator/v1/recalls/{recallNumber}',
  rights: ['returns.recall', 'returns.decide'],
  request: object({ recallNumber: text(20) }),
  response: report,
});

export const liftRecall = endpoint({
  id: 'liftRecall',
  note: 'The lot can be sent again, and its pharmacies are told. The returns that they made stand.',
  ...WRITES,
  path: 'operator/v1/recalls/{recallNumber}/lift',
  rights: ['returns.recall'],
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
  request: object({ recallNumber: text(20), reason }),
  response: report,
});

const lotReport = object({
  idProduct: string,
  productName: string,
  lot: string,
  /** The recall that stands for it. */
  recallNumber: nullable(string),
  recipients: array(
    object({ kunnr: string, name: string, units: number, orderNumbers: array(string) }),
  ),
});
export type LotReport = Infer<typeof lotReport>;

export const showLot = endpoint({
  id: 'showLot',
  note: 'Who was sent a lot, and so whom recalling it would tell.',
  ...READS,
  method: 'GET',
  path: 'operator/v1/lots',
  rights: ['returns.recall', 'returns.decide'],
  request: object({ code: text(40), lot: text(MAX_LOT_LENGTH) }),
  response: lotReport,
});
