import { endpoint, REMOVES, SETS, THROUGH_EVENTS } from './endpoint';
import {
  array,
  boolean,
  limited,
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

const BASE = 'payments/v1/api/payments';
export const SEE_PAYMENTS = ['Pagos:Consultar:Debin', 'Pagos:Crear:Debin'] as const;
const READS = { needs: SEE_PAYMENTS, writes: false } as const;
const WRITES = { needs: ['Pagos:Crear:Debin'], writes: true } as const;

const terms = object({
  /** `none`: payments are not enabled. `sandbox`: a pretend bank, which moves no money. */
  bank: oneOf('none', 'sandbox', 'connected'),
  accepted: boolean,
  terms: string,
  /** Changes with the text, which must then be accepted again. */
  version: string,
  /** The pharmacy's own, where the distributor has it. */
  cuit: nullable(string),
});
export type BankTerms = Infer<typeof terms>;

export const getBankTerms = endpoint({
  id: 'getBankTerms',
  ...READS,
  method: 'GET',
  path: `${BASE}/getfinancialentitytermsagreementstatus`,
  shows: ['payments'],
  request: nothing,
  response: terms,
});

export const acceptBankTerms = endpoint({
  id: 'acceptBankTerms',
  ...WRITES,
  method: 'POST',
  path: `${BASE}/postfinancialentitytermsagreementaccept`,
  refreshes: ['payments'],
  repeats: SETS,
  request: object({ version: optional(text(64)) }),
  response: terms,
});

/** `account_key` is a CBU, a CVU or an alias. */
const accountQuery = { account_key: text(60), cuit: text(20) };
const details = {
  cbu: string,
  alias: nullable(string),
  cuit: string,
  holder: string,
  bank: string,
};

const accountDetails = object(details);
export type AccountDetails = Infer<typeof accountDetails>;

const account = object({ id: string, ...details });
export type BankAccount = Infer<typeof account>;

export const getAccountDetails = endpoint({
  id: 'getAccountDetails',
  method: 'GET',
  path: `${BASE}/getaccountdetails`,
  needs: WRITES.needs,
  writes: false,
  request: object(accountQuery),
  response: accountDetails,
});

export const addBankAccount = endpoint({
  id: 'addBankAccount',
  ...WRITES,
  method: 'POST',
  path: `${BASE}/createadhesion`,
  refreshes: ['payments'],
  repeats: 'A pharmacy has each CBU once.',
  request: object(accountQuery),
  response: account,
});

export const listBankAccounts = endpoint({
  id: 'listBankAccounts',
  ...READS,
  method: 'POST',
  path: `${BASE}/getselleradhesion`,
  shows: ['payments'],
  request: nothing,
  response: list(account),
});

export const removeBankAccount = endpoint({
  id: 'removeBankAccount',
  ...WRITES,
  method: 'DELETE',
  path: `${BASE}/adhesion/{id}`,
  refreshes: ['payments'],
  repeats: REMOVES,
  request: object({ id: text(20) }),
  response: nothing,
});

/** `payable` is the balance, net of credit notes, less what pending DEBINs already cover. */
const payableDocument = object({ ...ledgerDocument.shape, payable: number });
export type PayableDocument = Infer<typeof payableDocument>;

const payable = object({
  debt: number,
  inPayment: number,
  payable: number,
  documents: array(payableDocument),
});
export type Payable = Infer<typeof payable>;

export const getPayable = endpoint({
  id: 'getPayable',
  ...READS,
  method: 'GET',
  path: `${BASE}/getpayabledebt`,
  shows: ['payments', 'orders'],
  request: nothing,
  response: payable,
});

export const debinStatus = oneOf('pending', 'credited', 'rejected', 'expired');
export type DebinStatus = Infer<typeof debinStatus>;

const debin = object({
  id: string,
  status: debinStatus,
  amount: number,
  cbu: string,
  bank: string,
  createdAt: string,
  expiresAt: string,
  /** False until the bank has answered that it has the request. */
  acknowledged: boolean,
  reason: nullable(string),
  receiptNumber: nullable(string),
  /** It was credited, and its receipt has since been annulled. */
  reversed: optional(boolean),
});
export type Debin = Infer<typeof debin>;

const pesos = limited(number, (value) => Number(value.toFixed(2)) === value, {
  format: 'un importe en pesos, con hasta dos decimales',
});

export const createDebin = endpoint({
  id: 'createDebin',
  note: 'Pays `documentIds`, or else `amount` from the debt due soonest. With both, the amount is the one that the user saw, and the call is refused if the documents no longer add up to it. Takes an `Idempotency-Key` header.',
  ...WRITES,
  takesKey: true,
  method: 'POST',
  path: `${BASE}/createdebin`,
  refreshes: THROUGH_EVENTS,
  request: object({
    accountId: text(20),
    amount: optional(pesos),
    documentIds: optional(array(text(20))),
  }),
  response: debin,
});

export const listDebins = endpoint({
  id: 'listDebins',
  ...READS,
  method: 'POST',
  path: `${BASE}/getdebinpaginated`,
  shows: ['payments'],
  /** `key` finds the DEBIN of an idempotency key whose reply was lost. */
  request: object({
    id: optional(text(20)),
    key: optional(text(200)),
    pageSetting: optional(pageSetting),
  }),
  response: list(debin),
});
