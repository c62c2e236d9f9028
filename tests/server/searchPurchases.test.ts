import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { startSession } from '../../server/accounts/sessions';
import { partners, pharmacies, users } from '../../server/accounts/tables';
import { issueTokens } from '../../server/accounts/tokens';
import { search } from '../../server/catalogue/search/search';
import { pharmaciesMayChange } from '../../server/orders/changeRoutes';
import { setCartLine } from '../../src/core/contract/cart';
import { getFacets } from '../../src/core/contract/finding';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { showOrder } from '../../src/core/contract/operator/orders';
import { mergeProducts } from '../../src/core/contract/operator/products';
import { cancelOrder, changeOrder } from '../../src/core/contract/orderChanges';
import { sendOrder } from '../../src/core/contract/orders';
import { searchProducts } from '../../src/core/contract/search';
import { namesFound } from '../support/catalogue';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { addPurchaseHistory } from '../support/purchaseHistory';
import { rowsRead } from '../support/rowsRead';

const {
  addBuyer,
  addPharmacy,
  addProduct,
  advance,
  db,
  gateway,
  operator,
  setClock,
  signIn,
  withToken,
} = await openTestGateway('empty');

const ids: Record<string, string> = {};
for (const [name, drug, lab] of [
  ['ACTRAL', 'ibuprofeno', 'Ceibal'],
  ['ACTRAL PLUS', 'ibuprofeno+cafeína', 'Ceibal'],
  ['DOLIN', 'ibuprofeno', 'Huemul'],
  ['IBUPROFENO CEIBAL', 'ibuprofeno', 'Ceibal'],
  ['IBUPROFENO CEIBAL MAX', 'ibuprofeno', 'Ceibal'],
  ['IBUPROFENO HUEMUL', 'ibuprofeno', 'Huemul'],
] as const) {
  ids[name] = await addProduct({ name, drug, lab, stock: 10_000, isNew: name === 'DOLIN' });
}

async function order(buyer: Client, lines: Record<string, number>, kunnr?: string) {
  for (const [name, quantity] of Object.entries(lines))
    await buyer.call(setCartLine, { idProduct: ids[name], quantity, kunnr });
  return (await buyer.call(sendOrder, { kunnr })).orderNumber;
}

/** Each bought row, in its order. */
async function bought(buyer: Client, request = {}) {
  const { rowList } = await buyer.call(searchProducts, { searchText: 'ibuprofeno', ...request });
  return rowList.flatMap(({ productName, lastPurchase: last }) =>
    last ? `${productName}: ${last.units} on ${last.day}` : [],
  );
}

const PLAIN = await namesFound(await addBuyer(), 'ibuprofeno');

test('what is bought leads among equal matches, but not over a better one or a sort', async () => {
  const buyer = await addBuyer();
  expect(PLAIN[0]).toBe('IBUPROFENO CEIBAL');
  await order(buyer, { DOLIN: 5, 'IBUPROFENO CEIBAL MAX': 2, 'ACTRAL PLUS': 50 });

  const [leaders, rest] = [
    ['DOLIN', 'IBUPROFENO CEIBAL MAX'],
    ['IBUPROFENO CEIBAL', 'IBUPROFENO HUEMUL', 'ACTRAL', 'ACTRAL PLUS'],
  ];
  expect(await namesFound(buyer, 'ibuprofeno')).toEqual([...leaders, ...rest]);
  expect((await namesFound(buyer, 'ibuprof')).slice(0, 2)).toEqual(leaders);
  expect((await namesFound(buyer, 'ibuprofeno', { lab: 'Huemul' }))[0]).toBe('DOLIN');
  // Enter takes the first row, so a name typed in full never gives way to its variant.
  expect(await namesFound(buyer, 'actral')).toEqual(['ACTRAL', 'ACTRAL PLUS']);
  expect((await namesFound(buyer, 'ibuprofeno ceibal'))[0]).toBe('IBUPROFENO CEIBAL');
  expect(await namesFound(buyer, 'ibuprofeno', { propertyName: 'DES' })).toEqual(Object.keys(ids));
  expect(await bought(buyer, { propertyName: 'DES' })).toHaveLength(3);
});

test('the last purchase follows changes and cancellations, by the day in Buenos Aires, for a year', async () => {
  const { kunnr } = await addBuyer();
  await pharmaciesMayChange.write(db, true);
  const on = (moment: string) => (setClock(`${moment}-03:00`), signIn(kunnr));
  await order(await on('2031-01-31T23:30:00'), { DOLIN: 12 });
  const buyer = await on('2031-04-10T10:00:00');
  await order(buyer, { ACTRAL: 3 });
  expect(await bought(buyer)).toEqual(['ACTRAL: 3 on 2031-04-10', 'DOLIN: 12 on 2031-01-31']);

  const orderNumber = await order(buyer, { DOLIN: 9, ACTRAL: 1, 'IBUPROFENO HUEMUL': 1 });
  await buyer.call(changeOrder, { orderNumber, lines: [{ idProduct: ids.DOLIN, quantity: 7 }] });
  expect((await bought(buyer))[0]).toBe('DOLIN: 7 on 2031-04-10');
  await buyer.call(cancelOrder, { orderNumber });
  expect(await bought(buyer)).toEqual(['ACTRAL: 3 on 2031-04-10', 'DOLIN: 12 on 2031-01-31']);

  expect(await bought(await on('2032-01-01T10:00:00'))).toEqual(['ACTRAL: 3 on 2031-04-10']);
  expect(await namesFound(await on('2032-04-01T10:00:00'), 'ibuprofeno')).toEqual(PLAIN);
});

