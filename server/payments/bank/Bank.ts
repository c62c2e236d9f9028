import type { AccountDetails, DebinStatus } from '../../../src/core/contract/payments';

interface DebinRequest {
  reference: string;
  cbu: string;
  cuit: string;
  /** In centavos. */
  amount: number;
  expiresAt: Date;
}

/** What the bank says of a DEBIN, in a reply or a callback. */
export interface DebinReport {
  reference: string;
  status: DebinStatus;
  /** In centavos. */
  amount: number;
  reason?: string | null;
}

/**
 * All that Botica asks of a bank. A method throws when the bank gave no clear answer, which says
 * nothing about whether it acted.
 */
export interface Bank {
  kind: 'sandbox' | 'connected';
  /** The account of a CBU, CVU or alias, or null. `cuit` is the holder that the user claims. */
  findAccount(key: string, cuit: string): Promise<AccountDetails | null>;
  /** Asking again with the same reference must not make a second DEBIN. */
  requestDebin(request: DebinRequest): Promise<DebinReport>;
  /** Null if the bank never got the request. */
  findDebin(reference: string): Promise<DebinReport | null>;
}
