import { acceptBankTerms, addBankAccount, getPayable } from '../../src/core/contract/payments';
import type { Client } from './client';

export const CUIT = '30500846301';
export const CBU = '2850590940090418135201';

/** Accepts the bank's terms and adds an account. Resolves to its id. */
export async function addAccount(buyer: Client, cuit = CUIT) {
  await buyer.call(acceptBankTerms);
  return (await buyer.call(addBankAccount, { account_key: CBU, cuit })).id;
}

export const debtOf = async (buyer: Client) => (await buyer.call(getPayable)).debt;

export const withKey = (key: string) => ({ headers: { 'idempotency-key': key } });
