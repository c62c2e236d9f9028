/** The block on debt that is overdue by more than so many days. */
import { afterEach, beforeEach, expect, test } from 'vitest';
import { eventConsumer } from '../../server/domains';
import { findOverdueCustomers } from '../../server/ledger/overdue';
import { getCustomerStatus } from '../../src/core/contract/account';
import { getCreditLimit } from '../../src/core/contract/debt';
import { getNotifications } from '../../src/core/contract/notifications';
import { getSettings, getToday } from '../../src/core/contract/operator/console';
import {
  searchCustomers,
  setCreditLimit,
  setCustomerDisabled,
  showCustomer,
} from '../../src/core/contract/operator/customers';
import { importFile } from '../../src/core/contract/operator/imports';
import { searchAuditTrail } from '../../src/core/contract/operator/operations';
import { recordPayment, reversePayment } from '../../src/core/contract/operator/payments';
import { placeForCustomer, quoteForCustomer } from '../../src/core/contract/operator/phoneOrders';
import { setCustomerTerms, setOverdueBlock } from '../../src/core/contract/operator/paymentRules';
import { getUploadConfig } from '../../src/core/contract/orderFiles';
import { confirm, csv, fileOrdering } from '../support/fileOrdering';
import { openTestGateway } from '../support/gateway';
import { orderLines } from '../support/invoices';
import { addMember } from '../support/staff';

const NOTICE = 'Su cuenta tiene deuda vencida hace más de 10 días.';

const app = await openTestGateway('empty');
const { gateway, operator, addBuyer, addProduct, setClock } = app;
const { upload } = fileOrdering(app);
const idProduct = await addProduct();

const blockAfter = (overdueDays: number | null) => operator.call(setOverdueBlock, { overdueDays });
const statusOf = async (buyer, kunnr?: string) =>
  (await buyer.call(getCustomerStatus, { kunnr })).estadoID;

beforeEach(() => setClock('2026-03-20T23:50:00-03:00'));
afterEach(() => blockAfter(null));

/** A row is `Comprobante;Fecha;Vencimiento;Saldo`. */
async function loadDebt(kunnr: string, row: string) {
  const file = `Cliente;Comprobante;Fecha;Vencimiento;Saldo\n${kunnr};${row}`;
  expect((await operator.call(importFile, { kind: 'debts' }, { file })).rejected).toEqual([]);
}

/** It owes $1.000 that fell due on that day of March, and $500 that is not yet due. */
async function debtor(dueDay: number, fields = {}) {
  const buyer = await addBuyer(fields);
  const { kunnr } = buyer;
  await loadDebt(kunnr, `FC 1-${kunnr};01/02/2026;${dueDay}/03/2026;1.000,00`);
  await loadDebt(kunnr, `FC 2-${kunnr};01/03/2026;30/04/2026;500,00`);
  return buyer;
}

let paymentCount = 0;
const pay = (kunnr: string, amount: number, fields = {}) =>
  operator.call(recordPayment, {
    ...{ kunnr, amount, method: 'cash', reference: String(++paymentCount) },
    ...fields,
  });

async function runJobs() {
  await findOverdueCustomers.run(gateway);
  await eventConsumer.run(gateway);
}

async function listedAsOverdue() {
  const { rowList } = await operator.call(searchCustomers, { status: 'overdue' });
  return rowList.map(({ kunnr }) => kunnr);
}

test('until it is turned on, overdue debt stops nobody', async () => {
  const buyer = await debtor(1);
  await runJobs();
  expect(await buyer.call(getCustomerStatus)).toStrictEqual({ estadoID: '', bbbnr: null });
  expect((await orderLines(buyer, { [idProduct]: 1 })).total).toBe(1000);
  expect(await operator.call(getToday)).not.toHaveProperty('overdueCustomers');
  expect((await operator.call(getSettings)).overdueDays).toBeNull();
});

test("it begins at Buenos Aires's midnight, and is announced once", async () => {
  await blockAfter(10);
  const buyer = await debtor(10);
  await runJobs();
  const { overdueCustomers = NaN } = await operator.call(getToday);
  expect(await statusOf(buyer)).toBe('');

  setClock('2026-03-21T00:01:00-03:00');
  expect(await buyer.call(getCustomerStatus)).toMatchObject({
    estadoID: 'E',
    overdueNotice: NOTICE,
  });
  await runJobs();
  await runJobs();
  expect((await operator.call(getToday)).overdueCustomers).toBe(overdueCustomers + 1);
  expect((await buyer.call(getNotifications, { page: 0, size: 10 })).result).toMatchObject([
    { subject: 'No podés hacer pedidos por deuda vencida' },
  ]);
});

