/** Edits and scans that arrive twice, late, or after their cart was ordered. */
import { expect, test } from 'vitest';
import { forgetOldCartChanges } from '../../server/cart/forgetOldChanges';
import { cartEdits, cartScans } from '../../server/cart/tables';
import { emptyCart, getCart, setCartLine } from '../../src/core/contract/cart';
import { revokeToken } from '../../src/core/contract/identity';
import { orderOffer } from '../../src/core/contract/offers';
import { findNextOrder, sendOrder } from '../../src/core/contract/orders';
import { countScan, undoScan } from '../../src/core/contract/scans';
import { searchProducts } from '../../src/core/contract/search';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';

const { db, gateway, http, anonymous, addBuyer, addProduct, advance, changeProduct, signIn } =
  await openTestGateway('empty');

const put = (buyer: Client, idProduct: string, quantity: number, more = {}) =>
  buyer.call(setCartLine, { idProduct, quantity, ...more });

const unitsOf = async (buyer: Client) => (await buyer.call(getCart)).shoppingCartSummary.totalUnits;

async function scan(buyer: Client, code: string, times = 1, serial?: string) {
  const keys = Array.from({ length: times }, () => crypto.randomUUID());
  for (const key of keys) await buyer.call(countScan, { key, code, serial });
  return keys;
}

test('an edit of a cart that has since been ordered is refused, and its order can be found', async () => {
  const [buyer, id] = [await addBuyer(), await addProduct()];
  await put(buyer, id, 10, { afterOrder: 0 });
  const { orderNumber } = await buyer.call(sendOrder);
  await expect(put(buyer, id, 12, { afterOrder: 0 })).rejects.toMatchObject({
    statusCode: 409,
    code: 'cart_ordered',
  });
  expect(await buyer.call(getCart)).toMatchObject({
    lastOrder: { orderNumber },
    productList: { totalRows: 0 },
  });
  expect((await buyer.call(findNextOrder, { afterOrder: 0 })).order).toMatchObject({
    orderNumber,
    lines: [{ ordered: 10 }],
  });
  expect((await (await addBuyer()).call(findNextOrder, { afterOrder: 0 })).order).toBeNull();
  expect((await put(buyer, id, 2, { afterOrder: Number(orderNumber) })).edited.cartUnits).toBe(2);
});

test('a version serves for one order, even if the same lines are entered again', async () => {
  const [buyer, id] = [await addBuyer(), await addProduct()];
  const { version: cartVersion } = await put(buyer, id, 10);
  await buyer.call(sendOrder, { cartVersion });
  await put(buyer, id, 10);
  await expect(buyer.call(sendOrder, { cartVersion })).rejects.toMatchObject({
    code: 'cart_changed',
  });
});

test("a repeated or overtaken edit changes nothing, and a colleague's clock does not matter", async () => {
  const [buyer, id] = [await addBuyer(), await addProduct()];
  await put(buyer, id, 8, { stamp: 2000, afterOrder: 0 });
  expect(await put(buyer, id, 5, { stamp: 1999 })).toMatchObject({
    repeated: true,
    edited: { cartUnits: 8 },
  });
  await put(await signIn(buyer.username), id, 3, { stamp: 1 });
  await put(buyer, id, 8, { stamp: 2000 });
  expect(await unitsOf(buyer)).toBe(3);
  await buyer.call(sendOrder);
  expect(await put(buyer, id, 8, { stamp: 2000, afterOrder: 0 })).toMatchObject({
    repeated: true,
    edited: { cartUnits: 0 },
  });
});

test('a short line is billed for what there is, and a change in that is reviewed again', async () => {
  const [buyer, id] = [await addBuyer(), await addProduct({ stock: 2 })];
  const cart = await put(buyer, id, 5);
  expect(cart.edited).toMatchObject({ cartUnits: 5, shortage: { units: 2, reason: 'stock' } });
  expect(cart.shoppingCartSummary.total).toBe(2000);
  await changeProduct(id, { stock: 4 });
  await expect(buyer.call(sendOrder, { cartVersion: cart.version })).rejects.toMatchObject({
    code: 'cart_changed',
  });
  const { version, shoppingCartSummary } = await buyer.call(getCart);
  expect((await buyer.call(sendOrder, { cartVersion: version })).total).toBe(
    shoppingCartSummary.total,
  );
});

test('no reply says how much stock there is beyond that', async () => {
  const [buyer, id] = [await addBuyer(), await addProduct({ stock: 73_737 })];
  await put(buyer, id, 5);
  for (const { method, path } of [getCart, searchProducts]) {
    const reply = await http.inject({
      method,
      url: `/${path}?searchText=${id}`,
      headers: { authorization: `Bearer ${buyer.token}` },
    });
    expect(reply.body).toContain(id);
    expect(reply.body).not.toContain('73737');
  }
});

test('a line that ran out becomes a reminder, and stays one until it is asked for', async () => {
  const [buyer, id] = [await addBuyer(), await addProduct()];
  const { version } = await put(buyer, id, 5);
  await changeProduct(id, { stock: 0 });
  await expect(buyer.call(sendOrder, { cartVersion: version })).rejects.toMatchObject({
    code: 'cart_changed',
  });
  expect(await buyer.call(getCart)).toMatchObject({
    reminders: [{ id, cartUnits: 5 }],
    shoppingCartSummary: { total: 0 },
  });
  await changeProduct(id, { stock: 50 });
  expect((await put(buyer, id, 4, { asReminder: true })).reminders).toMatchObject([
    { cartUnits: 4 },
  ]);
  expect((await put(buyer, id, 4)).shoppingCartSummary.totalUnits).toBe(4);
});

