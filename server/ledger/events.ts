import { defineEvent } from '../platform/events';

/** The ERP's statement differed. `amount` is what the debt rose by, in centavos. */
export const debtAdjusted = defineEvent<{ asOf: string; documents: number; amount: number }>(
  'debt.adjusted',
);

/** Overdue debt now stops a customer from ordering. `amount` is what it must pay, in centavos. */
export const overdueStarted = defineEvent<{ days: number; amount: number }>(
  'account.overdueStarted',
);
export const overdueEnded = defineEvent<object>('account.overdueEnded');