test('an order placed between two pages repeats and skips no row', async () => {
  const buyer = await addBuyer();
  await order(buyer, { DOLIN: 2 });
  const page = (skip: number, rankedAt?: number) =>
    buyer.call(searchProducts, { searchText: 'ibuprofeno', take: 3, skip, rankedAt });
  const whole = await namesFound(buyer, 'ibuprofeno');
  const first = await page(1);
  advance(1000);
  await order(buyer, { ACTRAL: 30 });
  const second = await page(2, first.rankedAt);
  expect([...first.rowList, ...second.rowList].map((row) => row.productName)).toEqual(whole);
  expect(second.rankedAt).toBe(first.rankedAt);
  for (const rankedAt of [undefined, 1, 8e15])
    expect((await page(1, rankedAt)).rowList[0]!.productName).toBe('ACTRAL');
});

test("purchases are each branch's own, and a site that may only search is told nothing", async () => {
  const owner = await addBuyer();
  const kunnr = await addPharmacy({ parentKunnr: owner.kunnr });
  await order(owner, { DOLIN: 4 });
  await order(owner, { ACTRAL: 6 }, kunnr);
  expect(await bought(owner)).toEqual([expect.stringMatching(/^DOLIN: 4 /)]);
  expect(await bought(owner, { kunnr })).toEqual([expect.stringMatching(/^ACTRAL: 6 /)]);

  await db
    .insert(partners)
    .values({ key: 'mira', name: 'Mira', origins: [], permissions: ['comprar:Consultar'] });
  const [user] = await db.select().from(users).where(eq(users.kunnr, owner.kunnr));
  const session = await startSession(db, { userId: user!.id, partnerKey: 'mira' }, gateway.now());
  const onlooker = withToken((await issueTokens(gateway, session)).access_token);
  expect(await bought(onlooker, { rankedAt: Date.now() })).toEqual([]);
  expect(await namesFound(onlooker, 'ibuprofeno')).toEqual(PLAIN);
});

test('a merge hands the purchases over, also those of an order that had both products', async () => {
  for (const name of ['ZORZAL A', 'ZORZAL B', 'ZORZAL C']) ids[name] = await addProduct({ name });
  const [one, both] = [await addBuyer(), await addBuyer()];
  await order(one, { 'ZORZAL C': 4 });
  const orderNumber = await order(both, { 'ZORZAL B': 1, 'ZORZAL C': 2 });
  await operator.call(runCutoff);
  const { deliveryNumber } = await operator.call(showOrder, { orderNumber });
  await operator.call(moveDelivery, { deliveryNumber, status: 'dispatched' });
  await operator.call(mergeProducts, {
    pairs: [{ duplicate: ids['ZORZAL C'], kept: ids['ZORZAL B'] }],
  });
  for (const [buyer, units] of [
    [one, 4],
    [both, 3],
  ] as const) {
    expect((await buyer.call(searchProducts, { searchText: 'zorzal' })).rowList).toMatchObject([
      { productName: 'ZORZAL B', lastPurchase: { units } },
      { productName: 'ZORZAL A' },
    ]);
  }
});

test('the filters count the whole search and each type', async () => {
  const buyer = await addBuyer();
  await addProduct({ name: 'TERO A', offerTiers: [{ minimum: 2, discountPercentage: 5 }] });
  await addProduct({ name: 'TERO B' });
  const { types } = await buyer.call(getFacets, { searchText: 'tero' });
  expect(types).toEqual({ All: 2, Offers: 1, Unmissable: 0 });
});

test("a search reads little of a long history, its own or another's", async () => {
  for (let count = 0; count < 60; count++) await addProduct();
  const kunnrs = [await addPharmacy(), await addPharmacy()];
  for (const kunnr of kunnrs) await addPurchaseHistory(db, kunnr, 3 * 365, 5);
  await db.execute(sql`analyze`);
  const [pharmacy] = await db.select().from(pharmacies).where(eq(pharmacies.kunnr, kunnrs[0]!));
  const viewer = { pharmacy: pharmacy!, now: new Date() };
  const find = (tx) => search(tx, viewer, { searchText: 'dolin' }, { withPurchases: true });
  expect((await find(db)).rowList[0]!.lastPurchase?.units).toBe(2);
  for (const table of ['purchases', 'orders', 'order_lines'])
    expect(await rowsRead(db, table, find), table).toBeLessThan(100);
});
