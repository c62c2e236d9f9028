import { expect, test } from 'vitest';
import { getCustomerStatus } from '../../src/core/contract/account';
import { getCreditLimit, getDebtSummary, listOutstanding } from '../../src/core/contract/debt';
import { importFile } from '../../src/core/contract/operator/imports';
import { recordPayment } from '../../src/core/contract/operator/payments';
import { getPayable } from '../../src/core/contract/payments';
import { nameDocument } from '../../src/core/rules/ledgerNames';
import { openTestGateway } from '../support/gateway';

const { operator, addBuyer, setClock } = await openTestGateway('empty');

const HEAD = 'Cliente;Tipo;Comprobante;Fecha;Vencimiento;Importe;Saldo';
const load = (lines: string[], dryRun = false) =>
  operator.call(importFile, { kind: 'debts', dryRun }, { file: `${lines.join('\n')}\n` });
const reasons = async (lines: string[]) => (await load(lines)).rejected.map(({ reason }) => reason);
const naming = (cause: string) => expect.stringContaining(cause);

test('open documents become debt, which ages, takes credit and can be paid', async () => {
  setClock('2026-03-15T12:00:00-03:00');
  const buyer = await addBuyer({ creditLimit: 100_000 });
  const { kunnr } = buyer;
  const file = [
    HEAD,
    `${kunnr};Factura A;0001-00000123;10/01/2026;09/02/2026;5.000,00;1.200,50`,
    `${kunnr};FC;0001-00000140;01/03/2026;;300,00;300,00`,
    `${kunnr};;NC A 0001-00000123;20/01/2026;;200,00;200,00`,
    `${kunnr};Factura;0001-00000100;02/01/2026;01/02/2026;90,00;0,00`,
  ];
  expect(await load(file, true)).toMatchObject({
    imported: 4,
    warnings: expect.arrayContaining([{ row: 2, reason: naming('$1.300,50') }]),
  });
  expect(await buyer.call(getCreditLimit)).toMatchObject({ debt: 0 });

  await load(file);
  expect(await buyer.call(getCreditLimit)).toMatchObject({ debt: 1300.5, free: -300.5 });
  expect(await buyer.call(getCustomerStatus)).toMatchObject({ estadoID: 'E' });
  expect(await buyer.call(getDebtSummary)).toMatchObject({ expired: 1000.5, toExpire: 300 });
  const { documents } = await buyer.call(getPayable);
  expect(documents.map((one) => [nameDocument(one), one.date, one.dueOn, one.payable])).toEqual([
    ['Saldo inicial FC 0001-00000123', '2026-01-10', '2026-02-09', 1000.5],
    ['Saldo inicial FC 0001-00000140', '2026-03-01', '2026-03-31', 300],
  ]);

  const payment = { kunnr, amount: 300, method: 'cash', reference: '1' };
  await operator.call(recordPayment, { ...payment, invoices: ['0001-00000140'] });
  expect((await buyer.call(listOutstanding)).rowList).toMatchObject([
    { documentNumber: 'FC 0001-00000123', daysOverdue: 34 },
  ]);
  expect(await load(file)).toMatchObject({ imported: 4, rejected: [] });
  expect(await buyer.call(getCreditLimit)).toMatchObject({ debt: 1000.5 });
});

test('a document is posted once, with or without its zeros, and never changes', async () => {
  const [buyer, other] = [await addBuyer(), await addBuyer()];
  const file = (kunnr: string, number: string, amount: string) => [
    'Cliente;Número;Saldo',
    `${kunnr};${number};${amount}`,
  ];
  await Promise.all(['000777', '777'].map((number) => load(file(buyer.kunnr, number, '50'))));
  expect(await reasons(file(buyer.kunnr, '777', '60'))).toEqual([
    naming('$50,00, and cannot change'),
  ]);
  expect(await reasons(file(other.kunnr, '777', '50'))).toEqual([
    naming(`customer ${buyer.kunnr}`),
  ]);
  expect(await reasons(['Cliente;Saldo', `${buyer.kunnr};50`])).toEqual([
    naming('document by document'),
  ]);
  expect(await buyer.call(getCreditLimit)).toMatchObject({ debt: 50 });
});

test('a file without numbers gives each customer one sum, in either direction', async () => {
  const [owing, ahead] = [await addBuyer(), await addBuyer()];
  const file = ['Cliente;Saldo;Circuito', `${owing.kunnr};1.500,00;INT`, `${ahead.kunnr};20,00-;`];
  await load(file);
  await load(file);
  const { rowList } = await owing.call(listOutstanding);
  expect(rowList.map((one) => [nameDocument(one), one.account, one.balance])).toEqual([
    ['Saldo inicial', 'INT', 1500],
  ]);
  expect(await ahead.call(getDebtSummary)).toMatchObject({ inFavour: 20 });
  expect(await reasons(['Cliente;Número;Saldo', `${owing.kunnr};9;1`])).toEqual([
    naming('as one sum'),
  ]);
});

test('each bad row is rejected with its cause, and a misleading file is refused', async () => {
  const buyer = await addBuyer();
  const { kunnr } = buyer;
  const rows = [
    'FC;B1;01/01/2026;;;10',
    'FC;B-01;01/01/2026;;;10',
    'FC;;01/01/2026;;;10',
    'FC;B2;01/01/2096;;;10',
    'FC;B3;01/01/2026;pronto;;10',
    'FC;B4;01/01/2026;;10;',
    'FC;B5;01/01/2026;;;-10',
    'Remito;B6;01/01/2026;;;10',
  ];
  expect(await reasons([HEAD, ...rows.map((row) => `${kunnr};${row}`), `7;${rows[0]}`])).toEqual(
    [
      'also in row 2',
      'number is empty',
      'has not come',
      'not a day',
      'balance is empty',
      'negative',
      '"Remito" is none',
      'no customer 7',
    ].map(naming),
  );
  await expect(
    load(['Cliente;Número;Debe;Haber;Saldo', `${kunnr};B7;10;0;20`]),
  ).rejects.toMatchObject({ message: naming('statement') });
  await expect(load(['Cliente;Ref;Saldo', `${kunnr};B8;1`, `${kunnr};B9;2`])).rejects.toMatchObject(
    { message: naming('--map number=') },
  );
  expect(await buyer.call(getCreditLimit)).toMatchObject({ debt: 10 });
});