test('it stops the cart, a file and a phone order, each with its cause', async () => {
  const buyer = await debtor(1);
  const { kunnr } = buyer;
  await upload(buyer, csv([idProduct, 1]));
  await blockAfter(10);
  const refusal = { code: 'credit_exceeded', message: expect.stringContaining(NOTICE) };
  await expect(orderLines(buyer, { [idProduct]: 1 })).rejects.toMatchObject(refusal);
  await expect(confirm(buyer)).rejects.toMatchObject(refusal);
  await expect(upload(buyer, csv([idProduct, 1]))).rejects.toThrow(NOTICE);
  expect((await buyer.call(getUploadConfig)).creditInformation).toMatchObject({
    creditValid: false,
    overdueNotice: NOTICE,
  });
  expect(await buyer.call(getCreditLimit)).toMatchObject({ status: 'E', overdueNotice: NOTICE });

  const seller = await addMember(app, 'Ventas', { customers: [kunnr] });
  const order = { kunnr, lines: [{ code: idProduct, quantity: 1 }] };
  const toStaff = 'El cliente tiene $1.000,00 de deuda vencida hace más de 10 días.';
  expect((await seller.call(quoteForCustomer, order)).refusal).toBe(toStaff);
  await expect(seller.call(placeForCustomer, order)).rejects.toThrow(toStaff);
  await expect(operator.call(placeForCustomer, order)).rejects.toThrow('overdue by more than 10');
  expect((await seller.call(getToday)).overdueCustomers).toBe(1);
});

test('paying what is late lifts it at once, and a reversal brings it back', async () => {
  const buyer = await debtor(1);
  const { kunnr } = buyer;
  await blockAfter(10);
  await pay(kunnr, 500, { invoices: [`2-${kunnr}`] });
  await pay(kunnr, 999.99);
  expect(await operator.call(showCustomer, { kunnr })).toMatchObject({
    isOverdue: true,
    isExceeded: false,
    credit: { overdue: 0.01 },
  });
  const { documentNumber: receiptNumber } = await pay(kunnr, 0.01);
  expect((await orderLines(buyer, { [idProduct]: 1 })).total).toBe(1000);
  await eventConsumer.run(gateway);
  expect(await listedAsOverdue()).not.toContain(kunnr);

  await operator.call(reversePayment, { receiptNumber, reason: 'Cheque rechazado' });
  expect(await statusOf(buyer)).toBe('E');
  await eventConsumer.run(gateway);
  const { rowList } = await operator.call(searchAuditTrail, { kunnr, type: 'account' });
  expect(rowList.map(({ type }) => type)).toEqual([
    'account.overdueStarted',
    'account.overdueEnded',
    'account.overdueStarted',
  ]);
});

test('credit that was there first counts against the debt', async () => {
  await blockAfter(10);
  const buyer = await addBuyer();
  await loadDebt(buyer.kunnr, 'NC 3-1;01/01/2026;;1.000,00');
  await loadDebt(buyer.kunnr, 'FC 3-1;01/02/2026;01/03/2026;1.000,00');
  expect(await statusOf(buyer)).toBe('');
});

test("a branch follows its head office's rule unless it has one, and answers for its own debt", async () => {
  const head = await addBuyer();
  const { kunnr } = await debtor(1, { parentKunnr: head.kunnr });
  const statusWith = async (terms: object) => {
    await operator.call(setCustomerTerms, terms);
    await eventConsumer.run(gateway);
    const status = await statusOf(head, kunnr);
    expect((await listedAsOverdue()).includes(kunnr)).toBe(status === 'E');
    return status;
  };
  expect(await statusWith({ kunnr: head.kunnr, overdueDays: 0 })).toBe('E');
  expect(await statusOf(head)).toBe('');
  await blockAfter(10);
  expect(await statusWith({ kunnr: head.kunnr, overdueDays: 19 })).toBe('');
  expect(await statusWith({ kunnr: head.kunnr, isOverdueExempt: true })).toBe('');
  expect(await statusWith({ kunnr, overdueDays: 18 })).toBe('E');
  expect(await statusWith({ kunnr: head.kunnr, isOverdueExempt: false })).toBe('E');
  expect(await statusWith({ kunnr, isOverdueExempt: true })).toBe('');
  expect(await statusWith({ kunnr, isOverdueExempt: false })).toBe('E');
});

test('exceeded credit is named with it, and a disabled account is only that', async () => {
  const buyer = await debtor(1);
  const { kunnr } = buyer;
  await blockAfter(10);
  await operator.call(setCreditLimit, { kunnr, creditLimit: 100 });
  expect((await buyer.call(getCustomerStatus)).overdueNotice).toContain('y el crédito excedido');
  await operator.call(setCustomerDisabled, { kunnr, disabled: true });
  expect(await buyer.call(getCustomerStatus)).toStrictEqual({ estadoID: 'T', bbbnr: null });
});

test('only an administrator sets the general days, and the warehouse sees no amount', async () => {
  const { kunnr } = await debtor(1);
  const collector = await addMember(app, 'Cobranzas');
  await expect(collector.call(setOverdueBlock, { overdueDays: 5 })).rejects.toMatchObject({
    statusCode: 403,
  });
  const version = (await operator.call(getSettings)).versions.overdueDays;
  const first = await operator.call(setOverdueBlock, { overdueDays: 0, version });
  expect(await operator.call(setOverdueBlock, { overdueDays: 0, version })).toEqual(first);
  expect(first.blocked).toBe((await listedAsOverdue()).length);
  await expect(operator.call(setOverdueBlock, { overdueDays: 5, version })).rejects.toMatchObject({
    code: 'stale_version',
  });
  const shown = await (await addMember(app, 'Depósito')).call(showCustomer, { kunnr });
  expect([shown.isOverdue, shown.credit]).toEqual([true, undefined]);
});
