/** The operator's and the bank's calls. */
import { MAX_DOCUMENT_NUMBER } from '../../rules/orderStatus';
import { endpoint, SETS, THROUGH_EVENTS } from '../endpoint';
import {
  array,
  boolean,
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
import { debinStatus } from '../payments';
import { reason } from './shared';

const OPERATOR_WRITES = { needs: 'operator', writes: true } as const;

/** `repeated`: it had been posted before, and nothing changed. */
const posted = object({ documentNumber: string, debt: number, repeated: boolean });
export type PostedPayment = Infer<typeof posted>;

export const OTHER_METHODS = ['transfer', 'cash', 'cheque', 'other'] as const;

export const recordPayment = endpoint({
  id: 'recordPayment',
  ...OPERATOR_WRITES,
  method: 'POST',
  path: 'operator/v1/payments',
  rights: ['billing.payments'],
  refreshes: THROUGH_EVENTS,
  repeats: 'A payment is known by its method and reference.',
  request: object({
    kunnr: text(10),
    amount: number,
    method: oneOf(...OTHER_METHODS),
    reference: text(60),
    invoices: optional(array(text(MAX_DOCUMENT_NUMBER))),
    clearsOn: optional(text(10)),
    /** Allows more than the debt. */
    onAccount: optional(boolean),
    /** Botica's receipt for this same payment, as for a DEBIN. It links the two, and posts nothing. */
    receiptNumber: optional(text(30)),
    /** The ERP's receipt, as its statements name it. Without it, the reference. */
    erpNumber: optional(text(MAX_DOCUMENT_NUMBER)),
    /** The day of the ERP's receipt, which tells whether a statement already counted it. */
    paidOn: optional(day),
    reason,
  }),
  response: posted,
});

export const reversePayment = endpoint({
  id: 'reversePayment',
  ...OPERATOR_WRITES,
  method: 'POST',
  path: 'operator/v1/payments/{receiptNumber}/reverse',
  rights: ['billing.payments'],
  refreshes: THROUGH_EVENTS,
  repeats: 'A receipt is reversed once.',
  request: object({ receiptNumber: text(30), reason: text(200) }),
  response: posted,
});

export const setBankTerms = endpoint({
  id: 'setBankTerms',
  ...OPERATOR_WRITES,
  method: 'PUT',
  path: 'operator/v1/payments/terms',
  rights: ['settings.edit'],
  refreshes: ['payments'],
  repeats: SETS,
  request: object({ terms: text(100_000) }),
  response: nothing,
});

export const bankCallback = endpoint({
  id: 'bankCallback',
  note: 'Takes `{reference, status, amount, reason?}` as JSON, signed in the `Bank-Signature` header.',
  method: 'POST',
  path: 'payments/v1/bank/callback',
  needs: 'anyone',
  writes: true,
  body: 'file',
  refreshes: THROUGH_EVENTS,
  repeats: 'A DEBIN is credited once.',
  request: nothing,
  response: object({ status: debinStatus }),
});
