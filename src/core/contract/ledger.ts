import { nullable, number, object, oneOf, string, type Infer } from './fields';

const documentKind = oneOf('opening', 'invoice', 'creditNote', 'receipt', 'debitNote');
export type DocumentKind = Infer<typeof documentKind>;

/** An entry of the ledger. Amounts are negative when they are in the pharmacy's favour. */
export const ledgerDocument = object({
  id: string,
  kind: documentKind,
  documentNumber: string,
  /** The legal or the internal account. */
  account: oneOf('LEG', 'INT'),
  date: string,
  dueOn: nullable(string),
  amount: number,
  /** What is still to be paid, or to be applied. */
  balance: number,
});
export type LedgerDocument = Infer<typeof ledgerDocument>;
