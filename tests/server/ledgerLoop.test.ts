import { eq, sum } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { invoices } from '../../server/invoices/tables';
import { creditHolds, ledgerEntries } from '../../server/ledger/tables';
import { readOrders, unitsSent } from '../../server/orders/OrderState';
import { orders } from '../../server/orders/tables';
import { sumOf } from '../../server/platform/sums';
import * as debt from '../../src/core/contract/debt';
import { setBilling } from '../../src/core/contract/operator/billing';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { getAuditTrail } from '../../src/core/contract/operator/operations';
import {
  closeAsUnsent,
  listOrders,
  setOrderChanges,
} from '../../src/core/contract/operator/orders';
import { getPayable } from '../../src/core/contract/payments';
import { searchGoods, searchReturns } from '../../src/core/contract/returns';
import { toCentavos } from '../../src/core/rules/money';
import { openTestGateway } from '../support/gateway';
import { openLoop } from '../support/ledgerLoop';
import { debtOf } from '../support/money';

const app = await openTestGateway('empty');
const { db, gateway, operator, stockOf } = app;
// The sandbox bank, without the demo's data.
gateway.config.demo = true;
await operator.call(setOrderChanges, { allowed: true });

const pageSetting = { PageIndex: 1, PageSize: 2000 };

type Loop = Awaited<ReturnType<typeof openLoop>>;

async function expectEveryScreenToShowTheLedger({ buyer }: Loop) {
  const isOwn = eq(ledgerEntries.kunnr, buyer.kunnr);
  const [ledger] = await db
    .select({ total: sum(ledgerEntries.amount) })
    .from(ledgerEntries)
    .where(isOwn);
  const summary = await buyer.call(debt.getDebtSummary);
  const open = await buyer.call(debt.listOutstanding, { pageSetting });
  const add = (amounts: number[]) => amounts.reduce((all, pesos) => all + toCentavos(pesos), 0);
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
}

/** No unit is sold twice, and an order holds credit only for what it may yet be billed. */
async function expectOrdersToAddUp({ buyer, stock }: Loop) {
  const states = await readOrders(db, eq(orders.kunnr, buyer.kunnr));
  const lines = states.flatMap((state) => state.lines);
  for (const [id, units] of Object.entries(stock)) {
    const sold = sumOf(lines, (line) => (String(line.productId) === id ? line.confirmed : 0));
    expect([sold <= units, await stockOf(id)]).toEqual([true, units - sold]);
  }
  for (const { confirmed, unsent, invoiced } of lines)
    expect(Math.min(unsent, confirmed - unsent - invoiced)).toBeGreaterThanOrEqual(0);
  const holds = await db
    .select()
    .from(creditHolds)
    .where(eq(creditHolds.kunnr, buyer.kunnr))
    .orderBy(creditHolds.orderId);
  const unbilled = states.filter(
    ({ order, lines }) => !order.isBilled && lines.some((line) => unitsSent(line) > line.invoiced),
  );
  expect(holds.map(({ orderId }) => orderId)).toEqual(unbilled.map(({ order }) => order.id));
}

/** Ends every order. After that no credit is held. */
async function expectNoHoldLeft({ buyer }: Loop) {
  await operator.call(runCutoff);
  for (const order of (
    await operator.call(listOrders, { status: 'uninvoiced', kunnr: buyer.kunnr })
  ).rowList)
    await operator.call(closeAsUnsent, order);
  expect(await db.$count(creditHolds, eq(creditHolds.kunnr, buyer.kunnr))).toBe(0);
  for (const { available } of (await buyer.call(searchGoods, { pageSetting })).rowList)
    expect(available).toBeGreaterThanOrEqual(0);
}

const IN_BOTH = [
  'order',
  'order',
  'order',
  'cutoff',
  'cutoff',
  'lower',
  'cancel',
  'lowerAsStaff',
  'ship',
  'stock',
  'giveBack',
  'decide',
  'debin',
  'bank',
];

