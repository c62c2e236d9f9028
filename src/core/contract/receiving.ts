/** Checking a delivery's boxes against what was billed, and claiming the differences. */
import { MAX_QUANTITY } from '../rules/quantity';
import {
  COUNT_BOXES,
  MAX_ENTRIES,
  MAX_ENTRIES_PER_CALL,
  MAX_SERIAL_LENGTH,
  RECEPTION_STATUSES,
  SEE_RECEIVING,
} from '../rules/receiving';
import { MAX_LOT_LENGTH, REASON_NAMES, RETURN_TYPES, type ReturnReason } from '../rules/returns';
import { endpoint } from './endpoint';
import {
  array,
  boolean,
  integer,
  limited,
  list,
  nullable,
  number,
  object,
  oneOf,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from './fields';

const BASE = 'delivery/v1/receiving';
const READS = { method: 'POST', needs: SEE_RECEIVING, writes: false } as const;
const WRITES = { method: 'POST', needs: COUNT_BOXES, writes: true } as const;

const deliveryNumber = text(20);
const claimType = oneOf(...RETURN_TYPES);

const summary = object({
  deliveryNumber: string,
  kunnr: string,
  cutoffDate: string,
  /** The warehouse has not said that it left. An ERP that only invoices never says so. */
  isPreparing: boolean,
  totalUnits: number,
  status: oneOf(...RECEPTION_STATUSES),
});
export type ReceptionSummary = Infer<typeof summary>;

export const searchReceptions = endpoint({
  id: 'searchReceptions',
  note: 'The deliveries of the last week, and older ones whose reception is unfinished. Those received come last.',
  ...READS,
  path: `${BASE}/search`,
  shows: ['receiving', 'orders'],
  request: object({ pageSetting: optional(pageSetting) }),
  response: list(summary),
});

/** One act of counting. It has exactly one of `barcode`, `idProduct` and `undoes`. */
const entry = object({
  /** Made by the client. The delivery takes each key once. */
  key: text(64),
  /** Of a scanned box. Replies give it padded to 14 digits. */
  barcode: optional(text(14)),
  idProduct: optional(text(18)),
  /** The key of the entry that it takes back. */
  undoes: optional(text(64)),
  /** One, unless given. */
  units: optional(integer(1, MAX_QUANTITY)),
  /** A tick: it raises the line's count to `units`, so two people's ticks do not add up. */
  isTick: optional(boolean),
  isBroken: optional(boolean),
  lot: optional(text(MAX_LOT_LENGTH)),
  /** `YYYY-MM-DD` */
  expiry: optional(text(10)),
  serial: optional(text(MAX_SERIAL_LENGTH)),
});
export type NewEntry = Infer<typeof entry>;

const savedEntry = object({ ...entry.shape, userId: string, userName: string, at: string });
export type Entry = Infer<typeof savedEntry>;

const product = object({
  idProduct: string,
  productName: string,
  /** Padded to 14 digits. */
  barcodes: array(string),
  /** Sent or billed. Zero for a product that was only scanned. */
  expected: number,
  /** As the dispatch or the invoice told them. Lots are in capitals. */
  lots: array(object({ lot: string, expiresOn: nullable(string), units: number })),
  recalledLots: array(string),
});
export type ExpectedProduct = Infer<typeof product>;

const reception = object({
  ...summary.shape,
  pharmacyName: string,
  today: string,
  finishedAt: nullable(string),
  finishedBy: nullable(string),
  products: array(product),
  /** In the order in which they arrived, less the first `skip`. None is ever changed or removed. */
  entries: array(savedEntry),
  /** The requests about this delivery, however they were made. Empty for a user who may not see returns. */
  claims: array(object({ orderNumber: string, type: claimType, totalUnits: number })),
});
export type Reception = Infer<typeof reception>;

/** `skip` is how many entries the client already has. */
const named = { deliveryNumber, skip: optional(integer(0, MAX_ENTRIES)) };

export const getReception = endpoint({
  id: 'getReception',
  ...READS,
  path: `${BASE}/details`,
  shows: ['receiving', 'orders', 'returns'],
  request: object(named),
  response: reception,
});

export const countBoxes = endpoint({
  id: 'countBoxes',
  note: 'Adds entries to the count. One that comes after the reception was finished reopens it.',
  ...WRITES,
  path: `${BASE}/count`,
  refreshes: ['receiving'],
  repeats: 'Each entry has a key of its own, and counts once.',
  request: object({
    ...named,
    entries: limited(array(entry), (all) => all.length <= MAX_ENTRIES_PER_CALL, {
      maxItems: MAX_ENTRIES_PER_CALL,
    }),
  }),
  response: reception,
});

const difference = object({
  id: string,
  type: claimType,
  reason: oneOf(...(Object.keys(REASON_NAMES) as ReturnReason[])),
  productName: string,
  quantity: number,
  lot: nullable(string),
  expiry: nullable(string),
  invoiceNumber: nullable(string),
  /** Zero for a user who may not see returns. */
  credit: number,
  /** Only an `open` one can be claimed now. `note` says why another cannot. */
  state: oneOf('open', 'awaitsInvoice', 'claimed', 'refused'),
  note: nullable(string),
  /** False where a pharmacy often keeps the goods, and for one that it chose not to claim. */
  isSuggested: boolean,
  /** A medicine whose lot was not read from the box. `lot` is then the delivery's, if it has only one. */
  asksLot: boolean,
});
export type Difference = Infer<typeof difference>;

const review = object({
  version: string,
  differences: array(difference),
  /** Such as a claim for boxes that have since turned up. */
  warnings: array(string),
});
export type ReceptionReview = Infer<typeof review>;

export const reviewReception = endpoint({
  id: 'reviewReception',
  note: 'What finishing would claim. It changes nothing.',
  ...READS,
  path: `${BASE}/review`,
  request: object({ deliveryNumber }),
  response: review,
});

export const finishReception = endpoint({
  id: 'finishReception',
  note: 'Ends the count, and claims the chosen differences. Claims need `devoluciones:Generar`, and a stale `version` gets 409.',
  ...WRITES,
  path: `${BASE}/finish`,
  refreshes: ['receiving'],
  repeats: 'It names the version of its review, which can be finished only once.',
  request: object({
    deliveryNumber,
    version: text(64),
    claims: array(object({ id: text(64), lot: optional(text(MAX_LOT_LENGTH)) })),
  }),
  response: reception,
});
