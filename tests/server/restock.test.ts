import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { findPharmacy } from '../../server/accounts/pharmacies';
import { orders } from '../../server/orders/tables';
import { suggest } from '../../server/restock/suggest';
import { getCart, setCartLine } from '../../src/core/contract/cart';
import { setMissingQuantity } from '../../src/core/contract/cartExtras';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { mergeProducts } from '../../src/core/contract/operator/products';
import { cancelOrder } from '../../src/core/contract/orderChanges';
import { sendOrder } from '../../src/core/contract/orders';
import {
  addSuggestions,
  getSuggestions,
  listSilenced,
  setSilenced,
} from '../../src/core/contract/restock';
import { getOpenOrders, getTodaysDeliveries } from '../../src/core/contract/today';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { orderLines } from '../support/invoices';
import { rowsRead } from '../support/rowsRead';

const app = await openTestGateway();
const { db, operator, addBuyer, addProduct, changeProduct, signIn } = app;
const DAY = 24 * 60 * 60_000;

/** A new pharmacy that got these units one, two and three weeks ago. */
async function weeklyBuyer(wanted: Record<string, number>) {
  const buyer = await addBuyer();
  for (const daysAgo of [21, 14, 7]) {
    const { orderNumber } = await orderLines(buyer, wanted);
    const at = new Date(Date.now() - daysAgo * DAY);
    await db
      .update(orders)
      .set({ createdAt: at, cutoffAt: at, status: 'closed' })
      .where(eq(orders.id, Number(orderNumber)));
  }
  return buyer;
}

async function suggested(buyer: Client) {
  const { rowList } = await buyer.call(getSuggestions);
  return Object.fromEntries(rowList.map(({ id, suggested }) => [id, suggested]));
}
const whyOf = async (buyer: Client) => (await buyer.call(getSuggestions)).rowList[0]?.why;
const cartUnits = async (buyer: Client) =>
  (await buyer.call(getCart)).shoppingCartSummary.totalUnits;

test('what is due is suggested, less what is in the cart or on its way', async () => {
  const id = await addProduct();
  const buyer = await weeklyBuyer({ [id]: 10 });
  expect(await suggested(buyer)).toEqual({ [id]: 10 });
  expect(await whyOf(buyer)).toBe('Pedís 10 u. cada 7 días. Última vez: hace 7 días.');
  expect(await cartUnits(buyer)).toBe(0);

  const { orderNumber } = await orderLines(buyer, { [id]: 4 });
  await buyer.call(setCartLine, { idProduct: id, quantity: 1 });
  expect(await suggested(buyer)).toEqual({ [id]: 5 });
  expect(await whyOf(buyer)).toContain('Tenés 4 u. en camino. Tenés 1 u. en el carrito.');
  await buyer.call(cancelOrder, { orderNumber });
  expect(await suggested(buyer)).toEqual({ [id]: 9 });

  await orderLines(buyer, { [id]: 10 });
  await operator.call(runCutoff);
  expect(await buyer.call(getSuggestions)).toMatchObject({ rowList: [], hasHistory: true });
  app.advance(4 * DAY);
  expect(await suggested(await signIn(buyer.username))).toEqual({});
  app.advance(3 * DAY);
  expect(await suggested(await signIn(buyer.username))).toEqual({ [id]: 10 });
});

test('quantities follow the terms of sale, and what cannot be sold is left out', async () => {
  const terms = [
    [{ minOrder: 8 }, 8],
    [{ packSize: 4 }, 8],
    [{ maxSales: 3 }, 3],
    [{ monthlyCap: 17 }, 2],
    [{ monthlyCap: 15 }],
    [{ isRetired: true }],
    [{ stock: 0 }],
    [{ isTraceable: true }],
  ] as const;
  const ids: string[] = [];
  while (ids.length < terms.length) ids.push(await addProduct({ monthlyCap: 1000 }));
  const buyer = await weeklyBuyer(Object.fromEntries(ids.map((id) => [id, 5])));
  for (const [index, [fields]] of terms.entries()) await changeProduct(ids[index]!, fields);
  const expected = terms.flatMap(([, units], index) => (units ? [[ids[index], units]] : []));
  expect(await suggested(buyer)).toEqual(Object.fromEntries(expected));
  expect(await whyOf(buyer)).toContain('El mínimo es de 8 u.');
});

test('a falta is suggested once it is back in stock, even with no history', async () => {
  const [buyer, id] = [await addBuyer(), await addProduct({ stock: 2 })];
  await orderLines(buyer, { [id]: 5 });
  expect(await buyer.call(getSuggestions)).toMatchObject({ rowList: [], hasHistory: false });
  await changeProduct(id, { stock: 50 });
  expect(await suggested(buyer)).toEqual({ [id]: 3 });
  expect(await whyOf(buyer)).toMatch(/^Te faltaron 3 u\. el \d\d\/\d\d y ya hay stock\.$/);
  await buyer.call(setMissingQuantity, { idProduct: id, quantity: 0 });
  expect(await suggested(buyer)).toEqual({});
});