/** Rounds of steps that run at once. */
function roundsOf(names: string[], length: number) {
  const together = fc.array(
    fc.tuple(fc.constantFrom(...names), fc.integer({ min: 1, max: 150_000 })),
    { minLength: 1, maxLength: 3 },
  );
  return fc.array(together, { minLength: length, maxLength: length });
}

async function play(loop: Loop, round: [string, number][]) {
  for (const outcome of await Promise.allSettled(
    round.map(([step, pick]) => loop.steps[step](pick)),
  )) {
    if (outcome.status === 'rejected')
      expect(outcome.reason.statusCode, outcome.reason.message).toBeLessThan(500);
  }
  await expectEveryScreenToShowTheLedger(loop);
  await expectOrdersToAddUp(loop);
}

const RUNS = { numRuns: Number(process.env.LOOP_RUNS ?? 3), endOnFailure: true };
const eventsOf = async (type: string) => (await operator.call(getAuditTrail, { type })).totalRows;

test('while Botica bills, a pharmacy is billed for what was sent, and every screen shows the ledger', async () => {
  await operator.call(setBilling, { mode: 'self' });
  const property = fc.asyncProperty(roundsOf([...IN_BOTH, 'cash'], 30), async (rounds) => {
    const loop = await openLoop(app);
    for (const round of rounds) await play(loop, round);
    await expectNoHoldLeft(loop);
    const { kunnr } = loop.buyer;
    const documents = await db.select().from(invoices).where(eq(invoices.kunnr, kunnr));
    const billed = sumOf(documents, ({ type, totalUnits }) =>
      type === 'invoice' ? totalUnits : -totalUnits,
    );
    const sent = sumOf(
      (await readOrders(db, eq(orders.kunnr, kunnr))).flatMap(({ lines }) => lines),
      unitsSent,
    );
    // Units that the pharmacy claimed first were credited by its return instead.
    const claimed = sumOf(
      (await loop.buyer.call(searchReturns, { pageSetting })).rowList,
      ({ totalUnits }) => totalUnits,
    );
    expect([billed >= sent, billed - sent <= claimed]).toEqual([true, true]);
  });
  await fc.assert(property, RUNS);
  for (const type of [
    'order.changed',
    'order.cancelled',
    'order.short',
    'invoice.issued',
    'payment.received',
  ])
    expect(await eventsOf(type), type).toBeGreaterThan(0);
}, 600_000);

test("while the ERP bills, the debt comes to the ERP's to the centavo, whatever the order of its documents", async () => {
  await operator.call(setBilling, { mode: 'erp' });
  const names = [
    ...IN_BOTH,
    'invoice',
    'invoice',
    'invoice',
    'note',
    'collect',
    'creditReturns',
    'acknowledge',
    'post',
    'post',
    'post',
  ];
  const property = fc.asyncProperty(roundsOf(names, 40), fc.nat(99), async (rounds, pick) => {
    const loop = await openLoop(app);
    const { erp, steps } = loop;
    for (const [at, round] of rounds.entries()) {
      await play(loop, round);
      if ((at + pick) % 9 > 0) continue;
      // The night's statement, while documents are still on their way.
      await loop.nextDay();
      await erp.state();
      expect((await erp.state(true)).differences).toEqual([]);
      await loop.nextDay();
    }
    await steps.creditReturns();
    await steps.acknowledge();
    await erp.emptyOutbox(pick);
    await expectNoHoldLeft(loop);
    expect(toCentavos(await debtOf(loop.buyer))).toBe(erp.debt());
    await erp.state();
    expect(toCentavos(await debtOf(loop.buyer))).toBe(erp.debt());
    await expectEveryScreenToShowTheLedger(loop);
  });
  await fc.assert(property, RUNS);
  expect(await eventsOf('debt.adjusted')).toBeGreaterThan(0);
}, 600_000);
