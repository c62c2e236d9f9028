import { expect, test } from 'vitest';
import { addDays, dayAt, lastOfMonth } from '../../server/platform/time';
import { getApprovalNeed } from '../../src/core/contract/approvalNeed';
import { listLimits, setLimits } from '../../src/core/contract/approvals';
import { importFile } from '../../src/core/contract/operator/imports';
import { setOrderChanges } from '../../src/core/contract/operator/orders';
import { changeOrder, getOrder } from '../../src/core/contract/orderChanges';
import { sendOrder } from '../../src/core/contract/orders';
import { inviteUser } from '../../src/core/contract/users';
import { openTestGateway } from '../support/gateway';
import { madeUpBarcode } from '../support/orderFiles';

import { approve, fill, openChain, order } from '../support/approvals';

const market = await openTestGateway();
const { operator, addProduct } = market;

test('a month counts every branch and two orders at once, and starts again in Buenos Aires', async () => {
  const { owner, buyer, branch } = await openChain(market, { monthLimit: 10_000 });
  const [one, other] = [await addProduct(), await addProduct()];
  await fill(buyer, { [one]: 6 });
  await fill(buyer, { [other]: 6 }, branch);
  const both = await Promise.all(
    [undefined, branch].map((kunnr) => buyer.call(sendOrder, { kunnr, acceptsApproval: true })),
  );
  expect(both.map(({ total }) => total).sort()).toEqual([0, 6000]);
  expect((await order(buyer, { [one]: 4 })).approval).toBeUndefined();
  expect((await order(buyer, { [one]: 1 })).approval?.reason).toBe(
    'Supera el límite de $10.000,00 por mes, del que ya se usaron $10.000,00.',
  );
  await approve(owner, both.find(({ approval }) => approval)!.orderNumber);
  const { rowList } = await owner.call(listLimits);
  expect(rowList.find(({ id }) => id === buyer.id)).toMatchObject({
    monthLimit: 10_000,
    spentInMonth: 16_000,
  });

  const nextMonth = addDays(lastOfMonth(dayAt(new Date())), 1);
  for (const [moment, isFree] of [
    ['02:59', false],
    ['03:00', true],
  ] as const) {
    market.setClock(`${nextMonth}T${moment}:00Z`);
    const { cause } = await (
      await market.signIn(buyer.username)
    ).call(getApprovalNeed, { centavos: 1 });
    expect(cause === null).toBe(isFree);
  }
});

test('lowering an order out of an offer cannot take it past the limit', async () => {
  const { buyer } = await openChain(market, { orderLimit: 5000 });
  await operator.call(setOrderChanges, { allowed: true });
  const gtin = madeUpBarcode(871);
  const idProduct = await addProduct({ gtin: gtin.padStart(14, '0') });
  await operator.call(
    importFile,
    { kind: 'offers' },
    { file: `EAN;Mínimo;Descuento\n${gtin};10;50` },
  );
  const { orderNumber, total } = await order(buyer, { [idProduct]: 10 });
  expect(total).toBe(5000);
  await expect(
    buyer.call(changeOrder, { orderNumber, lines: [{ idProduct, quantity: 9 }] }),
  ).rejects.toMatchObject({ code: 'needs_approval' });
  expect((await buyer.call(getOrder, { orderNumber })).total).toBe(5000);
});

test('an owner with a limit cannot lift it or invite someone without one', async () => {
  const { owner, buyer } = await openChain(market, {});
  const partner = await market.addColleague(owner.kunnr, 'Titular');
  const none = { orderLimit: null, monthLimit: null };
  await expect(partner.call(setLimits, { ...none, id: partner.id })).rejects.toMatchObject({
    statusCode: 403,
  });
  const { version } = (await owner.call(listLimits)).rowList.find(({ id }) => id === partner.id)!;
  for (let times = 0; times < 2; times++)
    await owner.call(setLimits, { ...none, id: partner.id, orderLimit: 10, version });
  await expect(
    owner.call(setLimits, { ...none, id: partner.id, orderLimit: 20, version }),
  ).rejects.toMatchObject({ code: 'stale_version' });
  const limited = await market.signIn(partner.username);
  await expect(limited.call(setLimits, { ...none, id: buyer.id })).rejects.toMatchObject({
    statusCode: 403,
  });
  await expect(limited.call(inviteUser)).rejects.toMatchObject({ statusCode: 403 });
  expect((await order(limited, { [await addProduct()]: 1 })).approval?.state).toBe('awaiting');
});
