/** The ERP's invoices, notes and statement. Money is in pesos. */
import { MAX_DOCUMENT_NUMBER } from '../../rules/orderStatus';
import { endpoint, THROUGH_EVENTS } from '../endpoint';
import {
  array,
  boolean,
  integer,
  nothing,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from '../fields';
import { day } from '../listFilters';
import { MAX_UNITS } from './deliveries';

const WRITES = { needs: 'operator', writes: true } as const;
const documentNumber = text(MAX_DOCUMENT_NUMBER);
const type = oneOf('invoice', 'creditNote', 'debitNote');

const line = object({
  /** A product's id, barcode or own code. What is no product, such as freight, needs a `description`. */
  code: optional(text(40)),
  description: optional(text(200)),
  units: integer(0, MAX_UNITS),
  /** The line's amounts, not a unit's. A line with no tax is exempt. */
  net: number,
  tax: number,
  lots: optional(
    array(
      object({
        lot: text(20),
        expiresOn: optional(day),
        units: integer(1, MAX_UNITS),
        serials: optional(array(text(40))),
      }),
    ),
  ),
});

/** A credit note's amounts are positive too. */
const document = object({
  type,
  number: documentNumber,
  kunnr: text(10),
  /** None for a sale made elsewhere. */
  orderNumbers: optional(array(text(20))),
  /** Another invoice will follow for these orders. */
  partial: optional(boolean),
  /** The return that a credit note settles. */
  returnNumber: optional(text(20)),
  /** The invoice that a note corrects. */
  invoiceNumber: optional(documentNumber),
  issuedOn: day,
  dueOn: optional(day),
  cae: optional(text(20)),
  lines: array(line),
  otherTaxes: optional(array(object({ name: text(100), amount: number }))),
  total: number,
});

export type GivenDocument = Infer<typeof document>;

const received = object({
  type,
  number: string,
  /** It had come before, and nothing changed. */
  repeated: boolean,
  /** What it says that Botica did not expect. It was stored all the same. */
  warnings: array(string),
});

export type ReceivedDocument = Infer<typeof received>;

export const sendDocument = endpoint({
  id: 'sendDocument',
  note: 'The same again changes nothing. The same number with other contents gets 409.',
  ...WRITES,
  method: 'POST',
  path: 'operator/v1/invoices',
  rights: ['billing.documents'],
  refreshes: THROUGH_EVENTS,
  repeats: 'A document is known by its type and number.',
  request: document,
  response: received,
});

export const sendFiscalPdf = endpoint({
  id: 'sendFiscalPdf',
  note: 'The body is the PDF, which takes the place of any earlier one.',
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/invoices/pdf',
  rights: ['billing.documents'],
  body: 'file',
  refreshes: 'The PDF is fetched when it is asked for.',
  repeats: 'A document has one PDF, which a repeat replaces.',
  request: object({ type: optional(type), number: documentNumber }),
  response: nothing,
});

const openItem = object({
  type: oneOf('invoice', 'creditNote', 'debitNote', 'receipt'),
  number: documentNumber,
  /** What is left of it. A credit's is read as one with or without its minus. */
  balance: number,
  dueOn: optional(day),
});

/** Balances are negative when they are in the pharmacy's favour. */
const difference = object({
  kunnr: string,
  type: string,
  number: string,
  erp: number,
  botica: number,
});

export type StatementDifference = Infer<typeof difference>;

export const sendStatement = endpoint({
  id: 'sendStatement',
  note: 'Each customer that it lists has only these open items. The others are left alone.',
  ...WRITES,
  method: 'POST',
  path: 'operator/v1/balances',
  rights: ['billing.documents'],
  refreshes: THROUGH_EVENTS,
  repeats: 'A repeat finds no difference left.',
  request: object({
    /** When it was true: `2026-03-02T18:00`, in Buenos Aires unless it has an offset. */
    asOf: text(40),
    dryRun: optional(boolean),
    customers: array(object({ kunnr: text(10), items: array(openItem) })),
  }),
  response: object({ differences: array(difference) }),
});
