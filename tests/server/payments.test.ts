import { afterAll, afterEach, expect, test } from 'vitest';
import { pollBank } from '../../server/payments/followDebins';
import { readConfig } from '../../server/platform/config';
import { getCustomerStatus } from '../../src/core/contract/account';
import {
  bankCallback,
  recordPayment,
  reversePayment,
  setBankTerms,
} from '../../src/core/contract/operator/payments';
import {
  acceptBankTerms,
  addBankAccount,
  createDebin,
  getAccountDetails,
  getBankTerms,
  getPayable,
  listBankAccounts,
  listDebins,
  removeBankAccount,
} from '../../src/core/contract/payments';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';
import { startLocalBank } from '../support/localBank';
import { addAccount, CBU, CUIT, debtOf, withKey } from '../support/money';

const bank = await startLocalBank();
const app = await openTestGateway('empty', { ...bank.env, LOG_LEVEL: 'error' });
const { gateway, operator, anonymous, addBuyer, addProduct } = app;
const configured = gateway.config.bank!;
afterAll(bank.stop);
afterEach(() => {
  bank.state.fault = undefined;
  gateway.config.bank = configured;
});

/** A pharmacy with an account, and invoices of $1.000 and then $3.000. */
async function debtor(creditLimit = 1e9) {
  const buyer = await addBuyer({ cuit: CUIT, creditLimit });
  const product = await addProduct();
  const invoices = [
    await invoiceFor(app, buyer, { [product]: 1 }),
    await invoiceFor(app, buyer, { [product]: 3 }),
  ];
  return { ...buyer, invoices, accountId: await addAccount(buyer) };
}

const pay = (buyer: Client & { accountId: string }, input: object, key = '') =>
  buyer.call(createDebin, { accountId: buyer.accountId, ...input }, withKey(key));
const callBack = (report: object, secret?: string) =>
  anonymous.call(bankCallback, {}, bank.signed(report, secret));
const latest = async (buyer: Client) => (await buyer.call(listDebins)).rowList[0]!;
const balances = async (buyer: Client) =>
  (await buyer.call(getPayable)).documents.map((it) => it.balance);

test('with no bank, payments say that they are not enabled', async () => {
  const buyer = await addBuyer();
  gateway.config.bank = undefined;
  expect(await buyer.call(getBankTerms)).toMatchObject({ bank: 'none' });
  await expect(buyer.call(createDebin, { accountId: '1', amount: 1 })).rejects.toMatchObject({
    code: 'payments_disabled',
  });
  await expect(callBack({}, '')).rejects.toMatchObject({ statusCode: 401 });
  expect(() => readConfig({}, { BANK_URL: 'https://bank.example' })).toThrow(/BANK_KEY/);
});

test('the terms come first, and again when they change', async () => {
  const buyer = await addBuyer();
  const account = { account_key: CBU, cuit: CUIT };
  await expect(buyer.call(addBankAccount, account)).rejects.toMatchObject({
    code: 'terms_not_accepted',
  });
  const { version } = await buyer.call(acceptBankTerms);
  await operator.call(setBankTerms, { terms: 'Otros términos.' });
  expect(await buyer.call(getBankTerms)).toMatchObject({
    accepted: false,
    terms: 'Otros términos.',
  });
  await expect(buyer.call(acceptBankTerms, { version })).rejects.toMatchObject({
    code: 'terms_changed',
  });
});

