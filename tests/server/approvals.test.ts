import { and, eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { nextCutoffs } from '../../server/accounts/cutoffs';
import { users } from '../../server/accounts/tables';
import { remindApprovers } from '../../server/approvals/remindApprovers';
import { eventConsumer } from '../../server/domains';
import { approvals } from '../../server/orders/tables';
import { events } from '../../server/platform/tables';
import { getApprovalNeed } from '../../src/core/contract/approvalNeed';
import {
  approveOrder,
  listApprovals,
  rejectOrder,
  reviewApproval,
  setLimits,
  withdrawOrder,
} from '../../src/core/contract/approvals';
import { getCart } from '../../src/core/contract/cart';
import { getNotifications } from '../../src/core/contract/notifications';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { exportChanges, exportOrders } from '../../src/core/contract/operator/erp';
import { showOrder } from '../../src/core/contract/operator/orders';
import { cancelOrder, getOrder } from '../../src/core/contract/orderChanges';
import { getOrderDetail } from '../../src/core/contract/orderHistory';
import { findOrderByKey, sendOrder } from '../../src/core/contract/orders';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';

import { approve, fill, openChain, order } from '../support/approvals';
const market = await openTestGateway();
const { db, operator, addProduct, stockOf } = market;

/** How often each export gives an order, from its start. */
async function timesExported(orderNumber: string) {
  const { orders } = await operator.call(exportOrders, { take: 500 });
  const { changes } = await operator.call(exportChanges, { take: 500 });
  return [orders, changes].map(
    (all) => all.filter((one) => one.orderNumber === orderNumber).length,
  );
}

async function subjectsOf(user: Client) {
  await eventConsumer.run(market.gateway);
  const { result } = await user.call(getNotifications, { page: 0, size: 20 });
  return result.map(({ subject }) => subject).join('\n');
}

test('a large order waits with no stock, and reaches the ERP once, trimmed and at the price that the owner saw', async () => {
  const { owner, buyer } = await openChain(market, { orderLimit: 5000 });
  const [kept, lowered, removed] = [
    await addProduct(),
    await addProduct({ packSize: 2 }),
    await addProduct(),
  ];
  expect(await buyer.call(getApprovalNeed, { centavos: 500_000 })).toEqual({ cause: null });
  expect((await buyer.call(getApprovalNeed, { centavos: 500_001 })).cause).toBe(
    'Supera el límite de $5.000,00 por pedido.',
  );
  await fill(buyer, { [kept]: 2, [lowered]: 10, [removed]: 3 });
  await expect(buyer.call(sendOrder)).rejects.toMatchObject({
    statusCode: 409,
    code: 'needs_approval',
  });

  const headers = { 'Idempotency-Key': 'large' };
  const send = () =>
    buyer.call(
      sendOrder,
      { acceptsApproval: true, note: 'Urgente', vales: [{ idProduct: kept, number: 'V1' }] },
      { headers },
    );
  const waiting = await send();
  const { orderNumber } = waiting;
  expect(waiting).toMatchObject({ total: 0, approval: { state: 'awaiting', amount: 15_000 } });
  expect(await send()).toEqual(waiting);
  expect((await buyer.call(getCart)).productList.rowList).toEqual([]);
  await operator.call(runCutoff);
  expect(await stockOf(lowered)).toBe(100);
  expect(await timesExported(orderNumber)).toEqual([0, 0]);
  await expect(operator.call(showOrder, { orderNumber })).rejects.toMatchObject({
    statusCode: 404,
  });
  expect(await buyer.call(getOrderDetail, { orderNumber })).toMatchObject({
    state: 'awaiting',
    status: 'unfilled',
    shortLines: 0,
  });
  expect(await subjectsOf(owner)).toContain(`${orderNumber} espera tu aprobación`);
  expect(await subjectsOf(buyer)).not.toContain('espera tu aprobación');

  // A later order is exported first, and the cursor must not pass the waiting one by.
  await order(buyer, { [kept]: 1 });
  const { cursor } = await operator.call(exportOrders, { take: 500 });
  for (const quantity of [3, 12]) {
    const trimmed = owner.call(reviewApproval, {
      orderNumber,
      lines: [{ idProduct: lowered, quantity }],
    });
    await expect(trimmed).rejects.toMatchObject({ code: 'bad_quantity' });
  }
  const lines = [
    { idProduct: lowered, quantity: 4 },
    { idProduct: removed, quantity: 0 },
  ];
  const seen = (await owner.call(reviewApproval, { orderNumber, lines })).now!;
  expect(seen.total).toBe(6000);
  await market.changeProduct(kept, { pvp: 150_000 });
  await expect(
    owner.call(approveOrder, { orderNumber, lines, version: seen.version }),
  ).rejects.toMatchObject({ code: 'stale_version' });

  const { version } = (await owner.call(reviewApproval, { orderNumber, lines })).now!;
  const results = await Promise.all(
    [1, 2, 3].map(() => owner.call(approveOrder, { orderNumber, lines, version })),
  );
  expect(results.map(({ total }) => total)).toEqual([7000, 7000, 7000]);
  expect([await stockOf(kept), await stockOf(lowered), await stockOf(removed)]).toEqual([
    97, 96, 100,
  ]);
  expect((await operator.call(exportOrders, { after: cursor })).orders).toMatchObject([
    {
      orderNumber,
      total: 7000,
      note: 'Urgente',
      lines: [
        { confirmed: 2, valeNumber: 'V1' },
        { ordered: 4, confirmed: 4 },
      ],
    },
  ]);
  expect(await timesExported(orderNumber)).toEqual([1, 1]);
  expect((await buyer.call(findOrderByKey, { key: 'large' })).order).toEqual(results[0]);
  expect(await buyer.call(reviewApproval, { orderNumber })).toMatchObject({
    state: 'approved',
    trimmed: [
      { asked: 10, left: 4 },
      { asked: 3, left: 0 },
    ],
  });
  for (const late of [
    owner.call(rejectOrder, { orderNumber, reason: 'Tarde' }),
    buyer.call(withdrawOrder, { orderNumber }),
  ].map((call) => call.catch(({ code }) => code)))
    expect(await late).toBe('already_decided');
  await operator.call(runCutoff);
  expect((await buyer.call(getOrderDetail, { orderNumber })).invoiceNumbers).toHaveLength(1);
});

test('a rejected or withdrawn order never reaches the ERP, and credit is checked on approving', async () => {
  const owner = await market.addBuyer({ creditLimit: 300_000 });
  const buyer = await market.addColleague(owner.kunnr, 'Comprador');
  await owner.call(setLimits, { id: buyer.id, orderLimit: 0, monthLimit: null });
  const idProduct = await addProduct();
  const { orderNumber } = await order(buyer, { [idProduct]: 5 });
  expect((await owner.call(reviewApproval, { orderNumber })).now!.refusal).toContain(
    'supera tu crédito',
  );
  await expect(approve(owner, orderNumber)).rejects.toMatchObject({ code: 'not_enough_credit' });
  await expect(approve(owner, orderNumber, [{ idProduct, quantity: 0 }])).rejects.toMatchObject({
    code: 'nothing_left',
  });
  await expect(owner.call(rejectOrder, { orderNumber, reason: ' ' })).rejects.toMatchObject({
    code: 'invalid_reason',
  });
  await expect(owner.call(cancelOrder, { orderNumber })).rejects.toMatchObject({
    code: 'awaiting_approval',
  });
  for (let times = 0; times < 2; times++)
    await owner.call(rejectOrder, { orderNumber, reason: 'Hay en depósito' });
  expect((await buyer.call(getOrder, { orderNumber })).approval).toMatchObject({
    state: 'rejected',
    reason: 'Hay en depósito',
  });
  expect(await subjectsOf(buyer)).toContain(`Se rechazó el pedido N.º ${orderNumber}`);

  const second = await order(buyer, { [idProduct]: 1 });
  for (let times = 0; times < 2; times++) await buyer.call(withdrawOrder, second);
  await expect(
    owner.call(approveOrder, { ...second, lines: [], version: 'any' }),
  ).rejects.toMatchObject({ code: 'already_decided' });
  expect((await buyer.call(listApprovals)).rowList.map(({ state }) => state)).toEqual([
    'withdrawn',
    'rejected',
  ]);
  expect([
    ...(await timesExported(orderNumber)),
    ...(await timesExported(second.orderNumber)),
  ]).toEqual([0, 0, 0, 0]);
  expect(await stockOf(idProduct)).toBe(100);
});

test("an order is never decided by its maker, a buyer, a branch's owner for the head office, or a stranger", async () => {
  const { owner, buyer, branch } = await openChain(market, { orderLimit: 0 });
  const { orderNumber } = await order(buyer, { [await addProduct()]: 1 });
  const { version } = (await owner.call(reviewApproval, { orderNumber })).now!;
  const tryAs = (user: Client) =>
    user.call(approveOrder, { orderNumber, version }).catch(({ statusCode }) => statusCode);
  const outsiders = [await market.signIn(branch), await market.addBuyer()];
  expect(await Promise.all([buyer, ...outsiders].map(tryAs))).toEqual([403, 404, 404]);
  for (const outsider of outsiders) {
    expect((await outsider.call(listApprovals)).totalRows).toBe(0);
    await expect(
      outsider.call(setLimits, { id: buyer.id, orderLimit: null, monthLimit: null }),
    ).rejects.toMatchObject({ statusCode: 404 });
  }
  await db.update(users).set({ role: 'Titular', orderLimit: null }).where(eq(users.id, buyer.id));
  await expect(buyer.call(approveOrder, { orderNumber, version })).rejects.toMatchObject({
    code: 'not_approver',
  });
});

test('owners are reminded once, half an hour before the cut-off', async () => {
  const { owner, buyer } = await openChain(market, { orderLimit: 0 });
  const { orderNumber } = await order(buyer, { [await addProduct()]: 1 });
  const [{ remindAt }] = await db
    .select()
    .from(approvals)
    .where(eq(approvals.orderId, Number(orderNumber)));
  const reminders = () =>
    db.$count(events, and(eq(events.type, 'approval.due'), eq(events.kunnr, owner.kunnr)));
  for (const [minutes, sent] of [
    [-1, 0],
    [1, 1],
    [2, 1],
  ]) {
    market.setClock(new Date(Number(remindAt) + minutes * 60_000).toISOString());
    await remindApprovers.run(market.gateway);
    expect(await reminders()).toBe(sent);
  }
  const [cutoff] = await nextCutoffs(db, 'CABA', remindAt);
  expect(Number(cutoff.at) - Number(remindAt)).toBe(30 * 60_000);
  expect(await subjectsOf(await market.signIn(owner.kunnr))).toContain(
    `${orderNumber} sigue sin aprobar`,
  );
});
