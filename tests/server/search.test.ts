import fc from 'fast-check';
import { expect, test } from 'vitest';
import { demoProducts } from '../../demo/data/products';
import { searchProducts } from '../../src/core/contract/search';
import { openTestGateway } from '../support/gateway';

const { addBuyer, addProduct } = await openTestGateway('empty');

const ibuprofen = { drug: 'ibuprofeno', lab: 'Bag¿', name: 'IBUPIRAC' };
const id = await addProduct({
  ...ibuprofen,
  presentation: '400 mg comp.x 20',
  gtin: '07795345009582',
  pvp: 300,
});
await addProduct({ ...ibuprofen, presentation: '40mg/ml susp.', pvp: 100 });
await addProduct({ ...ibuprofen, presentation: '1.000 mg comp.', pvp: null });
await addProduct({ name: 'ZINC', presentation: '2,5 mg', lab: 'Ñandú Farma' });
await addProduct({ name: 'ÁCIDO FÓLICO', presentation: '5 mg', lab: 'Ñandú Farma' });
const buyer = await addBuyer();

const search = (searchText: string, more = {}) =>
  buyer.call(searchProducts, { searchText, ...more });
const names = async (text: string, more = {}) =>
  (await search(text, more)).rowList.map((row) => row.productName);

test.each([
  'ibupirac 400',
  '400mg IBU',
  'bagó 400 ibuprofeno',
  '  ibupi   x20 ',
  '7795345009582',
  '07795345009582',
  id,
  id.padStart(18, '0'),
])('"%s" finds the product', async (text) => {
  expect(await search(text)).toMatchObject({ totalRows: 1, rowList: [{ id }] });
});

test('a strength matches exactly', async () => {
  expect(await names('ibu 40')).toEqual(['IBUPIRAC 40mg/ml susp.']);
  expect(await names('ibu 1000')).toEqual(['IBUPIRAC 1.000 mg comp.']);
  expect(await names('nandu 5 mg')).toEqual(['ÁCIDO FÓLICO 5 mg']);
  expect(await names('zinc 2.50')).toEqual(['ZINC 2,5 mg']);
});

test.each(['ibuprofneo 400', 'ivuprofeno 400', 'ibuprfeno 400', 'ibuporf 400'])(
  '"%s" is forgiven, and said to be',
  async (text) => {
    expect(await search(text)).toMatchObject({
      correctedText: 'ibuprofeno 400',
      rowList: [{ id }],
    });
  },
);

test.each(['ibuprofeno 401', '7795345009583', '779534500958', '1000000099', 'paracetamol'])(
  '"%s" is not corrected',
  async (text) => {
    expect(await search(text)).toEqual({ totalRows: 0, rowList: [] });
  },
);

test('sorting ignores accents, reads numbers as numbers, and leaves the unpriced last', async () => {
  expect(await names('ñandú')).toEqual(['ÁCIDO FÓLICO 5 mg', 'ZINC 2,5 mg']);
  expect((await names('ibu')).map((name) => name.split(' ')[1])).toEqual([
    '40mg/ml',
    '400',
    '1.000',
  ]);
  const { rowList } = await search('ibu', { propertyName: 'PVP', orderType: 'D' });
  expect(rowList.map((row) => row.pvp)).toEqual([3, 1, 0]);
});

test('skip is a page number', async () => {
  expect(await search('ibu', { take: 1, skip: 2 })).toMatchObject({
    totalRows: 3,
    rowList: [{ id }],
  });
  expect(await search('ibu', { take: 2, skip: 9 })).toMatchObject({ totalRows: 3, rowList: [] });
});

test('a search needs three characters or a filter', async () => {
  await expect(search('ib')).rejects.toMatchObject({ statusCode: 400 });
  await expect(search('')).rejects.toMatchObject({ statusCode: 400 });
  expect((await search('', { lab: 'Ñandú Farma' })).totalRows).toBe(2);
});

test('any text is only text', async () => {
  const pieces = fc.constantFrom(
    "'",
    '\\',
    ':*',
    '&',
    '|',
    '!',
    '(',
    '%',
    '_',
    '¿',
    'ibu',
    '1.',
    ' ',
    '𝐀',
    'ß',
  );
  const text = fc.oneof(
    fc.string({ unit: pieces, minLength: 3 }),
    fc.string({ unit: 'grapheme', minLength: 3 }),
  );
  await fc.assert(
    fc.asyncProperty(text, async (typed) => {
      const status = await search(typed).then(
        () => 200,
        (error) => error.statusCode,
      );
      expect([200, 400]).toContain(status);
    }),
  );
});

test('the demo has some 3,000 products with in-store barcodes, covering every flag', () => {
  const products = demoProducts('2026-07-01').map(({ product }) => product);
  expect(products.length).toBeGreaterThan(2800);
  expect(
    new Set(products.map(({ gtin }) => gtin).filter((gtin) => gtin?.startsWith('02'))).size,
  ).toBe(products.length);
  const flags =
    'isNew isCool isTraceable isTransfer isCritical isPriceSuggested needsVale monthlyCap packSize minOrder unmissableGroup';
  expect(flags.split(' ').filter((flag) => !products.some((product) => product[flag]))).toEqual([]);
});
