/** A document is found by what its screen shows, and leaves in an export as it was shown. */
import { expect, test } from 'vitest';
import { addDays, dayAt } from '../../server/platform/time';
import * as debt from '../../src/core/contract/debt';
import { searchDeliveries, searchInvoices } from '../../src/core/contract/invoiceHistory';
import { exportOf } from '../../src/core/contract/listFilters';
import { importFile } from '../../src/core/contract/operator/imports';
import { recordPayment, reversePayment } from '../../src/core/contract/operator/payments';
import { approveReturn } from '../../src/core/contract/operator/returns';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { createReturn, exportReturns, printReturn } from '../../src/core/contract/returns';
import { rowsOfWorkbook, textOfPdf } from '../support/documents';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';

const app = await openTestGateway('empty');
const { operator, addBuyer, addProduct } = app;
const inDays = (days: number) => addDays(dayAt(app.gateway.now()), days);
const lastWeek = () => ({ from: inDays(-7), to: inDays(0) });

async function recordsOf({ bytes }: { bytes: Uint8Array }) {
  const [headers, ...rows] = await rowsOfWorkbook(bytes);
  return rows.map((row) => Object.fromEntries(row.map((cell, at) => [headers![at], cell])));
}

/** A pharmacy with an invoice of $1.000 from 100 days ago. */
async function oldDebtor() {
  app.advance(-100 * 86_400_000);
  const { kunnr } = await addBuyer();
  const invoice = await invoiceFor(app, await app.signIn(kunnr), { [await addProduct()]: 1 });
  app.advance(100 * 86_400_000);
  return { ...(await app.signIn(kunnr)), kunnr, invoice };
}

const pay = (kunnr: string, more = {}) =>
  operator.call(recordPayment, {
    kunnr,
    amount: 1000,
    method: 'cheque',
    reference: `8${kunnr}`,
    ...more,
  });

test("a strength is not found inside a barcode or an order's number", async () => {
  const buyer = await addBuyer();
  const weak = await addProduct({ name: 'LAMOTRIGINA 25 mg comp.x 30', gtin: '07791000100014' });
  const strong = await addProduct({ name: 'LAMOTRIGINA 100 mg comp.x 30' });
  const { orderNumber } = await invoiceFor(app, buyer, { [weak]: 1 });
  await invoiceFor(app, buyer, { [strong]: 2 });
  for (const list of [searchOrders, searchInvoices] as (typeof searchOrders)[]) {
    const totals = async (searchText: string) =>
      (await buyer.call(list, { searchText })).rowList.map(({ total }) => total);
    expect(await totals('lamotrigina 100 mg')).toEqual([2000]);
    expect(await totals('lamotrigina 25mg')).toEqual([1000]);
    expect(await totals('lamotrigina')).toEqual([2000, 1000]);
    expect(await totals('7791000100014')).toEqual([1000]);
    expect(await totals(orderNumber)).toEqual([1000]);
    expect(await totals('lamotrigina 10 mg')).toEqual([]);
  }
});

test('a whole number finds its document outside the range', async () => {
  const { call, invoice } = await oldDebtor();
  for (const [list, searchText] of [
    [searchInvoices, invoice.invoiceNumber],
    [searchOrders, invoice.orderNumber],
    [searchDeliveries, String(invoice.deliveryId)],
  ] as [typeof searchOrders, string][]) {
    expect((await call(list, lastWeek())).totalRows).toBe(0);
    expect((await call(list, { ...lastWeek(), searchText })).totalRows).toBe(1);
  }
});

test('an old invoice that was paid today is in Cancelada, and its receipt is found as shown', async () => {
  const { call, kunnr } = await oldDebtor();
  const { documentNumber } = await pay(kunnr, { clearsOn: inDays(5) });
  expect((await call(debt.listCancelled, lastWeek())).rowList).toMatchObject([{ amount: 1000 }]);
  for (const searchText of [`Recibo ${documentNumber}`, `cheque 8${kunnr}`])
    expect((await call(debt.listCredits, { searchText })).totalRows).toBe(1);
  const [row] = await recordsOf(await call(exportOf(debt.listCredits)));
  expect(row).toMatchObject({ Importe: 1000, 'Fecha de cobro': new Date(inDays(5)) });
  expect(row).not.toHaveProperty('Vencimiento');
});

test('a reversed receipt says so, and what it paid is overdue as before', async () => {
  const { call, kunnr } = await oldDebtor();
  const before = await call(debt.getDebtSummary);
  expect(before).toMatchObject({ expired: 1000, toExpire: 0 });
  const { documentNumber: receiptNumber } = await pay(kunnr);
  await operator.call(reversePayment, { receiptNumber, reason: 'Cheque rechazado.' });
  expect(await call(debt.getDebtSummary)).toEqual(before);
  const [receipt] = (await call(debt.listReceipts)).rowList;
  expect(textOfPdf((await call(debt.printCredit, receipt)).bytes)).toContainEqual(
    expect.stringMatching(`${receiptNumber} - ANULADO`),
  );
});

test('imported credit notes and receipts are in their lists', async () => {
  const { call, kunnr } = await addBuyer();
  const rows = [
    'Factura;0001-00000001;500,00',
    'NC;0001-00000002;200,00',
    'Recibo;0001-00000003;100,00',
  ];
  const file = ['Cliente;Tipo;Número;Saldo', ...rows.map((row) => `${kunnr};${row}`)].join('\n');
  expect((await operator.call(importFile, { kind: 'debts' }, { file })).rejected).toEqual([]);
  const amounts = async (list: typeof debt.listCredits) =>
    (await call(list)).rowList.map(({ amount }) => amount).sort();
  expect(await amounts(debt.listCredits)).toEqual([-100, -200]);
  expect(await amounts(debt.listReceipts)).toEqual([-100]);
});

test("the returns' export keeps estimates apart from credit, and the voucher has totals to sign", async () => {
  const [buyer, idProduct] = [await addBuyer(), await addProduct()];
  const { invoiceNumber } = await invoiceFor(app, buyer, { [idProduct]: 5 });
  const ask = (quantity: number) =>
    buyer.call(createReturn, {
      ...{ type: 'commodities', remittanceNumber: `R${quantity}` },
      lines: [{ idProduct, invoiceNumber, lot: 'L1', quantity }],
    });
  await operator.call(approveReturn, { orderNumber: (await ask(1)).orderNumber });
  const { orderNumber } = await ask(2);
  expect(await recordsOf(await buyer.call(exportReturns))).toMatchObject([
    { Crédito: null, 'Crédito estimado': 2000 },
    { Crédito: 1000, 'Crédito estimado': null },
  ]);
  expect(textOfPdf((await buyer.call(printReturn, { orderNumber })).bytes)).toEqual(
    expect.arrayContaining(['Total de unidades', 'Firma de la farmacia', 'Firma de quien retira']),
  );
});