test("an account must be the pharmacy's, and a wrong check digit never reaches the bank", async () => {
  const buyer = await addBuyer({ cuit: CUIT });
  await buyer.call(acceptBankTerms);
  const add = (account_key: string, cuit = CUIT) =>
    buyer.call(addBankAccount, { account_key, cuit });
  const asked = bank.state.requests;
  await expect(add('2810590940090418135201')).rejects.toThrow(/verificador del CBU/);
  await expect(add(CBU, '30-50084630-2')).rejects.toThrow(/verificador del CUIT/);
  await expect(add('otra.persona', '30-50152188-0')).rejects.toMatchObject({
    code: 'other_holder',
  });
  expect(bank.state.requests).toBe(asked);
  await expect(add('otra.persona')).rejects.toMatchObject({ code: 'other_holder' });
  await expect(add('sin.cuenta')).rejects.toMatchObject({ code: 'unknown_account' });
  const { id } = await add('Mi.Farmacia');
  await add(CBU);
  expect((await buyer.call(listBankAccounts)).rowList).toMatchObject([{ id, cbu: CBU }]);
  bank.state.fault = 'down';
  await expect(
    buyer.call(getAccountDetails, { account_key: CBU, cuit: CUIT }),
  ).rejects.toMatchObject({ code: 'bank_unavailable' });

  bank.state.fault = undefined;
  const stranger = await debtor();
  await expect(stranger.call(removeBankAccount, { id })).rejects.toMatchObject({ statusCode: 404 });
  await expect(pay({ ...stranger, accountId: id }, { amount: 1 })).rejects.toMatchObject({
    statusCode: 404,
  });
  await buyer.call(removeBankAccount, { id });
  expect((await buyer.call(listBankAccounts)).totalRows).toBe(0);
});

test('an amount must fit the debt that is not already being paid, also at once', async () => {
  const buyer = await debtor();
  for (const amount of [0, -5, 4000.01, 1.005, 1e21, undefined]) {
    await expect(pay(buyer, { amount })).rejects.toMatchObject({ statusCode: 400 });
  }
  const tries = await Promise.allSettled([1, 2, 3].map(() => pay(buyer, { amount: 1500 })));
  expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(2);
  expect(await buyer.call(getPayable)).toMatchObject({
    debt: 4000,
    inPayment: 3000,
    payable: 1000,
    documents: [{ payable: 0 }, { payable: 1000 }],
  });
});

test('one key makes one DEBIN', async () => {
  const buyer = await debtor();
  const before = bank.debins.size;
  const all = await Promise.all([1, 2, 3, 4].map(() => pay(buyer, { amount: 10 }, 'key')));
  expect(new Set(all.map(({ id }) => id)).size).toBe(1);
  expect(bank.debins.size).toBe(before + 1);
  expect((await buyer.call(listDebins, { key: 'key' })).totalRows).toBe(1);
  await expect(pay(buyer, { amount: 20 }, 'key')).rejects.toMatchObject({ code: 'key_reused' });
});

test('the chosen invoice is paid when the bank confirms, and only once', async () => {
  const buyer = await debtor();
  const documentIds = [(await buyer.call(getPayable)).documents[1]!.id];
  await expect(pay(buyer, { documentIds, amount: 2999 })).rejects.toMatchObject({
    code: 'debt_changed',
  });
  expect(await pay(buyer, { documentIds })).toMatchObject({
    status: 'pending',
    amount: 3000,
    acknowledged: true,
  });
  await expect(pay(buyer, { documentIds })).rejects.toMatchObject({ code: 'debt_changed' });
  const credited = { ...bank.latest(), status: 'credited' };

  await expect(
    anonymous.call(bankCallback, {}, { file: JSON.stringify(credited) }),
  ).rejects.toMatchObject({ statusCode: 401 });
  await expect(callBack(credited, 'another secret')).rejects.toMatchObject({ statusCode: 401 });
  await expect(callBack({ ...credited, amount: 1 })).rejects.toMatchObject({
    code: 'amount_mismatch',
  });
  await expect(callBack({ ...credited, reference: 'x' })).rejects.toMatchObject({
    statusCode: 400,
  });
  expect(await debtOf(buyer)).toBe(4000);

  await Promise.all([callBack(credited), callBack(credited)]);
  for (const status of ['pending', 'rejected', 'credited']) await callBack({ ...credited, status });
  expect(await latest(buyer)).toMatchObject({
    status: 'credited',
    receiptNumber: expect.stringMatching(/^R-/),
  });
  expect(await balances(buyer)).toEqual([1000]);
});

