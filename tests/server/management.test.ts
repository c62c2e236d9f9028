import { expect, test } from 'vitest';
import { postEntries } from '../../server/ledger/entries';
import { addDays, dayAt } from '../../server/platform/time';
import * as debt from '../../src/core/contract/debt';
import { exportOf } from '../../src/core/contract/listFilters';
import { listMentaDocuments, listMentaLines, listMentas } from '../../src/core/contract/mentas';
import { importFile } from '../../src/core/contract/operator/imports';
import { recordPayment } from '../../src/core/contract/operator/payments';
import {
  listRanking,
  listTransferLaboratories,
  listTransferMonths,
} from '../../src/core/contract/purchases';
import { rowsOfWorkbook, textOfPdf } from '../support/documents';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';

const app = await openTestGateway('empty');
const { db, gateway, operator, addBuyer, addProduct } = app;

const inDays = (days: number) => addDays(dayAt(gateway.now()), days);
const load = (kind: string, lines: string[], dryRun = false) =>
  operator.call(importFile, { kind, dryRun }, { file: lines.join('\n') });

test('debt is aged by its due day, and each list and detail agrees', async () => {
  app.setClock('2026-03-15T12:00:00-03:00');
  const buyer = await addBuyer();
  const { kunnr } = buyer;
  const postedAt = new Date('2026-02-28T23:30:00-03:00');
  const entries = [0, 1, 30, 31, 90, 91, 200].map((late) => ({
    ...{ kunnr, postedAt, amount: 10_000, dueOn: inDays(-late) },
    kind: 'invoice' as const,
    documentNumber: `A${late}`,
  }));
  await db.transaction((tx) => postEntries(tx, entries));
  await operator.call(recordPayment, {
    kunnr,
    amount: 130,
    method: 'cheque',
    reference: '88',
    clearsOn: inDays(10),
  });

  const summary = await buyer.call(debt.getDebtSummary);
  expect(summary).toMatchObject({
    debt: 570,
    toExpire: 100,
    expired: 470,
    documented: 130,
    inFavour: 0,
  });
  expect(summary.rowList.map(({ amount }) => amount)).toEqual([100, 200, 100, 100, 70]);
  const expired = await buyer.call(debt.listOutstanding, { type: 'expired' });
  expect(expired).toMatchObject({ totalRows: 5, total: 470 });
  expect(expired.rowList[0]).toMatchObject({ documentNumber: 'A91', daysOverdue: 91, balance: 70 });
  expect((await buyer.call(debt.listOutstanding, { type: 'toExpire' })).rowList).toMatchObject([
    { daysOverdue: 0 },
  ]);
  expect((await buyer.call(debt.listCancelled)).rowList).toMatchObject([
    { documentNumber: 'A200', balance: 0 },
  ]);
  const [cheque] = (await buyer.call(debt.listOutstanding, { type: 'documented' })).rowList;
  expect((await buyer.call(debt.listReceipts, { searchText: '88' })).rowList).toEqual([cheque]);
  const { applications } = await buyer.call(debt.getCredit, { id: cheque!.id });
  expect(applications.map(({ debit, amount }) => `${debit} ${amount}`).sort()).toEqual([
    'Factura A200 100',
    'Factura A91 30',
  ]);
  expect((await buyer.call(debt.listCancellations)).rowList).toEqual([
    { kunnr: buyer.kunnr, date: '2026-03-15', documents: 2, amount: 130 },
  ]);
  expect((await buyer.call(debt.getCancellation, { date: '2026-03-15' })).rowList).toEqual(
    applications,
  );
  expect((await buyer.call(debt.listBalances)).rowList).toEqual([
    { month: '2026-03-01', opening: 700, charged: 0, credited: 130, closing: 570 },
    { month: '2026-02-01', opening: 0, charged: 700, credited: 0, closing: 700 },
  ]);

  expect(
    await rowsOfWorkbook(
      (await buyer.call(exportOf(debt.listOutstanding), { type: 'expired' })).bytes,
    ),
  ).toHaveLength(6);
  const receipt = textOfPdf((await buyer.call(debt.printCredit, { id: cheque!.id })).bytes);
  expect(receipt).toEqual(expect.arrayContaining(['Cheque 88', 'Factura A91', '$130,00']));
  const statement = textOfPdf((await buyer.call(debt.printBalance, { month: '2026-02-10' })).bytes);
  expect(statement).toEqual(expect.arrayContaining(['Saldo al 28/02/2026', '$700,00']));
  await expect(
    buyer.call(debt.listCredits, { from: '2026-03-02', to: '2026-03-01' }),
  ).rejects.toMatchObject({ code: 'bad_range' });
  await expect((await addBuyer()).call(debt.printCredit, { id: cheque!.id })).rejects.toMatchObject(
    { statusCode: 404 },
  );
});

