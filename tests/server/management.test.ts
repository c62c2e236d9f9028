import fc from 'fast-check';
import { eq, sum } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { runCutoff } from '../../server/deliveries/contract';
import { postEntries } from '../../server/ledger/entries';
import { ledgerEntries } from '../../server/ledger/tables';
import { answerInSandbox } from '../../server/payments/bank/sandboxBank';
import { recordPayment, reversePayment } from '../../server/payments/contract';
import { pollBank } from '../../server/payments/followDebins';
import { debins } from '../../server/payments/tables';
import { importFile } from '../../server/platform/imports/contract';
import { addDays, dayAt } from '../../server/platform/time';
import { approveReturn, rejectReturn } from '../../server/returns/contract';
import * as debt from '../../src/core/contract/debt';
import { exportOf } from '../../src/core/contract/listFilters';
import { listMentaDocuments, listMentaLines, listMentas } from '../../src/core/contract/mentas';
import { createDebin, getPayable } from '../../src/core/contract/payments';
import {
  listRanking,
  listTransferLaboratories,
  listTransferMonths,
} from '../../src/core/contract/purchases';
import { createReturn, searchGoods, searchReturns } from '../../src/core/contract/returns';
import { toCentavos } from '../../src/core/rules/money';
import { openTestGateway } from '../support/gateway';
import { invoiceFor, orderLines } from '../support/invoices';
import { addAccount, sheetRows } from '../support/money';

const app = await openTestGateway('empty');
const { db, gateway, operator, addBuyer, addProduct, stockOf } = app;
// The sandbox bank, without the demo's data.
gateway.config.demo = true;

const pageSetting = { PageIndex: 1, PageSize: 2000 };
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
    { date: '2026-03-15', documents: 2, amount: 130 },
  ]);
  expect((await buyer.call(debt.getCancellation, { date: '2026-03-15' })).rowList).toEqual(
    applications,
  );
  expect((await buyer.call(debt.listBalances)).rowList).toEqual([
    { month: '2026-03-01', opening: 700, charged: 0, credited: 130, closing: 570 },
    { month: '2026-02-01', opening: 0, charged: 700, credited: 0, closing: 700 },
  ]);

  expect(
    await sheetRows(await buyer.call(exportOf(debt.listOutstanding), { type: 'expired' })),
  ).toHaveLength(6);
  for (const { bytes } of [
    await buyer.call(debt.printCredit, { id: cheque!.id }),
    await buyer.call(debt.printBalance, { month: '2026-02-10' }),
  ]) {
    expect(Buffer.from(bytes).toString()).toMatch(/^%PDF/);
  }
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
    { number: 'T1', date: '2026-03-01', description: 'Envío', amount: 7.5 },
  ]);
});

