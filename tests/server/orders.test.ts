import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { creditHolds } from '../../server/ledger/tables';
import { events } from '../../server/platform/tables';
import { getCustomerStatus } from '../../src/core/contract/account';
import { getCart, setCartLine } from '../../src/core/contract/cart';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { findOrderByKey, sendOrder } from '../../src/core/contract/orders';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';

const { db, addBuyer, addProduct, changeProduct, stockOf, signIn, setClock } =
  await openTestGateway();

const put = (buyer: Client, idProduct: string, quantity: number) =>
  buyer.call(setCartLine, { idProduct, quantity });

const confirm = (buyer: Client, key?: string, input = {}) =>
  buyer.call(sendOrder, input, { headers: key ? { 'idempotency-key': key } : {} });

test('an order takes stock, holds credit, writes its event and empties the cart', async () => {
  const buyer = await addBuyer({ discountPercentage: 10 });
  const id = await addProduct({ taxRate: 21 });
  await put(buyer, id, 3);
  const order = await confirm(buyer, 'key', { pickUpInStore: true });
  expect(order).toMatchObject({ pickUpInStore: true, total: 3267 });
  expect(order.lines).toMatchObject([{ idProduct: id, ordered: 3, confirmed: 3, unitPrice: 900 }]);
  expect(await stockOf(id)).toBe(97);
  const holds = await db.select().from(creditHolds).where(eq(creditHolds.kunnr, buyer.kunnr));
  expect(holds).toMatchObject([{ amount: 326_700 }]);
  const published = await db.select().from(events).where(eq(events.kunnr, buyer.kunnr));
  expect(published.filter(({ type }) => type === 'order.placed')).toHaveLength(1);
  expect((await buyer.call(getCart)).productList.totalRows).toBe(0);
  expect((await buyer.call(searchOrders)).rowList).toMatchObject([
    { orderNumber: order.orderNumber },
  ]);
});

test('twenty confirmations with one key all get the one order', async () => {
  const buyer = await addBuyer();
  const id = await addProduct();
  const { version } = await put(buyer, id, 3);
  const twenty = Array.from({ length: 20 }, () => confirm(buyer, 'same', { cartVersion: version }));
  const orders = await Promise.all(twenty);
  expect(new Set(orders.map((order) => JSON.stringify(order))).size).toBe(1);
  expect(await stockOf(id)).toBe(97);
  expect((await buyer.call(findOrderByKey, { key: 'same' })).order).toEqual(orders[0]);
});

test('twenty confirmations with their own keys, or none, make one order', async () => {
  const buyer = await addBuyer();
  const id = await addProduct();
  await put(buyer, id, 3);
  const twenty = Array.from({ length: 20 }, (_, n) =>
    confirm(buyer, n % 2 ? `key-${n}` : undefined),
  );
  const outcomes = await Promise.allSettled(twenty);
  const refusals = outcomes.flatMap((outcome) =>
    'reason' in outcome ? outcome.reason.statusCode : [],
  );
  expect(refusals).toEqual(Array(19).fill(409));
  expect((await buyer.call(searchOrders)).totalRows).toBe(1);
  expect(await stockOf(id)).toBe(97);
});

test('two pharmacies racing for the last unit get one unit between them', async () => {
  const id = await addProduct({ stock: 1 });
  const buyers = [await addBuyer(), await addBuyer()];
  for (const buyer of buyers) await put(buyer, id, 1);
  const orders = await Promise.all(buyers.map((buyer) => confirm(buyer, 'same')));
  const lines = orders.map((order) => [order.lines[0]?.confirmed, order.lines[0]?.reason]);
  expect(lines.sort()).toEqual([
    [0, 'stock'],
    [1, null],
  ]);
  expect(await stockOf(id)).toBe(0);
});

