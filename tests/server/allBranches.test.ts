import { expect, test } from 'vitest';
import { apfRecords, ecommerceOrders, tickets } from '../../server/records/tables';
import { dayAt } from '../../server/platform/time';
import * as debt from '../../src/core/contract/debt';
import { searchApf, searchEcommerceOrders } from '../../src/core/contract/importedHistory';
import * as billed from '../../src/core/contract/invoiceHistory';
import { exportOf } from '../../src/core/contract/listFilters';
import { recordPayment } from '../../src/core/contract/operator/payments';
import * as ordered from '../../src/core/contract/orderHistory';
import * as returned from '../../src/core/contract/returns';
import { rowsOfWorkbook, textOfPdf } from '../support/documents';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';

const app = await openTestGateway('empty');
const { db, operator, addProduct } = app;
const day = dayAt(new Date());
const ALL = { allBranches: true };
const plain = await addProduct({ taxRate: 0 });
const offerTiers = [{ minimum: 100, discountPercentage: 5 }];
const deal = await addProduct({ isTransfer: true, offerTiers, taxRate: 0 });

/** A pharmacy with a row in every list. It has paid one invoice, and owes another of `units`. */
async function addTrader(name: string, units: number, fields = {}) {
  const buyer = await app.addBuyer({ name, ...fields });
  const { kunnr } = buyer;
  const paid = await invoiceFor(app, buyer, { [plain]: 1 });
  await operator.call(recordPayment, {
    kunnr,
    amount: paid.total / 100,
    method: 'cheque',
    reference: name,
    clearsOn: dayAt(new Date(Date.now() + 5 * 86_400_000)),
  });
  await app.changeProduct(deal, { stock: units });
  const owed = await invoiceFor(app, buyer, { [deal]: units + 1 });
  const lines = [{ idProduct: deal, invoiceNumber: owed.invoiceNumber, lot: 'L1', quantity: 1 }];
  const request = await buyer.call(returned.createReturn, {
    type: 'commodities',
    remittanceNumber: 'R1',
    lines,
  });
  // Other systems number these, and give every pharmacy the same number.
  const same = { kunnr, number: '1', day };
  const settled = { insurer: 'OSDE', period: '', concept: '', status: '', amount: 100 };
  const sold = { channel: '', buyer: '', status: 'pending' as const, lines: [], total: 100 };
  await db.insert(apfRecords).values({ ...same, ...settled });
  await db.insert(ecommerceOrders).values({ ...same, ...sold });
  await db.insert(tickets).values({ ...same, description: 'Flete', amount: 100 });
  return { ...buyer, name, owed, request };
}

const head = await addTrader('Central', 2);
const stranger = await addTrader('Ajena', 50);
const north = await addTrader('Norte', 3, { parentKunnr: head.kunnr, discountPercentage: 50 });
const foreign = await addTrader('Ajena Sur', 70, { parentKunnr: stranger.kunnr });
const south = await addTrader('=Sur', 4, { parentKunnr: head.kunnr });
const chain = [head, north, south];

const LISTS = [
  [ordered.searchOrders],
  [ordered.searchTransfers],
  [ordered.searchBackOrders],
  [billed.searchInvoices],
  [billed.searchDeliveries],
  [billed.getDeliveriesUnderWay],
  [searchApf],
  [searchEcommerceOrders],
  [returned.searchReturns],
  [debt.listBranchCredit],
  [debt.listOutstanding],
  [debt.listOutstanding, { type: 'documented' }],
  [debt.listCancelled, { from: day, to: day }],
  [debt.listCancellations],
  [debt.listCredits],
  [debt.listReceipts],
  [debt.listTickets],
] as const;

const sorted = (rows: object[]) => rows.map((row) => JSON.stringify(row)).sort();