test('a rejection frees the debt, and money that arrives after it still counts', async () => {
  const buyer = await debtor();
  await pay(buyer, { amount: 4000 });
  const report = bank.latest();
  await callBack({ ...report, status: 'rejected', reason: 'Sin fondos.' });
  await callBack({ ...report, status: 'pending' });
  expect(await latest(buyer)).toMatchObject({ status: 'rejected', reason: 'Sin fondos.' });
  expect(await buyer.call(getPayable)).toMatchObject({ debt: 4000, payable: 4000 });
  await callBack({ ...report, status: 'credited' });
  expect(await debtOf(buyer)).toBe(0);
});

test('a timeout leaves the DEBIN pending, and the poll makes up for a lost callback', async () => {
  const buyer = await debtor();
  const before = bank.debins.size;
  bank.state.fault = 'silent';
  gateway.config.bank = { ...configured, timeout: 200 };
  expect(await pay(buyer, { amount: 500 })).toMatchObject({
    status: 'pending',
    acknowledged: false,
  });
  gateway.config.bank = configured;
  await expect.poll(() => bank.debins.size).toBe(before + 1);
  bank.state.fault = undefined;
  bank.latest().status = 'credited';
  await pollBank.run(gateway);
  await pollBank.run(gateway);
  expect(await debtOf(buyer)).toBe(3500);
});

test('a request that never reached the bank is sent again, until it expires', async () => {
  const buyer = await debtor();
  bank.state.fault = 'down';
  await pay(buyer, { amount: 1 });
  await pollBank.run(gateway);
  bank.state.fault = undefined;
  await pollBank.run(gateway);
  expect(await latest(buyer)).toMatchObject({ status: 'pending', acknowledged: true });

  bank.state.fault = 'down';
  await pay(buyer, { amount: 2 });
  bank.state.fault = undefined;
  app.advance(73 * 3_600_000);
  await pollBank.run(gateway);
  const { rowList } = await (await app.signIn(buyer.username)).call(listDebins);
  expect(rowList.map(({ status }) => status)).toEqual(['expired', 'pending']);
});

test('the operator records a payment once, and can reverse it', async () => {
  const buyer = await debtor(400_000);
  const invoices = [buyer.invoices[1]!.invoiceNumber];
  const payment = {
    kunnr: buyer.kunnr,
    amount: 2500,
    method: 'transfer',
    reference: 'T-1',
    invoices,
  };
  const posted = await operator.call(recordPayment, payment);
  expect(await operator.call(recordPayment, payment)).toEqual({ ...posted, repeated: true });
  expect(await balances(buyer)).toEqual([1000, 500]);
  await expect(operator.call(recordPayment, { ...payment, amount: 1 })).rejects.toMatchObject({
    code: 'reference_reused',
  });
  for (const wrong of [
    { amount: 1500.01 },
    { amount: 0 },
    { invoices: ['1'] },
    { kunnr: '5' },
    { clearsOn: '2030-01-01' },
  ]) {
    const other = { ...payment, amount: 1, reference: 'T-2', ...wrong };
    await expect(operator.call(recordPayment, other)).rejects.toMatchObject({
      statusCode: expect.toSatisfy((code) => code < 500),
    });
  }

  await invoiceFor(app, buyer, { [await addProduct()]: 2 });
  const reversal = { receiptNumber: posted.documentNumber, reason: 'Transferencia devuelta.' };
  expect(await operator.call(reversePayment, reversal)).toMatchObject({
    debt: 6000,
    repeated: false,
  });
  expect(await operator.call(reversePayment, reversal)).toMatchObject({
    debt: 6000,
    repeated: true,
  });
  expect((await buyer.call(getCustomerStatus)).estadoID).toBe('E');
});

test('what is paid beyond the debt goes to the next invoice', async () => {
  const buyer = await debtor();
  await operator.call(recordPayment, {
    kunnr: buyer.kunnr,
    amount: 4600,
    method: 'cash',
    reference: '1',
    onAccount: true,
  });
  expect(await buyer.call(getPayable)).toMatchObject({ debt: -600, payable: 0, documents: [] });
  await invoiceFor(app, buyer, { [await addProduct()]: 1 });
  expect(await balances(buyer)).toEqual([400]);
});