test('a falta of something that is due counts once', async () => {
  const id = await addProduct({ stock: 34 });
  const buyer = await weeklyBuyer({ [id]: 10 });
  await orderLines(buyer, { [id]: 10 });
  await changeProduct(id, { stock: 50 });
  expect(await suggested(buyer)).toEqual({ [id]: 6 });
});

test('lines are added once however often they are sent, and never again after their order', async () => {
  const [id, other] = [await addProduct(), await addProduct()];
  const buyer = await weeklyBuyer({ [id]: 10 });
  const { afterOrder } = await buyer.call(getSuggestions);
  const add = () =>
    buyer.call(addSuggestions, { lines: [{ idProduct: id, cartUnits: 12 }], afterOrder });
  await orderLines(buyer, { [other]: 1 });
  await Promise.all([add(), add(), add()]);
  expect(await cartUnits(buyer)).toBe(12);
  expect((await buyer.call(getOpenOrders)).totalRows).toBe(1);
  await buyer.call(sendOrder, { typeOrder: 1 });
  await expect(add()).rejects.toMatchObject({ statusCode: 409, code: 'ordered_since' });
  expect(await cartUnits(buyer)).toBe(0);
});

test("a silence is one pharmacy's, follows a merge, and can be undone", async () => {
  const [idProduct, kept] = [await addProduct(), await addProduct()];
  const buyer = await weeklyBuyer({ [idProduct]: 2 });
  const neighbour = await weeklyBuyer({ [idProduct]: 3 });
  for (const isSilenced of [true, true]) await buyer.call(setSilenced, { idProduct, isSilenced });
  await operator.call(mergeProducts, { pairs: [{ duplicate: idProduct, kept }] });
  expect(await buyer.call(getSuggestions)).toMatchObject({ rowList: [], silenced: 1 });
  expect((await buyer.call(listSilenced)).rowList).toMatchObject([{ id: kept }]);
  expect(await suggested(neighbour)).toEqual({ [kept]: 3 });
  await buyer.call(setSilenced, { idProduct: kept, isSilenced: false });
  expect(await suggested(buyer)).toEqual({ [kept]: 2 });

  const reader = await signIn('consulta');
  expect((await reader.call(getSuggestions)).totalRows).toBeGreaterThan(10);
  await expect(
    reader.call(setSilenced, { idProduct: kept, isSilenced: true }),
  ).rejects.toMatchObject({ statusCode: 403 });
});

test("the home lists a pharmacy's open orders, and then their delivery for three days", async () => {
  const [buyer, id] = [await addBuyer(), await addProduct()];
  const { orderNumber } = await orderLines(buyer, { [id]: 3 });
  expect((await buyer.call(getOpenOrders)).rowList).toMatchObject([{ orderNumber, totalUnits: 3 }]);
  expect((await buyer.call(getTodaysDeliveries)).rowList).toEqual([]);
  await operator.call(runCutoff);
  expect((await buyer.call(getOpenOrders)).rowList).toEqual([]);
  expect((await buyer.call(getTodaysDeliveries)).rowList).toMatchObject([
    { statusName: 'En preparación', totalUnits: 3 },
  ]);
  app.advance(7 * DAY);
  expect((await (await signIn(buyer.username)).call(getTodaysDeliveries)).rowList).toEqual([]);
});

test('years of older orders are not read', async () => {
  const id = await addProduct();
  const { kunnr } = await weeklyBuyer({ [id]: 10 });
  await db.execute(sql`
    with old as (
      insert into orders (kunnr, type_order, pick_up_in_store, created_at, total_products, total_units, total, status)
      select ${kunnr}, 1, false, now() - make_interval(days => 200 + day), 1, 1, 0, 'delivered'
      from generate_series(1, 3000) as day returning id)
    insert into order_lines (order_id, position, product_id, product_name, lab, is_transfer, ordered, confirmed, pvp, unit_price, tax_rate, net, tax)
    select id, position, ${id}::bigint, '', '', false, 1, 1, 0, 0, 0, 0, 0 from old, generate_series(1, 5) as position`);
  await db.execute(sql`analyze orders, order_lines`);
  const viewer = { pharmacy: await findPharmacy(db, kunnr), now: new Date() };
  for (const table of ['orders', 'order_lines']) {
    expect(await rowsRead(db, table, (tx) => suggest(tx, viewer)), table).toBeLessThan(200);
  }
});