test('rankings and transfers sum what was invoiced', async () => {
  app.setClock('2026-03-15T12:00:00-03:00');
  const buyer = await addBuyer({ discountPercentage: 10 });
  const dear = await addProduct({
    name: 'CARO',
    lab: 'Uno',
    pvp: 1_000_000,
    isTransfer: true,
    offerTiers: [{ minimum: 1, discountPercentage: 10 }],
  });
  const cheap = await addProduct({ name: 'BARATO', lab: 'Dos', pvp: 10_000 });
  await invoiceFor(app, buyer, { [dear]: 1, [cheap]: 4 });
  await invoiceFor(app, buyer, { [cheap]: 6 });
  expect((await buyer.call(listRanking)).rowList).toMatchObject([
    { rank: 1, name: 'CARO', amount: 8100, share: 90 },
    { rank: 2, name: 'BARATO', amount: 900, units: 10, invoices: 2 },
  ]);
  const second = await buyer.call(listRanking, {
    of: 'laboratories',
    by: 'units',
    pageSetting: { PageIndex: 2, PageSize: 1 },
  });
  expect(second).toMatchObject({ totalRows: 2, rowList: [{ rank: 2, name: 'Uno' }] });
  expect((await buyer.call(listTransferMonths)).rowList).toMatchObject([
    { name: '2026-01-01', amount: 0 },
    { name: '2026-02-01', amount: 0 },
    { name: '2026-03-01', amount: 8100, saved: 1900 },
  ]);
  expect((await buyer.call(listTransferLaboratories)).rowList).toMatchObject([
    { name: 'Uno', units: 1 },
  ]);
  expect((await buyer.call(listTransferLaboratories, { month: '2026-02-01' })).totalRows).toBe(0);
});

test('tickets are imported, replaced and closed, and stay out of the debt', async () => {
  const buyer = await addBuyer();
  const head = 'Cliente;Ticket;Fecha;Descripción;Importe;Cerrado';
  const row = (ticket: string, amount: string, closed = '') =>
    `${Number(buyer.kunnr)};${ticket};01/03/2026;Envío;${amount};${closed}`;
  await load('tickets', [head, row('T0', '5,00')], true);
  const report = await load('tickets', [
    head,
    row('T1', '1.234,56'),
    row('T2', '10,00'),
    row('T1', '1,00'),
    row('T3', 'mucho'),
    '7;T4;01/03/2026;;1,00;',
  ]);
  expect(report.rejected.map(({ row }) => row)).toEqual([4, 5, 6]);
  expect(await buyer.call(debt.getDebtSummary)).toMatchObject({ debt: 0, tickets: 1244.56 });
  await load('tickets', [head, row('T1', '7,50'), row('T2', '10,00', 'SI')]);
  expect((await buyer.call(debt.listTickets)).rowList).toEqual([
    { kunnr: buyer.kunnr, number: 'T1', date: '2026-03-01', description: 'Envío', amount: 7.5 },
  ]);
});

test('a menta is imported whole or not at all', async () => {
  const buyer = await addBuyer();
  const head = 'Cliente;Menta;Fecha;Documento;Concepto;Importe';
  const row = (menta: string, document: string, amount: string, kunnr = buyer.kunnr) =>
    `${kunnr};${menta};05/02/2026;${document};Recetas;${amount}`;
  const good = [row('M1', 'D1', '100,50'), row('M1', 'D1', '0,50-'), row('M1', 'D2', '20,00')];
  const spoilt = [
    row('M2', 'D3', '5,00'),
    row('M2', 'D3', ''),
    row('M3', 'D4', '5,00'),
    row('M3', 'D4', '5,00', '9OO'),
  ];
  expect(await load('mentas', [head, ...good, ...spoilt])).toMatchObject({ read: 7, imported: 3 });
  await load('mentas', [head, ...good]);
  const february = {
    fechaDesde: '2026-02-01',
    fechaHasta: '2026-02-28',
    numPagina: 1,
    regPagina: 10,
  };
  expect((await buyer.call(listMentas, february)).rowList).toEqual([
    { menta: 'M1', date: '2026-02-05', documents: 2, amount: 120 },
  ]);
  expect((await buyer.call(listMentaDocuments, { menta: 'M1' })).rowList).toMatchObject([
    { docContab: 'D1', lines: 2, amount: 100 },
    { amount: 20 },
  ]);
  const document = { docContab: 'D1', ejerContab: '2026' };
  expect((await buyer.call(listMentaLines, document)).rowList.map(({ amount }) => amount)).toEqual([
    100.5, -0.5,
  ]);
  expect((await (await addBuyer()).call(listMentaLines, document)).totalRows).toBe(0);
});