test('each list of all branches is the branches’ own lists, and has no other pharmacy’s row', async () => {
  for (const [list, filters] of LISTS) {
    const ask = (who, more = {}) => who.call(list, { ...filters, ...more });
    const own = await Promise.all(chain.map((branch) => ask(branch)));
    own.forEach(({ rowList }, at) =>
      expect(new Set(rowList.map(({ kunnr }) => kunnr)), list.path).toEqual(
        new Set([chain[at].kunnr]),
      ),
    );
    const all = await ask(head, { ...ALL, kunnr: north.kunnr });
    expect(sorted(all.rowList), list.path).toEqual(sorted(own.flatMap(({ rowList }) => rowList)));
    expect(all.totalRows, list.path).toBe(all.rowList.length);
    const pageSetting = { PageIndex: 2, PageSize: 2 };
    expect(await ask(head, { ...ALL, pageSetting }), list.path).toEqual({
      ...all,
      rowList: all.rowList.slice(2, 4),
    });

    expect(await ask(north, ALL), list.path).toEqual(own[1]);
    await expect(ask(north, { ...ALL, kunnr: head.kunnr })).rejects.toMatchObject({
      statusCode: 403,
    });
  }
});

test('a foreign document is not found by its number, and any branch’s opens', async () => {
  const find = async (list, searchText: string) =>
    (await head.call<unknown, { totalRows: number }>(list, { ...ALL, searchText })).totalRows;
  for (const [{ owed }, found] of [
    [south, 1],
    [foreign, 0],
  ] as const) {
    expect(await find(ordered.searchOrders, owed.orderNumber)).toBe(found);
    expect(await find(billed.searchInvoices, owed.invoiceNumber)).toBe(found);
    expect(await find(billed.searchDeliveries, String(owed.deliveryId))).toBe(found);
  }
  const open = (who, { request }) =>
    who.call(returned.getReturn, { orderNumber: request.orderNumber });
  expect(await open(head, south)).toMatchObject({ pharmacyName: '=Sur' });
  for (const [who, whose] of [
    [head, foreign],
    [north, south],
    [north, head],
  ])
    await expect(open(who, whose)).rejects.toMatchObject({ statusCode: 404 });
});

test('the debt adds up, the order is by date, and documents name each branch', async () => {
  expect(await head.call(debt.getDebtSummary, ALL)).toMatchObject({
    debt: 7500,
    documented: 2500,
    tickets: 3,
  });
  expect(await north.call(debt.getDebtSummary, ALL)).toMatchObject({ debt: 1500, tickets: 1 });
  expect((await head.call(debt.listOutstanding, ALL)).total).toBe(7500);
  expect((await head.call(debt.listBalances, ALL)).rowList).toMatchObject([
    { opening: 0, charged: 10_000, credited: 2500, closing: 7500 },
  ]);
  const oldestFirst = await head.call(ordered.searchOrders, { ...ALL, order: 'A' });
  expect(oldestFirst.rowList.map(({ total }) => total)).toEqual([
    1000, 2000, 500, 1500, 1000, 4000,
  ]);

  const sheetOf = async (call, input = {}) => rowsOfWorkbook((await head.call(call, input)).bytes);
  for (const call of [
    exportOf(ordered.searchTransfers),
    exportOf(debt.listOutstanding),
    returned.exportReturns,
  ]) {
    const [heading, ...rows] = await sheetOf(call, ALL);
    expect(heading.slice(0, 2)).toEqual(['Sucursal', 'N.º de cliente']);
    expect(rows.map((row) => row.slice(0, 2)).sort()).toEqual(
      chain.map(({ name, kunnr }) => [name, String(Number(kunnr))]).sort(),
    );
    expect((await sheetOf(call))[0]).toEqual(heading.slice(2));
  }
  const statement = await head.call(debt.printBalance, { ...ALL, month: day });
  const printed = textOfPdf(statement.bytes).join(' ');
  expect(printed).toMatch(/Norte.*900003 Factura.*Saldo al .*\$7\.500,00/);
  expect(printed).not.toMatch(/Ajena|900002|900004/);
});
