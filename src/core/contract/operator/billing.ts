import { download } from '../download';
import { endpoint, NOT_ON_SCREEN, SETS } from '../endpoint';
import {
  boolean,
  integer,
  nothing,
  nullable,
  number,
  object,
  oneOf,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from '../fields';
import { invoiceDetail } from '../invoiceHistory';
import { countedPage, READS, reason, seenVersion } from './shared';

const due = object({ paymentDays: integer(0, 365) });

export const setInvoiceTerms = endpoint({
  id: 'setInvoiceTerms',
  note: 'For invoices issued from now on.',
  method: 'PUT',
  path: 'operator/v1/invoices/terms',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: SETS,
  request: object({ ...due.shape, version: seenVersion }),
  response: due,
});

const billing = object({ mode: oneOf('self', 'erp') });

const BILLING = { path: 'operator/v1/billing', needs: 'operator', response: billing } as const;

export const getBilling = endpoint({
  id: 'getBilling',
  ...BILLING,
  method: 'GET',
  rights: ['settings.edit'],
  writes: false,
  request: nothing,
});

export const setBilling = endpoint({
  id: 'setBilling',
  note: 'For the orders that close from now on.',
  ...BILLING,
  method: 'PUT',
  rights: ['settings.edit'],
  writes: true,
  request: object({ ...billing.shape, reason }),
  refreshes: NOT_ON_SCREEN,
  repeats: SETS,
});

const entry = object({
  id: number,
  kind: oneOf('opening', 'invoice', 'creditNote', 'receipt', 'debitNote'),
  documentNumber: string,
  isAdjustment: boolean,
  postedAt: string,
  dueOn: nullable(string),
  /** Positive when the pharmacy owes more. `balance` is what is left of it. */
  amount: number,
  balance: number,
  /** For `showDocument`. */
  documentId: nullable(string),
  receipt: optional(
    object({ receiptNumber: string, method: string, reference: string, isReversed: boolean }),
  ),
});
export type AccountEntry = Infer<typeof entry>;

export const searchEntries = endpoint({
  id: 'searchEntries',
  note: "A customer's ledger, newest first.",
  ...READS,
  method: 'POST',
  path: 'operator/v1/customers/{kunnr}/entries',
  rights: ['billing.read'],
  request: object({
    kunnr: text(40),
    onlyOpen: optional(boolean),
    pageSetting: optional(pageSetting),
  }),
  response: countedPage(entry),
});

const DOCUMENT = { ...READS, method: 'GET', rights: ['billing.read'] } as const;

export const showDocument = endpoint({
  id: 'showDocument',
  note: 'An invoice or a note.',
  ...DOCUMENT,
  path: 'operator/v1/documents/{documentId}',
  request: object({ documentId: text(20) }),
  response: object({
    ...invoiceDetail.shape,
    type: oneOf('invoice', 'creditNote', 'debitNote'),
    pharmacyName: string,
    balance: number,
  }),
});

export const getDocumentPdf = endpoint({
  id: 'getDocumentPdf',
  ...DOCUMENT,
  path: 'operator/v1/documents/{documentId}/pdf',
  request: object({ documentId: text(20) }),
  response: download,
});
