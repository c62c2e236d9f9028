import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { events } from '../../server/platform/tables';
import { addCartLines, addFromOrderHistory } from '../../src/core/contract/addMany';
import { getCart, setCartLine } from '../../src/core/contract/cart';
import {
  addNamedList,
  getFreeCredit,
  getMissingSummary,
  getNamedLists,
  getReminders,
  listMissing,
  removeNamedList,
  saveNamedList,
  sendMissing,
  setMissingQuantity,
} from '../../src/core/contract/cartExtras';
import {
  getAdditionalData,
  getAlternatives,
  getFacets,
  listFavorites,
  setFavorite,
} from '../../src/core/contract/finding';
import { getOffer, listOffers, orderOffer } from '../../src/core/contract/offers';
import { importFile } from '../../src/core/contract/operator/imports';
import { setProductImage } from '../../src/core/contract/operator/products';
import { sendOrder } from '../../src/core/contract/orders';
import { getProduct, getProductImage } from '../../src/core/contract/productDetail';
import { searchProducts } from '../../src/core/contract/search';
import { toPesos } from '../../src/core/rules/money';
import { totalsOf } from '../../src/core/rules/price';
import { fitQuantity } from '../../src/core/rules/quantity';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';

const { db, operator, advance, addBuyer, addProduct, changeProduct, stockOf, signIn } =
  await openTestGateway();

const add = (buyer: Client, ...lines: [string, number][]) =>
  buyer.call(addCartLines, { items: lines.map(([code, quantity]) => ({ code, quantity })) });

async function unitsOf(buyer: Client) {
  const { rowList } = (await buyer.call(getCart)).productList;
  return Object.fromEntries(rowList.map((line) => [line.id, line.cartUnits]));
}

test('adding many lines says what became of each, and a bad one stops no other', async () => {
  const buyer = await addBuyer();
  const plain = await addProduct({ gtin: '07795345009582' });
  const minimum = await addProduct({ minOrder: 5 });
  const gone = await addProduct({ stock: 0 });
  const traceable = await addProduct({ isTraceable: true });
  await addProduct({ gtin: '07795312020763' });
  await addProduct({ gtin: '07795312020763' });
  await buyer.call(setCartLine, { idProduct: plain, quantity: 1 });
  const { lines } = await add(
    buyer,
    ['7795345009582', 2],
    [minimum, 1],
    [minimum, 2],
    [gone, 4],
    [traceable, 1],
    ['7795312020763', 1],
    ['nada', 1],
  );
  expect(lines.map((line) => [line.outcome, line.cartUnits])).toEqual([
    ['added', 3],
    ['adjusted', 5],
    ['adjusted', 5],
    ['reminder', 4],
    ['refused', 0],
    ['ambiguous', 0],
    ['unknown', 0],
  ]);
  expect(await unitsOf(buyer)).toEqual({ [plain]: 3, [minimum]: 5 });
});

test("a past order goes back into the cart, whole or in part, and only one's own", async () => {
  const [buyer, stranger] = [await addBuyer(), await addBuyer()];
  const [one, other] = [await addProduct(), await addProduct()];
  await add(buyer, [one, 2], [other, 3]);
  const { orderNumber } = await buyer.call(sendOrder);
  await buyer.call(addFromOrderHistory, { orderNumber, idProducts: [other] });
  await buyer.call(addFromOrderHistory, { orderNumber });
  expect(await unitsOf(buyer)).toEqual({ [one]: 2, [other]: 6 });
  await expect(stranger.call(addFromOrderHistory, { orderNumber })).rejects.toMatchObject({
    statusCode: 404,
  });
});

