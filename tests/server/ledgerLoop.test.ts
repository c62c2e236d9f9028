import fc from 'fast-check';
import { eq, sum } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { runCutoff } from '../../server/deliveries/contract';
import { ledgerEntries } from '../../server/ledger/tables';
import { answerInSandbox } from '../../server/payments/bank/sandboxBank';
import { recordPayment, reversePayment } from '../../server/payments/contract';
import { pollBank } from '../../server/payments/followDebins';
import { debins } from '../../server/payments/tables';
import { approveReturn, rejectReturn } from '../../server/returns/contract';
import * as debt from '../../src/core/contract/debt';
import { createDebin, getPayable } from '../../src/core/contract/payments';
import { createReturn, searchGoods, searchReturns } from '../../src/core/contract/returns';
import { toCentavos } from '../../src/core/rules/money';
import { openTestGateway } from '../support/gateway';
import { orderLines } from '../support/invoices';
import { addAccount } from '../support/money';

const app = await openTestGateway('empty');
const { db, gateway, operator, addBuyer, addProduct, stockOf } = app;
// The sandbox bank, without the demo's data.
gateway.config.demo = true;

const pageSetting = { PageIndex: 1, PageSize: 2000 };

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
  await fc.assert(property, { numRuns: 4, endOnFailure: true });
  expect([...kinds]).toEqual(expect.arrayContaining(['invoice', 'creditNote', 'receipt']));
}, 120_000);
