/** When a customer has to pay, and how late it may be before it cannot order. */
import { endpoint, SETS, THROUGH_EVENTS } from '../endpoint';
import {
  boolean,
  integer,
  nullable,
  number,
  object,
  optional,
  string,
  text,
  type Infer,
} from '../fields';
import { reason, seenVersion, WRITES } from './shared';

export const MAX_PAYMENT_DAYS = 365;

const days = nullable(integer(0, MAX_PAYMENT_DAYS));

export const paymentRules = object({
  /** The customer's own. With null it follows its head office, or else the general setting. */
  paymentDays: nullable(number),
  overdueDays: nullable(number),
  isOverdueExempt: boolean,
  /** What holds, in words, and where it comes from. */
  summary: object({ payment: string, block: string }),
  version: string,
});
export type PaymentRules = Infer<typeof paymentRules>;

export const setCustomerTerms = endpoint({
  id: 'setCustomerTerms',
  note: 'What is left out stays, except that `overdueDays` and an exemption replace each other.',
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/customers/{kunnr}/terms',
  rights: ['customers.credit'],
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
  request: object({
    kunnr: text(40),
    paymentDays: optional(days),
    overdueDays: optional(days),
    isOverdueExempt: optional(boolean),
    version: seenVersion,
    reason,
  }),
  response: paymentRules,
});

export const setOverdueBlock = endpoint({
  id: 'setOverdueBlock',
  note: 'Debt overdue by more than so many days stops a customer from ordering. Null turns that off.',
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/overdue-block',
  rights: ['settings.edit'],
  refreshes: ['status'],
  repeats: SETS,
  request: object({ overdueDays: days, version: seenVersion, reason }),
  /** `blocked` counts the customers that overdue debt now stops. */
  response: object({ overdueDays: nullable(number), blocked: number }),
});