test('the browser and the gateway price any cart alike, to the centavo', async () => {
  const percentage = fc.integer({ min: 0, max: 6000 }).map((hundredths) => hundredths / 100);
  const line = fc.record({
    quantity: fc.integer({ min: 1, max: 60 }),
    pvp: fc.integer({ min: 1, max: 99_999_999 }),
    taxRate: fc.constantFrom(0, 10.5, 21),
    packSize: fc.constantFrom(1, 1, 6),
    offerTiers: fc.array(
      fc.record({ minimum: fc.integer({ min: 1, max: 50 }), discountPercentage: percentage }),
      { maxLength: 3 },
    ),
  });
  const buyer = await addBuyer({ creditLimit: 1e14, discountPercentage: 31.03 });
  const ids = [await addProduct(), await addProduct(), await addProduct(), await addProduct()];
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: ids.length }), async (lines) => {
      const seen = [];
      for (const [index, { quantity, ...terms }] of lines.entries()) {
        await changeProduct(ids[index]!, { ...terms, stock: null });
        const row = await buyer.call(getProduct, { matnr: ids[index] });
        seen.push({ ...row, cartUnits: fitQuantity(quantity, row).quantity });
      }
      const cart = await add(
        buyer,
        ...lines.map((one, index): [string, number] => [ids[index]!, one.quantity]),
      );
      const total = toPesos(totalsOf(seen).total);
      expect([cart.shoppingCartSummary.total, (await buyer.call(sendOrder)).total]).toEqual([
        total,
        total,
      ]);
    }),
    { numRuns: 20 },
  );
});

test("last week's missing items change the cart only when sent, and only once", async () => {
  const buyer = await addBuyer();
  const [one, other] = [await addProduct({ stock: 2 }), await addProduct({ stock: 1 })];
  await add(buyer, [one, 5], [other, 3], [await addProduct(), 1]);
  await buyer.call(sendOrder);
  await changeProduct(one, { stock: 50 });
  expect(await buyer.call(getMissingSummary)).toEqual({
    totalProducts: 2,
    totalUnits: 5,
    inStock: 1,
  });
  await buyer.call(setMissingQuantity, { idProduct: one, quantity: 8 });
  expect(await unitsOf(buyer)).toEqual({});
  await Promise.all([buyer.call(sendMissing), buyer.call(sendMissing)]);
  expect(await unitsOf(buyer)).toEqual({ [one]: 8 });
  expect((await buyer.call(getReminders)).rowList).toMatchObject([{ id: other, cartUnits: 2 }]);
  await buyer.call(sendOrder);
  await buyer.call(setCartLine, { idProduct: other, quantity: 0 });
  expect((await buyer.call(listMissing)).rowList).toMatchObject([{ product: { id: other } }]);
  advance(8 * 24 * 60 * 60 * 1000);
  expect((await (await signIn(buyer.username)).call(listMissing)).totalRows).toBe(0);
});

test('a named list is saved from the cart and added in one step, by its pharmacy alone', async () => {
  const [buyer, stranger] = [await addBuyer(), await addBuyer()];
  const product = await addProduct();
  await add(buyer, [product, 4]);
  const { id } = await buyer.call(saveNamedList, { name: ' Lunes ' });
  await buyer.call(sendOrder);
  expect(await buyer.call(getFreeCredit)).toEqual({ freeCredit: 9_996_000 });
  await buyer.call(addNamedList, { id });
  expect(await unitsOf(buyer)).toEqual({ [product]: 4 });
  for (const call of [addNamedList, removeNamedList]) {
    await expect(stranger.call(call as typeof removeNamedList, { id })).rejects.toMatchObject({
      statusCode: 404,
    });
  }
  expect((await buyer.call(getNamedLists)).rowList).toMatchObject([
    { name: 'Lunes', totalUnits: 4 },
  ]);
});

test('alternatives share drug, strength and form, are in stock, and go by unit price', async () => {
  const buyer = await addBuyer();
  const made = (presentation: string, fields = {}) =>
    addProduct({ drug: 'zorlatina', presentation, ...fields });
  const gone = await made('20 mg comp.x 30', { stock: 0 });
  const [small, large] = [
    await made('20 mg comp.x 10', { pvp: 50_000 }),
    await made('20 MG comp. x 60', { pvp: 240_000 }),
  ];
  for (const other of [
    '200 mg comp.x 30',
    '2,0 g comp.x 30',
    '20 mg cáps.x 30',
    '20 mg comp.lib.prol.x 30',
  ])
    await made(other);
  await made('20 mg comp.x 30', { drug: 'zorlatina+cafeína' });
  await made('20 mg comp.x 30', { stock: 0 });
  const { rowList } = await buyer.call(getAlternatives, { matnr: gone });
  expect(rowList.map(({ product, unitPrice }) => [product.id, unitPrice])).toEqual([
    [large, 40],
    [small, 50],
  ]);
});