test('of two reviewed carts that race for the last unit, the loser makes no order', async () => {
  const id = await addProduct({ stock: 1 });
  const buyers = [await addBuyer(), await addBuyer()];
  const carts = await Promise.all(buyers.map((buyer) => put(buyer, id, 1)));
  const outcomes = await Promise.allSettled(
    buyers.map((buyer, index) => buyer.call(sendOrder, { cartVersion: carts[index]!.version })),
  );
  expect(
    outcomes.map((one) => ('value' in one ? one.value.total : one.reason.statusCode)).sort(),
  ).toEqual([1000, 409]);
});

test('a reviewed cart of which nothing may be sold makes no order', async () => {
  const [buyer, id] = [await addBuyer(), await addProduct()];
  await put(buyer, id, 5);
  await changeProduct(id, { pvp: null });
  const { version, productList } = await buyer.call(getCart);
  expect(productList.rowList[0]!.shortage).toEqual({ units: 0, reason: 'notForSale' });
  await expect(buyer.call(sendOrder, { cartVersion: version })).rejects.toMatchObject({
    code: 'nothing_to_supply',
  });
});

test('an offer that the cap puts out of reach is not added at the full price', async () => {
  const id = await addProduct({
    monthlyCap: 4,
    offerTiers: [{ minimum: 6, discountPercentage: 30 }],
  });
  await expect((await addBuyer()).call(orderOffer, { id })).rejects.toMatchObject({
    code: 'at_limit',
  });
});

test.each([
  [{ packSize: 12 }, 12, 12],
  [{ packSize: 12 }, 13, 24],
  [{ minOrder: 5 }, 5, 5],
  [{ minOrder: 5 }, 6, 6],
])(
  'with %j, %i scans are %i units, and undoing them all leaves none',
  async (terms, scans, units) => {
    const [buyer, id] = [await addBuyer(), await addProduct(terms)];
    const keys = await scan(buyer, id, scans);
    expect(await unitsOf(buyer)).toBe(units);
    for (const key of [keys[0], ...keys]) await buyer.call(undoScan, { key });
    expect(await unitsOf(buyer)).toBe(0);
  },
);

test('colleagues count into one line, on from a typed quantity and up to its limit', async () => {
  const [buyer, id] = [await addBuyer(), await addProduct({ packSize: 6, maxSales: 20 })];
  await Promise.all([scan(buyer, id, 3), scan(await signIn(buyer.username), id, 3)]);
  expect(await unitsOf(buyer)).toBe(6);
  await put(buyer, id, 12);
  await scan(buyer, id, 6);
  await expect(scan(buyer, id)).rejects.toMatchObject({ code: 'at_limit' });
  expect(await unitsOf(buyer)).toBe(18);
});

test('a scan sent again counts once, even after its cart was ordered', async () => {
  const [buyer, code] = [await addBuyer(), await addProduct()];
  const [key] = await scan(buyer, code);
  expect(await buyer.call(countScan, { key, code })).toMatchObject({ repeated: true, wanted: 1 });
  await buyer.call(sendOrder);
  await buyer.call(countScan, { key, code });
  await put(buyer, code, 4);
  await expect(buyer.call(undoScan, { key })).rejects.toMatchObject({ code: 'line_gone' });
  await expect((await addBuyer()).call(undoScan, { key })).rejects.toMatchObject({
    statusCode: 404,
  });
  expect(await unitsOf(buyer)).toBe(4);
});

test('a serial counts once while its box is in the cart', async () => {
  const [buyer, id] = [await addBuyer(), await addProduct()];
  const [key] = await scan(buyer, id, 1, 'S1');
  await expect(scan(buyer, id, 1, 'S1')).rejects.toMatchObject({ code: 'same_serial' });
  await scan(buyer, await addProduct(), 1, 'S1');
  await scan(buyer, id, 1, 'S2');
  await buyer.call(undoScan, { key });
  await scan(buyer, id, 1, 'S1');
  expect(await unitsOf(buyer)).toBe(3);
  await buyer.call(emptyCart);
  await scan(buyer, id, 1, 'S1');
  expect(await unitsOf(buyer)).toBe(1);
});

test('a UPC-E that also passes for an EAN-8 finds its product', async () => {
  const id = await addProduct({ gtin: '00012345000065' });
  expect(
    (await (await addBuyer()).call(countScan, { key: 'k', code: '0000001234565' })).edited.id,
  ).toBe(id);
});

test('the records of changes are forgotten after thirty days', async () => {
  const [buyer, id] = [await addBuyer(), await addProduct()];
  await put(buyer, id, 1, { stamp: 1 });
  await scan(buyer, id);
  const kept = async () => Math.min(await db.$count(cartEdits), await db.$count(cartScans));
  advance(29 * 86_400_000);
  await forgetOldCartChanges.run(gateway);
  expect(await kept()).toBeGreaterThan(0);
  advance(2 * 86_400_000);
  await forgetOldCartChanges.run(gateway);
  expect((await db.$count(cartEdits)) + (await db.$count(cartScans))).toBe(0);
});

test("a session's id ends it, as its refresh token does", async () => {
  const buyer = await addBuyer();
  await anonymous.call(revokeToken, { token: buyer.tokens.refresh_token.split('.')[0] });
  await expect(buyer.call(getCart)).rejects.toMatchObject({ statusCode: 401 });
});
