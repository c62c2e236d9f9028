/** Prices past the limits wait for a person, and the last list can be undone. */
import { afterEach, expect, test } from 'vitest';
import { priceHistory, products } from '../../server/catalogue/tables';
import { getToday } from '../../src/core/contract/operator/console';
import { showOrder } from '../../src/core/contract/operator/orders';
import {
  acceptPrices,
  discardPrices,
  searchHeldPrices,
  setPriceLimits,
  showPriceGuard,
  undoPriceImport,
} from '../../src/core/contract/operator/prices';
import { editProduct } from '../../src/core/contract/operator/products';
import { getProductPrices } from '../../src/core/contract/priceHistory';
import { catalogueOf } from '../support/catalogue';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';
import { madeUpBarcode } from '../support/orderFiles';

const app = await openTestGateway('empty');
const { db, operator, addBuyer } = app;
const { loadAll, show } = catalogueOf(app);

afterEach(() => operator.call(discardPrices, {}));

/** Prices by code. */
const list = (prices: Record<string, number | ''>, date?: string, options = {}) =>
  loadAll(
    'products',
    [
      'codigo;nombre;pvp',
      ...Object.entries(prices).map(([code, price]) => `${code};Producto ${code};${price}`),
    ],
    { date, ...options },
  );
const pricesOf = (...codes: string[]) =>
  Promise.all(codes.map(async (code) => (await show(code)).price));
const held = async () =>
  (await operator.call(searchHeldPrices, {})).rowList.map(({ lastPrice, price }) => [
    lastPrice,
    price,
  ]);
const stored = async () => [
  await db.select().from(products).orderBy(products.id),
  await db.select().from(priceHistory).orderBy(priceHistory.productId, priceHistory.day),
];

test('only a fall below a tenth or a rise over twentyfold is held, and the report counts the rest', async () => {
  await list({ A1: 1500, A2: 1500, A3: 100, A4: 100, A5: 7 }, '2026-01-01');
  const next = { A1: 15, A2: 150, A3: 2000, A4: 2001, A5: 7 };
  const dry = await list(next, '2026-02-01', { dryRun: true });
  expect(await held()).toEqual([]);
  const report = await list(next, '2026-02-01');
  expect(report).toEqual(dry);
  expect(report.prices).toEqual({ rose: 1, fell: 1, stayed: 1, held: 2 });
  expect(report.warnings).toEqual([
    { row: 2, reason: expect.stringContaining('from $1.500,00 to $15,00') },
    { row: 5, reason: expect.stringContaining('held') },
  ]);
  expect(await pricesOf('A1', 'A2', 'A3', 'A4')).toEqual([1500, 150, 2000, 100]);
  expect(await held()).toEqual([
    [1500, 15],
    [100, 2001],
  ]);
  expect(await operator.call(getToday, {})).toMatchObject({ heldPrices: 2 });

  const accept = () => operator.call(acceptPrices, { codes: ['a4'] });
  expect((await Promise.all([accept(), accept()])).map(({ count }) => count).sort()).toEqual([
    0, 1,
  ]);
  expect(await operator.call(discardPrices, {})).toEqual({ count: 1 });
  expect(await pricesOf('A1', 'A4')).toEqual([1500, 2001]);
  const { prices } = await (
    await addBuyer()
  ).call(getProductPrices, { idProduct: (await show('A4')).idProduct });
  expect(prices.map(({ pvp }) => pvp).sort()).toEqual([100, 2001]);
});

test('a later price, by list or by hand, takes the place of a held one', async () => {
  await list({ B1: 1000, B2: 1000, B3: 1000 });
  await list({ B1: 1, B2: 1, B3: 1 });
  const { version } = (await operator.call(showPriceGuard, {})).lastImport!;
  await list({ B1: 1100, B3: 2 });
  await operator.call(editProduct, { code: 'B2', price: 900 });
  expect(await held()).toEqual([[1000, 2]]);
  await expect(operator.call(acceptPrices, { version })).rejects.toMatchObject({
    code: 'stale_version',
  });
  await operator.call(acceptPrices, {});
  expect(await pricesOf('B1', 'B2', 'B3')).toEqual([1100, 900, 2]);
});

test('a day off sale is no way round the guard, and the limits can be tightened', async () => {
  await list({ C1: 1000, C2: 1000 }, '2026-01-01');
  await list({ C1: '' }, '2026-01-02');
  await operator.call(setPriceLimits, { risePercent: 50 });
  await list({ C1: 10, C2: 1501 }, '2026-01-03');
  expect(await pricesOf('C1', 'C2')).toEqual([null, 1000]);
  expect(await operator.call(setPriceLimits, { risePercent: 1900 })).toEqual({
    fallPercent: 90,
    risePercent: 1900,
  });
});

test.each(['2026-03-01', '2026-04-01'])(
  'undoing a list of %s leaves prices and history as they were',
  async (day) => {
    const [one, two, three, four] = [1, 2, 3, 4].map((number) => `D${number}-${day}`);
    await list({ [one]: 100, [two]: 100, [three]: 100, [four]: 100 }, '2026-03-01');
    const before = await stored();
    const bad = { [one]: 200, [two]: '', [three]: 1, [four]: 2 } as const;
    await list(bad, day);
    await list(bad, day);
    await operator.call(acceptPrices, { codes: [three] });
    expect(await operator.call(undoPriceImport, {})).toEqual({
      restored: 3,
      kept: 0,
      repeated: false,
    });
    expect(await operator.call(undoPriceImport, {})).toMatchObject({ repeated: true });
    expect(await stored()).toEqual(before);
    expect(await held()).toEqual([]);
    // The undone list no longer outranks an earlier one.
    await list({ [one]: 110 }, '2026-03-15');
    expect(await pricesOf(one)).toEqual([110]);
  },
);

test('undoing spares a price edited since and the orders placed, and takes new products off sale', async () => {
  await list({ E1: 100, E2: 100 }, '2026-01-01');
  await list({ E1: 200, E2: 200, E3: 200 });
  const invoice = await invoiceFor(app, await addBuyer(), { E1: 1 });
  await operator.call(editProduct, { code: 'E2', price: 150 });
  await loadAll('stock', ['codigo;stock', 'E1;5']);
  expect(await operator.call(undoPriceImport, {})).toMatchObject({ restored: 2, kept: 1 });
  expect(await pricesOf('E1', 'E2', 'E3')).toEqual([100, 150, null]);
  expect(await operator.call(showOrder, { orderNumber: invoice.orderNumber })).toMatchObject({
    total: 200,
  });
});

test('a file loaded for its codes and descriptions sets no price and no stock', async () => {
  const [known, unknown] = [madeUpBarcode(71), madeUpBarcode(72)];
  await loadAll('products', ['codigo;nombre;pvp;ean;stock', `L1;Lantus;246805;${known};4`]);
  const old = [
    'id;nombre;droga;precio;ean;stock',
    `9001;Lantus;insulina glargina;1219;${known};0`,
    `9002;Otro;;50;${unknown};3`,
  ];
  expect(await loadAll('products', old, { scheme: 'anmat', codesOnly: true })).toMatchObject({
    warnings: [],
    changes: { added: 1, changed: 1 },
  });
  expect(await show(known)).toMatchObject({ price: 246_805, stock: 4, drug: 'insulina glargina' });
  expect(await show(unknown)).toMatchObject({ price: null, stock: null });
});
