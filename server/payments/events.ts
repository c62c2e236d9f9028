/** Amounts are in centavos. */
import type { PaymentMethod } from '../../src/core/rules/ledgerNames';
import { defineEvent } from '../platform/events';

export const termsAccepted = defineEvent<{ version: string; userId: string }>('bank.termsAccepted');

export const accountAdded = defineEvent<{ cbu: string; userId: string }>('bank.accountAdded');

export const accountRemoved = defineEvent<{ cbu: string; userId: string }>('bank.accountRemoved');

export const debinRequested = defineEvent<{ debinId: number; amount: number; userId: string }>(
  'debin.requested',
);

export const debinFailed = defineEvent<{
  debinId: number;
  amount: number;
  status: 'rejected' | 'expired';
  reason: string | null;
}>('debin.failed');

export const paymentReceived = defineEvent<{
  receiptNumber: string;
  method: PaymentMethod;
  reference: string;
  amount: number;
  clearsOn: string | null;
}>('payment.received');

export const paymentReversed = defineEvent<{
  receiptNumber: string;
  debitNoteNumber: string;
  amount: number;
  reason: string;
}>('payment.reversed');
