/** Ways of writing a file that any import could misread. */
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { centres, holidays } from '../../server/accounts/tables';
import { products } from '../../server/catalogue/tables';
import { ecommerceOrders } from '../../server/records/tables';
import { importFile } from '../../src/core/contract/operator/imports';
import { openTestGateway } from '../support/gateway';

const { db, operator, addProduct, addPharmacy, stockOf } = await openTestGateway('empty');

const load = (kind: string, lines: string[], options = {}) =>
  operator.call(importFile, { kind, ...options }, { file: `${lines.join('\n')}\n` });
const stored = async (id: string) =>
  (
    await db
      .select()
      .from(products)
      .where(eq(products.id, Number(id)))
  )[0];
const [one, other] = [await addProduct(), await addProduct()];

test('a file that puts the month first is refused whole, as its other days would be swapped', async () => {
  await expect(load('holidays', ['Fecha', '7/9/2027', '5/25/2027'])).rejects.toMatchObject({
    message: expect.stringContaining('month first: row 3 has "5/25/2027"'),
  });
  expect(await db.$count(holidays)).toBe(0);
});

test('days are read as ERPs write them, and a slip among them costs only its row', async () => {
  const days = ['25/05/2027', '9/7/2027 0:00:00', '2027/08/17', '20271012', '2027-12-08T00:00:00'];
  expect((await load('holidays', ['Fecha', ...days, '12/25/2027'])).rejected).toMatchObject([
    { row: 7 },
  ]);
  expect((await db.select().from(holidays).orderBy(holidays.day)).map(({ day }) => day)).toEqual([
    '2027-05-25',
    '2027-07-09',
    '2027-08-17',
    '2027-10-12',
    '2027-12-08',
  ]);
});

test.each([
  ['12,000', '0,000', [12, 0]],
  ['12,000', '1.500,000', [12, 1500]],
  ['12.000', '1500.000', [12, 1500]],
  ['12.000', '7', [12_000, 7]],
  ['1.500', '2 500', [1500, 2500]],
])('a stock of %s beside one of %s is %j', async (first, second, units) => {
  await load('stock', ['Código;Stock', `${one};${first}`, `${other};${second}`]);
  expect([await stockOf(one), await stockOf(other)]).toEqual(units);
});

test('units that all end in three zeros are refused, as they may be decimals', async () => {
  await expect(
    load('offers', ['Código;Mínimo;Descuento', `${one};5,000;10`, `${other};2,000;10`]),
  ).rejects.toMatchObject({ message: expect.stringContaining('thousands or decimals') });
});

test('a tick is not taken for a no', async () => {
  const report = await load('offers', [
    'Código;Descuento;Transfer',
    `${one};10;✓`,
    `${other};10;-`,
  ]);
  expect(report.rejected).toEqual([{ row: 2, reason: 'The transfer "✓" is neither SI nor NO.' }]);
});

test('the columns that were not read are named', async () => {
  const file = ['Código;Descuento;Termina el', `${one};10;31/03/2037`];
  expect((await load('offers', file)).unreadColumns).toEqual(['Termina el']);
  expect(await load('offers', file, { map: ['ends=Termina el'] })).not.toHaveProperty(
    'unreadColumns',
  );
  expect(await stored(one)).toMatchObject({ offerEndsOn: '2037-03-31' });
});

test('an option that the kind would ignore is refused', async () => {
  await expect(
    load('offers', ['Código;Descuento', `${one};10`], { date: '2037-01-01' }),
  ).rejects.toMatchObject({ message: 'An import of offers takes no --date.' });
});

test('a row under a merged cell takes the rest of its scale or order down with it', async () => {
  const product = await addProduct();
  const scale = await load('offers', [
    'Código;Mínimo;Descuento',
    `${product};5;6`,
    ';10;12',
    `${other};1;5`,
  ]);
  expect(scale.rejected.map(({ row }) => row)).toEqual([2, 3]);
  expect(await stored(product)).toMatchObject({ offerTiers: [] });

  const kunnr = await addPharmacy();
  await load('ecommerce', [
    'Cliente;Pedido;Fecha;Producto;Cantidad;Precio',
    `${kunnr};A-1;01/02/2026;Crema;2;10`,
    ';;;Talco;1;10',
    `${kunnr};A-2;01/02/2026;Jabón;1;10`,
  ]);
  expect(await db.select().from(ecommerceOrders)).toMatchObject([{ number: 'A-2' }]);
});

test("a cut-off is read from a workbook's time cell", async () => {
  const times = [11.5, 19 + 20 / 60].map((hours, id) => [
    { value: `C${id}` },
    { value: hours / 24, type: Number, format: 'hh:mm' },
  ]);
  const file = await writeXlsx([[{ value: 'Centro' }, { value: 'Cierres' }], ...times]).toBuffer();
  await operator.call(importFile, { kind: 'centres' }, { file });
  expect(await db.select().from(centres).orderBy(centres.id)).toMatchObject([
    { cutoffTimes: ['11:30'] },
    { cutoffTimes: ['19:20'] },
  ]);
});

test('a price list dated ahead does not freeze prices until its day', async () => {
  const ahead = await load('products', ['codigo;nombre;PVP AL 01/07/2072', 'F1;Adelantado;200']);
  expect(ahead.warnings).toMatchObject([{ reason: expect.stringContaining('apply from today') }]);
  await load('products', ['codigo;precio', 'F1;300']);
  expect(await db.select().from(products).where(eq(products.name, 'Adelantado'))).toMatchObject([
    { pvp: 30_000 },
  ]);
});
