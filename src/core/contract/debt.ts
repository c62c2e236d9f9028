/** Credit and debt, all read from the ledger. */
import { download } from './download';
import { endpoint } from './endpoint';
import {
  array,
  list,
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
} from './fields';
import { ledgerDocument } from './ledger';
import { allBranches, day, listRequest } from './listFilters';

const BASE = 'gestiondeuda/v1/api';
const READS = { method: 'POST', needs: ['gestion:Deuda'], writes: false } as const;
const paged = { pageSetting: optional(pageSetting), allBranches };

const credit = object({
  limit: number,
  debt: number,
  /** Taken by orders that are not yet invoiced. */
  held: number,
  free: number,
  status: oneOf('', 'E', 'T'),
  /** As in the customer's status. */
  overdueNotice: optional(string),
});
export type CreditUse = Infer<typeof credit>;

export const getCreditLimit = endpoint({
  id: 'getCreditLimit',
  ...READS,
  needs: ['gestion:LimiteCredito'],
  path: `${BASE}/credit/getcreditlimit`,
  shows: ['payments', 'orders', 'status'],
  request: nothing,
  response: credit,
});

const branchCredit = object({ kunnr: string, ...credit.shape });
export type BranchCredit = Infer<typeof branchCredit>;

export const listBranchCredit = endpoint({
  id: 'listBranchCredit',
  ...READS,
  needs: ['gestion:LimiteCredito'],
  path: 'gestiondeuda/v2/credit',
  shows: ['payments', 'orders', 'status'],
  request: object(paged),
  response: list(branchCredit),
});

const ageBand = object({ name: string, documents: number, amount: number });
export type AgeBand = Infer<typeof ageBand>;

/** The debt is `toExpire + expired - inFavour`. Its list is the ageing. */
const summary = object({
  ...list(ageBand).shape,
  debt: number,
  toExpire: number,
  expired: number,
  inFavour: number,
  /** Post-dated cheques that cannot be cashed yet. They are already off the debt. */
  documented: number,
  /** Not in the debt until they are invoiced. */
  tickets: number,
});
export type DebtSummary = Infer<typeof summary>;

export const getDebtSummary = endpoint({
  id: 'getDebtSummary',
  ...READS,
  path: `${BASE}/credit/outstandingdebtsummary`,
  shows: ['payments', 'orders'],
  request: object(paged),
  response: summary,
});

const document = object({
  ...ledgerDocument.shape,
  kunnr: string,
  daysOverdue: number,
  /** How a receipt was paid. */
  payment: nullable(string),
  clearsOn: nullable(string),
});
export type DebtDocument = Infer<typeof document>;

/** `total` is the whole list's: of balances for open documents, and else of amounts. */
const documents = object({ ...list(document).shape, total: number });

const application = object({ date: string, credit: string, debit: string, amount: number });
export type Application = Infer<typeof application>;

/** A document, and what was applied to it or what it was applied to. */
const DETAILS = {
  ...READS,
  request: object({ id: text(20) }),
  response: object({ document, applications: array(application) }),
} as const;

export const listOutstanding = endpoint({
  id: 'listOutstanding',
  ...READS,
  path: `${BASE}/credit/outstandingdebtinformation`,
  shows: ['payments', 'orders'],
  request: object({
    ...paged,
    type: optional(oneOf('summary', 'toExpire', 'expired', 'documented')),
  }),
  response: documents,
});

export const getOutstanding = endpoint({
  id: 'getOutstanding',
  ...DETAILS,
  path: `${BASE}/credit/outstandingdebtinformationdetails`,
  shows: ['payments', 'orders'],
});

export const listCancelled = endpoint({
  id: 'listCancelled',
  ...READS,
  path: `${BASE}/credit/listcancelledinformation`,
  shows: ['payments', 'orders'],
  request: listRequest,
  response: documents,
});

export const getCancelled = endpoint({
  id: 'getCancelled',
  ...DETAILS,
  path: `${BASE}/credit/listcancelledinformationdetails`,
  shows: ['payments', 'orders'],
});

export const listCredits = endpoint({
  id: 'listCredits',
  note: 'Receipts and credit notes.',
  ...READS,
  path: `${BASE}/credit/listcreditreceipt`,
  shows: ['payments', 'orders'],
  request: listRequest,
  response: documents,
});

export const getCredit = endpoint({
  id: 'getCredit',
  ...DETAILS,
  path: `${BASE}/credit/listcreditreceiptdetails`,
  shows: ['payments', 'orders'],
});

const cancellation = object({ kunnr: string, date: string, documents: number, amount: number });
export type Cancellation = Infer<typeof cancellation>;

export const listCancellations = endpoint({
  id: 'listCancellations',
  note: 'How much debt was paid off on each day, by each branch.',
  ...READS,
  path: 'summary/v1/canceldebt/searchcanceldebt',
  shows: ['payments', 'orders'],
  request: listRequest,
  response: list(cancellation),
});

export const getCancellation = endpoint({
  id: 'getCancellation',
  ...READS,
  path: 'summary/v1/canceldebt/searchcanceldebtdetail',
  shows: ['payments', 'orders'],
  request: object({ date: day }),
  response: list(application),
});

const ticket = object({
  kunnr: string,
  number: string,
  date: string,
  description: string,
  amount: number,
});
export type Ticket = Infer<typeof ticket>;

export const listTickets = endpoint({
  id: 'listTickets',
  ...READS,
  path: `${BASE}/ticket/temporaryticketlist`,
  shows: ['payments', 'orders'],
  request: listRequest,
  response: list(ticket),
});

export const listReceipts = endpoint({
  id: 'listReceipts',
  ...READS,
  path: `${BASE}/printing/listallreceiptprinting`,
  shows: ['payments', 'orders'],
  request: listRequest,
  response: documents,
});

export const printCredit = endpoint({
  id: 'printCredit',
  note: 'A receipt or a credit note, as PDF.',
  ...READS,
  path: `${BASE}/printing/receipt`,
  request: object({ id: text(20) }),
  response: download,
});

/** `month` is its first day. */
const balance = object({
  month: string,
  opening: number,
  charged: number,
  credited: number,
  closing: number,
});
export type MonthBalance = Infer<typeof balance>;

export const listBalances = endpoint({
  id: 'listBalances',
  note: 'The last twelve months, newest first.',
  ...READS,
  path: `${BASE}/printing/listallbalanceprinting`,
  shows: ['payments', 'orders'],
  request: object(paged),
  response: list(balance),
});

export const printBalance = endpoint({
  id: 'printBalance',
  note: 'The statement of the month that a day is in, as PDF.',
  ...READS,
  path: `${BASE}/printing/balance`,
  request: object({ month: day, allBranches }),
  response: download,
});