test("each filter's count is what choosing it finds", async () => {
  const buyer = await addBuyer();
  const request = { sector: 'Perfumería', lab: 'Cardón' };
  const { values, flags } = await buyer.call(getFacets, request);
  expect(values.filter(({ dimension }) => dimension === 'lab').length).toBeGreaterThan(1);
  for (const { dimension, value, count } of values) {
    expect((await buyer.call(searchProducts, { ...request, [dimension]: value })).totalRows).toBe(
      count,
    );
  }
  expect((await buyer.call(searchProducts, { ...request, fragrance: true })).totalRows).toBe(
    flags.fragrance,
  );
});

test("favourites are a user's own, and the operator gives a product its pictures", async () => {
  const [buyer, id] = [await addBuyer(), await addProduct()];
  await buyer.call(setFavorite, { idProduct: id, isFavorite: true });
  expect(await buyer.call(getAdditionalData, { matnr: id })).toMatchObject({ isFavorite: true });
  expect((await (await addBuyer()).call(listFavorites)).totalRows).toBe(0);
  const file = Buffer.from('89504e470d0a1a0a', 'hex');
  await operator.call(setProductImage, { code: id }, { file });
  await expect(operator.call(setProductImage, { code: id }, { file: '<svg/>' })).rejects.toThrow(
    'PNG',
  );
  expect((await buyer.call(listFavorites)).rowList).toMatchObject([{ id, cantImg: 1 }]);
  expect((await buyer.call(getProductImage, { matnr: id })).bytes).toEqual(file);
});

const load = (kind: string, lines: string[], dryRun = false) =>
  operator.call(importFile, { kind, dryRun }, { file: `${lines.join('\n')}\n` });

test('an imported scale prices the cart, and a broken one is rejected whole', async () => {
  const buyer = await addBuyer();
  const [good, broken] = [await addProduct(), await addProduct()];
  const report = await load('offers', [
    'Código;Mínimo;Descuento %;Hasta;Transfer',
    `${good};20;90;31/12/2099;SI`,
    `${good};5;10,5;31/12/2099;SI`,
    `${broken};5;10;;`,
    `${broken};10;mucho;;`,
    '1999999999;1;5;;',
  ]);
  expect(report.rejected.map(({ row }) => row)).toEqual([4, 5, 6]);
  await expect(buyer.call(getOffer, { id: broken })).rejects.toMatchObject({ statusCode: 404 });
  expect((await buyer.call(listOffers, { kind: 'transfer', top: 1 })).rowList).toMatchObject([
    { id: good, hasScale: true },
  ]);
  expect((await (await signIn('consulta')).call(listOffers, { kind: 'transfer' })).totalRows).toBe(
    0,
  );
  await buyer.call(orderOffer, { id: good });
  expect((await buyer.call(orderOffer, { id: good })).shoppingCartSummary.total).toBe(4475);
  await load('offers', ['codigo,descuento', `${good},0`]);
  expect((await buyer.call(getCart)).shoppingCartSummary.total).toBe(5000);
});

test('a stock import sets what it names, and any import says what came back', async () => {
  const [gone, kept] = [await addProduct({ stock: 0 }), await addProduct()];
  const byBarcode = await addProduct({ stock: 0, gtin: '07790440485927' });
  const file = ['codigo;stock', `${gone};1.500`, `${kept};`, `${gone};3`];
  await load('stock', file, true);
  expect(await stockOf(gone)).toBe(0);
  expect(await load('stock', file)).toMatchObject({ read: 3, imported: 1 });
  expect([await stockOf(gone), await stockOf(kept)]).toEqual([1500, 100]);
  await load('products', ['ean;stock', '7790440485927;9']);
  const written = await db
    .select()
    .from(events)
    .where(eq(events.type, 'catalogue.changed'))
    .orderBy(events.id);
  expect(written.slice(-2).map(({ data }) => data)).toMatchObject([
    { kind: 'stock', restocked: [Number(gone)] },
    { kind: 'products', restocked: [Number(byBarcode)], repriced: 0 },
  ]);
});