test('a menta is imported whole or not at all', async () => {
  const buyer = await addBuyer();
  const head = 'Cliente;Menta;Fecha;Documento;Concepto;Importe';
  const row = (menta: string, document: string, amount: string, kunnr = buyer.kunnr) =>
    `${kunnr};${menta};05/02/2026;${document};Recetas;${amount}`;
  const good = [row('M1', 'D1', '100,50'), row('M1', 'D1', '-0,50'), row('M1', 'D2', '20,00')];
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

/** A pharmacy and every step of the loop. `pick` chooses among what there is at that moment. */
async function openLoop() {
  const buyer = await addBuyer({ discountPercentage: 31.5, creditLimit: 3_000_000 });
  const { kunnr } = buyer;
  const accountId = await addAccount(buyer);
  const products = [
    await addProduct({ pvp: 33_337, taxRate: 10.5, stock: 25 }),
    await addProduct({ pvp: 199_999, taxRate: 21, stock: 12 }),
  ];
  const one = <Item>(items: Item[], pick: number) => items[pick % items.length];
  const receiptNumbers: string[] = [];
  const steps = {
    order: (pick: number) => orderLines(buyer, { [one(products, pick)!]: 1 + (pick % 9) }),
    cutoff: () => operator.call(runCutoff),
    async giveBack(pick: number) {
      const goods = one((await buyer.call(searchGoods)).rowList, pick);
      return (
        goods &&
        buyer.call(createReturn, {
          type: 'missing',
          lines: [{ ...goods, quantity: 1 + (pick % 4) }].map(
            ({ idProduct, invoiceNumber, quantity }) => ({ idProduct, invoiceNumber, quantity }),
          ),
        })
      );
    },
    async decide(pick: number) {
      const { orderNumber } =
        one((await buyer.call(searchReturns, { status: 'pending' })).rowList, pick) ?? {};
      const decision = {
        orderNumber,
        note: 'Revisado.',
        lines: pick % 3 ? [] : [{ position: 1, units: 1 }],
      };
      return orderNumber && operator.call(pick % 5 ? approveReturn : rejectReturn, decision);
    },
    async debin(pick: number) {
      const document = one((await buyer.call(getPayable)).documents, pick);
      return buyer.call(createDebin, {
        accountId,
        ...(pick % 2 && document ? { documentIds: [document.id] } : { amount: pick / 100 }),
      });
    },
    async bank(pick: number) {
      const debin = one(
        await db.select().from(debins).where(eq(debins.kunnr, kunnr)).orderBy(debins.id),
        pick,
      );
      if (debin)
        await answerInSandbox(gateway, debin.reference, pick % 4 ? 'credited' : 'rejected');
      await pollBank.run(gateway);
    },
    async cash(pick: number) {
      const receiptNumber = one(receiptNumbers, pick);
      if (receiptNumber && pick % 2)
        return operator.call(reversePayment, { receiptNumber, reason: 'Error.' });
      const payment = {
        kunnr,
        amount: pick / 100,
        method: 'cash',
        reference: String(pick),
        onAccount: true,
      };
      return receiptNumbers.push((await operator.call(recordPayment, payment)).documentNumber);
    },
  };
  return { buyer, products, steps };
}

test('through any orders, cut-offs, returns and payments, every screen shows the ledger', async () => {
  const name = fc.constantFrom(
    ...(['order', 'order', 'cutoff', 'giveBack', 'decide', 'debin', 'bank', 'cash'] as const),
  );
  const together = fc.array(fc.tuple(name, fc.integer({ min: 1, max: 150_000 })), {
    minLength: 1,
    maxLength: 3,
  });
  const kinds = new Set<string>();
  const property = fc.asyncProperty(
    fc.array(together, { minLength: 20, maxLength: 20 }),
    async (rounds) => {
      const { buyer, products, steps } = await openLoop();
      const isOwn = eq(ledgerEntries.kunnr, buyer.kunnr);
      for (const round of rounds) {
        for (const outcome of await Promise.allSettled(
          round.map(([step, pick]) => steps[step](pick)),
        )) {
          if (outcome.status === 'rejected') expect(outcome.reason.statusCode).toBeLessThan(500);
        }
        const [ledger] = await db
          .select({ total: sum(ledgerEntries.amount) })
          .from(ledgerEntries)
          .where(isOwn);
        const summary = await buyer.call(debt.getDebtSummary);
        const open = await buyer.call(debt.listOutstanding, { pageSetting });
        const add = (amounts: number[]) =>
          amounts.reduce((all, pesos) => all + toCentavos(pesos), 0);
        const shown = [
          [(await buyer.call(debt.getCreditLimit)).debt],
          [(await buyer.call(getPayable)).debt],
          [(await buyer.call(debt.listBalances)).rowList[0]?.closing ?? 0],
          [summary.debt],
          [summary.toExpire, summary.expired, -summary.inFavour],
          [...summary.rowList.map(({ amount }) => amount), -summary.inFavour],
          [open.total],
          open.rowList.map(({ balance }) => balance),
        ];
        expect(shown.map(add)).toEqual(shown.map(() => Number(ledger!.total)));
        expect(new Set(open.rowList.map(({ balance }) => Math.sign(balance))).size).toBeLessThan(2);
        for (const id of products) expect(await stockOf(id)).toBeGreaterThanOrEqual(0);
      }
      for (const { available } of (await buyer.call(searchGoods, { pageSetting })).rowList)
        expect(available).toBeGreaterThanOrEqual(0);
      for (const { kind } of await db.select().from(ledgerEntries).where(isOwn)) kinds.add(kind);
    },
  );
  await fc.assert(property, { numRuns: 6, endOnFailure: true });
  expect([...kinds]).toEqual(expect.arrayContaining(['invoice', 'creditNote', 'receipt']));
}, 120_000);