test('carts that share products in opposite orders do not deadlock', async () => {
  const ids = [];
  for (let count = 0; count < 12; count++) ids.push(await addProduct());
  const buyers = [await addBuyer(), await addBuyer(), await addBuyer(), await addBuyer()];
  for (const buyer of buyers) for (const id of ids.reverse()) await put(buyer, id, 2);
  await Promise.all(buyers.map((buyer) => confirm(buyer)));
  expect(await Promise.all(ids.map(stockOf))).toEqual(Array(12).fill(92));
});

test('a changed quantity or price is refused, and the key then serves for the reviewed cart', async () => {
  const buyer = await addBuyer();
  const id = await addProduct();
  const seen = await put(buyer, id, 3);
  await put(buyer, id, 4);
  const stale = { statusCode: 409, code: 'cart_changed' };
  await expect(confirm(buyer, 'key', { cartVersion: seen.version })).rejects.toMatchObject(stale);
  const { version } = await buyer.call(getCart);
  await changeProduct(id, { pvp: 100_001 });
  await expect(confirm(buyer, 'key', { cartVersion: version })).rejects.toMatchObject(stale);
  expect(await stockOf(id)).toBe(100);
  const order = await confirm(buyer, 'key', { cartVersion: (await buyer.call(getCart)).version });
  expect(order.total).toBe(4000.04);
});

test('a short line gets whole packs at the price of what was ordered', async () => {
  const buyer = await addBuyer();
  const offerTiers = [{ minimum: 12, discountPercentage: 20 }];
  await put(buyer, await addProduct({ stock: 10, packSize: 6, offerTiers }), 12);
  const { lines } = await confirm(buyer);
  expect(lines).toMatchObject([{ ordered: 12, confirmed: 6, reason: 'stock', total: 4800 }]);
});

test('a reminder stays in the cart, even once stock is back', async () => {
  const buyer = await addBuyer();
  const [absent, present] = [await addProduct({ stock: 0 }), await addProduct({ stock: null })];
  await put(buyer, absent, 2);
  await put(buyer, present, 5000);
  await changeProduct(absent, { stock: 50 });
  expect((await confirm(buyer)).lines).toMatchObject([{ idProduct: present, confirmed: 5000 }]);
  expect((await buyer.call(getCart)).reminders).toMatchObject([{ id: absent, noStock: false }]);
});

test('a monthly cap counts earlier orders, by the month in Buenos Aires', async () => {
  setClock('2027-04-01T02:00:00Z');
  const buyer = await addBuyer();
  const id = await addProduct({ monthlyCap: 10 });
  await put(buyer, id, 7);
  await confirm(buyer);
  expect((await put(buyer, id, 7)).edited).toMatchObject({ cartUnits: 3, unitsConsumed: 7 });
  setClock('2027-04-01T03:00:01Z');
  expect((await put(await signIn(buyer.username), id, 7)).edited.cartUnits).toBe(7);
});

test('an order beyond the free credit is refused whole', async () => {
  const buyer = await addBuyer({ creditLimit: 500_000 });
  const id = await addProduct();
  await put(buyer, id, 5);
  await confirm(buyer);
  expect((await buyer.call(getCustomerStatus)).estadoID).toBe('');
  await put(buyer, id, 1);
  await expect(confirm(buyer)).rejects.toMatchObject({
    code: 'not_enough_credit',
    message: expect.stringContaining('($1.000,00) supera tu crédito disponible ($0,00)'),
  });
  expect(await stockOf(id)).toBe(95);
  expect((await buyer.call(getCart)).shoppingCartSummary.totalUnits).toBe(1);
});

test.each([
  ['excedida', 'credit_exceeded'],
  ['inhabilitada', 'account_disabled'],
  ['representante', 'representative'],
])('%s can fill a cart but not order it', async (username, code) => {
  const buyer = await signIn(username);
  await put(buyer, await addProduct(), 1);
  await expect(confirm(buyer)).rejects.toMatchObject({ statusCode: 403, code });
});
