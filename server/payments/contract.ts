/** The operator's and the bank's calls. */
import { endpoint } from '../../src/core/contract/endpoint';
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
} from '../../src/core/contract/fields';
import { debinStatus } from '../../src/core/contract/payments';

const OPERATOR_WRITES = { needs: 'operator', writes: true } as const;

/** `repeated`: it had been posted before, and nothing changed. */
const posted = object({ documentNumber: string, debt: number, repeated: boolean });
export type PostedPayment = Infer<typeof posted>;

export const OTHER_METHODS = ['transfer', 'cash', 'cheque', 'other'] as const;

export const recordPayment = endpoint({
  ...OPERATOR_WRITES,
  method: 'POST',
  path: 'operator/v1/payments',
  request: object({
    kunnr: text(10),
    amount: number,
    method: oneOf(...OTHER_METHODS),
    reference: text(60),
    invoices: optional(array(text(30))),
    clearsOn: optional(text(10)),
    /** Allows more than the debt. */
    onAccount: optional(boolean),
  }),
  response: posted,
});

export const reversePayment = endpoint({
  ...OPERATOR_WRITES,
  method: 'POST',
  path: 'operator/v1/payments/{receiptNumber}/reverse',
  request: object({ receiptNumber: text(30), reason: text(200) }),
  response: posted,
});

export const setBankTerms = endpoint({
  ...OPERATOR_WRITES,
  method: 'PUT',
  path: 'operator/v1/payments/terms',
  request: object({ terms: text(100_000) }),
  response: nothing,
});

/** Takes `{reference, status, amount, reason?}` as JSON, signed in the `Bank-Signature` header. */
export const bankCallback = endpoint({
  method: 'POST',
  path: 'payments/v1/bank/callback',
  needs: 'anyone',
  writes: true,
  body: 'file',
  request: nothing,
  response: object({ status: debinStatus }),
});
