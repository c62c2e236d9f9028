/** Each customer's days to pay. */
import { expect, test } from 'vitest';
import {
  searchEntries,
  setBilling,
  setInvoiceTerms,
} from '../../src/core/contract/operator/billing';
import { showCustomer } from '../../src/core/contract/operator/customers';
import { sendDocument } from '../../src/core/contract/operator/documents';
import { importFile } from '../../src/core/contract/operator/imports';
import { searchAuditTrail } from '../../src/core/contract/operator/operations';
import { setCustomerTerms } from '../../src/core/contract/operator/paymentRules';
import { erpDocument } from '../support/erp';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';
import { addMember } from '../support/staff';

const app = await openTestGateway('empty');
const { operator, addBuyer, addPharmacy, addProduct, setClock } = app;
const idProduct = await addProduct();

const load = (kind: string, lines: string[], options = {}) =>
  operator.call(importFile, { kind, ...options }, { file: `${lines.join('\n')}\n` });
const termsOf = async (kunnr: string) => (await operator.call(showCustomer, { kunnr })).terms;
const dueDaysOf = async (kunnr: string) =>
  (await operator.call(searchEntries, { kunnr })).rowList.map(({ dueOn }) => dueOn).sort();
const trailOf = async (kunnr: string) =>
  (await operator.call(searchAuditTrail, { kunnr, type: 'account.termsChanged' })).rowList;

test("an invoice falls due by the customer's days, its head office's, or the general ones", async () => {
  setClock('2026-03-01T12:00:00-03:00');
  await operator.call(setInvoiceTerms, { paymentDays: 20 });
  const [plain, head] = [await addBuyer(), await addBuyer()];
  const follower = await addBuyer({ parentKunnr: head.kunnr });
  const cash = await addBuyer({ parentKunnr: head.kunnr });
  await operator.call(setCustomerTerms, { kunnr: head.kunnr, paymentDays: 7 });
  await operator.call(setCustomerTerms, { kunnr: cash.kunnr, paymentDays: 0 });
  const dueDays = [];
  for (const buyer of [plain, head, follower, cash])
    dueDays.push((await invoiceFor(app, buyer, { [idProduct]: 1 })).dueOn);
  expect(dueDays).toEqual(['2026-03-21', '2026-03-08', '2026-03-08', '2026-03-01']);
  expect((await termsOf(follower.kunnr)).summary.payment).toBe("7 days (its head office's)");

  await operator.call(setCustomerTerms, { kunnr: head.kunnr, paymentDays: null });
  expect((await termsOf(follower.kunnr)).summary.payment).toBe('20 days (general)');
  expect(await dueDaysOf(head.kunnr)).toEqual(['2026-03-08']);
});

test("the ERP's documents and opening debts take them only when they have no due day", async () => {
  setClock('2026-03-05T12:00:00-03:00');
  const kunnr = await addPharmacy({ paymentDays: 10 });
  await load('debts', ['Cliente;Comprobante;Fecha;Saldo', `${kunnr};FC 1-9;01/02/2026;100,00`]);
  await operator.call(setBilling, { mode: 'erp' });
  const sale = { kunnr, issuedOn: '2026-03-02', lines: [[idProduct, 1, 100]] };
  const undated = erpDocument(sale);
  await operator.call(sendDocument, undated);
  await operator.call(sendDocument, erpDocument({ ...sale, dueOn: '2026-05-01' }));
  await operator.call(setCustomerTerms, { kunnr, paymentDays: 60 });
  expect(await operator.call(sendDocument, undated)).toMatchObject({ repeated: true });
  await operator.call(setBilling, { mode: 'self' });
  expect(await dueDaysOf(kunnr)).toEqual(['2026-02-11', '2026-03-12', '2026-05-01']);
});

test('a file of customers gives them as people write them, and nonsense is rejected', async () => {
  const cells = ['30', '45 días', 'A 15 DIAS F.F.', 'Contado', 'General', '', '30/60', '400', '-5'];
  const kunnrs = [];
  for (let count = 0; count < cells.length; count++)
    kunnrs.push(await addPharmacy({ paymentDays: 9 }));
  const file = ['Cliente;Condición de pago', ...cells.map((cell, at) => `${kunnrs[at]};${cell}`)];
  const trial = await load('customers', file, { dryRun: true });
  expect(trial.changes?.examples[0]).toMatchObject({
    field: 'Plazo de pago',
    before: '9',
    after: '30',
  });
  expect(await trailOf(kunnrs[0])).toEqual([]);

  await load('customers', file);
  const again = await load('customers', file);
  expect(again.changes).toMatchObject({ changed: 0, unchanged: 6 });
  expect(again.rejected.map(({ row }) => row)).toEqual([8, 9, 10]);
  expect(again.rejected[0]?.reason).toContain('"30/60" is not a number of days from 0 to 365');
  const stored = await Promise.all(kunnrs.map(termsOf));
  expect(stored.map((terms) => terms.paymentDays)).toEqual([30, 45, 15, 0, null, 9, 9, 9, 9]);
  expect(await trailOf(kunnrs[0])).toMatchObject([
    { changes: [{ field: 'paymentDays', before: '9', after: '30' }] },
  ]);
});

test('a file without the column, or told to skip it, keeps the terms', async () => {
  const kunnr = await addPharmacy({ paymentDays: 9, overdueDays: 4 });
  await load('customers', ['Cliente;Crédito', `${kunnr};500`]);
  const skipped = await load('customers', ['Cliente;Plazo', `${kunnr};Z030`], {
    map: ['paymentDays='],
  });
  expect(skipped.rejected).toEqual([]);
  expect(await termsOf(kunnr)).toMatchObject({ paymentDays: 9, overdueDays: 4 });
});

test('a change is on record once, is not made over an unseen one, and needs the right', async () => {
  const kunnr = await addPharmacy();
  const collector = await addMember(app, 'Cobranzas', { username: 'cora' });
  const { version } = await termsOf(kunnr);
  const change = { kunnr, paymentDays: 15, version, reason: 'Acuerdo' };
  await collector.call(setCustomerTerms, change);
  expect((await collector.call(setCustomerTerms, change)).summary).toEqual({
    payment: '15 días',
    block: 'No se bloquea (general)',
  });
  expect(await trailOf(kunnr)).toMatchObject([
    {
      actor: { name: 'cora' },
      reason: 'Acuerdo',
      changes: [{ field: 'paymentDays', before: null, after: '15' }],
    },
  ]);
  const refusalOf = (client, fields) => client.call(setCustomerTerms, fields).catch((it) => it);
  expect(await refusalOf(collector, { ...change, paymentDays: 60 })).toMatchObject({
    code: 'stale_version',
  });
  for (const wrong of [
    { paymentDays: 366 },
    { overdueDays: 1.5 },
    { overdueDays: 5, isOverdueExempt: true },
  ])
    expect(await refusalOf(collector, { kunnr, ...wrong })).toMatchObject({ statusCode: 400 });
  const seller = await addMember(app, 'Ventas', { customers: [kunnr] });
  expect(await refusalOf(seller, { kunnr, paymentDays: 90 })).toMatchObject({ statusCode: 403 });
});
