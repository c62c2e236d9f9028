/** What a pharmacy was invoiced, summed. Amounts include tax. */
import { endpoint } from './endpoint';
import { list, number, object, oneOf, optional, pageSetting, string, type Infer } from './fields';
import { day } from './listFilters';

export const SEE_PURCHASES = ['gestion:LimiteCredito', 'gestion:Deuda'] as const;
const READS = { method: 'POST', needs: SEE_PURCHASES, writes: false } as const;
const paged = { pageSetting: optional(pageSetting) };

/** `saved` is the retail price less the price paid, before tax. */
const bought = object({
  name: string,
  invoices: number,
  units: number,
  amount: number,
  saved: number,
});
export type Bought = Infer<typeof bought>;

export const listTransferMonths = endpoint({
  id: 'listTransferMonths',
  note: "This month and the two before, oldest first. Each one's `name` is its first day.",
  ...READS,
  path: 'summary/v1/transfercomplex/getsummaryoflasttransactionsforthreemonths',
  shows: ['payments', 'orders'],
  request: object(paged),
  response: list(bought),
});

export const listTransferLaboratories = endpoint({
  id: 'listTransferLaboratories',
  note: 'In the month that a day is in, or else in the last three.',
  ...READS,
  path: 'summary/v1/transfercomplex/gettransactionsbyvendors',
  shows: ['payments', 'orders'],
  request: object({ ...paged, month: optional(day) }),
  response: list(bought),
});

/** Percentages of the whole, and of the first in the ranking. */
const ranked = object({ ...bought.shape, rank: number, share: number, ofFirst: number });
export type Ranked = Infer<typeof ranked>;

export const listRanking = endpoint({
  id: 'listRanking',
  ...READS,
  path: 'ranking/v1/ranking/getsales',
  shows: ['payments', 'orders'],
  request: object({
    ...paged,
    from: optional(day),
    to: optional(day),
    of: optional(oneOf('products', 'laboratories')),
    by: optional(oneOf('amount', 'units')),
  }),
  response: list(ranked),
});
