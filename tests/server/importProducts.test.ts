import { asc, eq, sql } from 'drizzle-orm';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { priceHistory, products } from '../../server/catalogue/tables';
import { amountReader } from '../../server/platform/imports/amounts';
import { setCartLine } from '../../src/core/contract/cart';
import { importFile } from '../../src/core/contract/operator/imports';
import { sendOrder } from '../../src/core/contract/orders';
import { searchProducts } from '../../src/core/contract/search';
import { openTestGateway } from '../support/gateway';
import { realCatalogue } from '../support/processes';

const { db, operator, addBuyer, addProduct } = await openTestGateway('empty');
const buyer = await addBuyer();

const load = (file: string | Buffer, options = {}) =>
  operator.call(importFile, { kind: 'products', ...options }, { file });
const find = async (searchText: string) =>
  (await buyer.call(searchProducts, { searchText })).rowList;
const everything = () => db.select().from(products).orderBy(asc(products.id));

test('a second import updates by scheme and code, and leaves the columns that it lacks', async () => {
  await load('Código;Producto;Precio;Stock;EAN\nA1;Primero;1.234,50;7;7.795.345.009.582\n');
  await load('alfabeta,nombre,pvp\n7051319,Ferranin,10\n');
  await load('id;nombre;precio\n7051319;Synthroid;20\n');
  const report = await load('codigo;nombre;precio\na1;Renombrado;199,90\n');
  expect(report).toEqual({
    read: 1,
    imported: 1,
    rejected: [],
    warnings: [],
    changes: expect.objectContaining({ added: 0, changed: 1 }),
    prices: { rose: 0, fell: 1, stayed: 0, held: 0 },
  });
  expect(await find('primero')).toEqual([]);
  expect(await find('7795345009582')).toMatchObject([
    { productName: 'Renombrado', pvp: 199.9, noStock: false },
  ]);
  expect((await find('7051319')).map((row) => row.pvp)).toEqual([10, 20]);
});

test('every row is accounted for', async () => {
  const rows = [
    'codigo;nombre;precio;ean',
    'B1;Bueno;10,5;',
    'B1;Repetido;11;',
    ';Sin código;12;',
    'B2;Precio raro;doce;',
    'B3;Negativo;-4;',
    'B4;Corrido;1;50;sobra',
    'B5;Barra arruinada;13;7,79044E+12',
    'B6;Sin precio;;',
  ];
  const report = await load(rows.join('\n'));
  expect(report).toMatchObject({ read: 8, imported: 3 });
  expect(report.rejected.map(({ row }) => row)).toEqual([3, 4, 5, 6, 7]);
  expect(report.warnings.map(({ row }) => row)).toEqual([8, 9]);
  expect(await find('barra arruinada')).toMatchObject([{ barcode: null, pvp: 13 }]);
  expect(await find('sin precio')).toMatchObject([{ noComercializa: true }]);
});

const LIST = 'Código;Descripción;PVP\nC1;"Ñandú; 5 ""mg""";1.234,56\n';
const savedAs = {
  'Windows-1252': Buffer.from(LIST, 'latin1'),
  'UTF-16': Buffer.from(`\uFEFF${LIST}`, 'utf16le'),
  'a BOM and CRLF': `\uFEFF${LIST.replaceAll('\n', '\r\n')}`,
  'title rows': `Lista de precios, julio\n\n${LIST}`,
  tabs: 'CÓDIGO\tDESCRIPCIÓN\tPVP\nC1\t"Ñandú; 5 ""mg"""\t$ 1,234.56',
  'a workbook': await writeXlsx([
    ['Código', 'Descripción', 'PVP'],
    ['C1', 'Ñandú; 5 "mg"', 1234.56],
  ]).toBuffer(),
};

test.each(Object.entries(savedAs))('a list saved with %s reads the same', async (_, file) => {
  await load('codigo;nombre;precio\nC1;Otro;1000\n');
  expect((await load(file)).imported).toBe(1);
  expect(await find('nandu')).toMatchObject([{ productName: 'Ñandú; 5 "mg"', pvp: 1234.56 }]);
});

test.each([
  ['', /empty/],
  ['codigo;nombre;precio\n', /no rows/],
  ['ref;texto;valor\n1;Uno;2\n', /--map code=Header/],
  ['codigo;nombre;pvp julio;pvp agosto\n1;Uno;2;3\n', /Several columns could be price/],
  ['codigo;nombre;precio\nD1;"Abierto;2\nD2;Otro;3\n', /never closed/],
  ['codigo;nombre;precio\nD1;Entero;2\nD2;Cor', /cut short/],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old \.xls/],
  [Buffer.from('89504e470d0a1a0a0000000d', 'hex'), /neither text/],
  [savedAs['a workbook'].subarray(0, 900), /damaged/],
])(
  'a damaged or unrecognised file changes nothing and names its cause (%#)',
  async (file, cause) => {
    const before = await everything();
    await expect(load(file)).rejects.toMatchObject({
      statusCode: 400,
      message: expect.stringMatching(cause),
    });
    expect(await everything()).toEqual(before);
  },
);

test('--map names other headers, and --dry-run stores nothing', async () => {
  const file = 'ref;texto;valor\nE1;Mapeado;2\n';
  const map = ['code=ref', 'name=Texto', 'price=valor'];
  expect((await load(file, { map, dryRun: true })).imported).toBe(1);
  expect(await find('mapeado')).toEqual([]);
  await load(file, { map });
  expect(await find('mapeado')).toMatchObject([{ pvp: 2 }]);
});

test('an older list adds history and leaves the current price', async () => {
  await load('codigo;nombre;PVP AL 01/07/2026\nF1;Fechado;200\n');
  await load('codigo;nombre;precio\nF1;Fechado;100\n', { date: '2025-03-03' });
  const [product] = await find('fechado');
  expect(product).toMatchObject({ pvp: 200, statusDate: '2026-07-01' });
  const history = await db
    .select()
    .from(priceHistory)
    .where(eq(priceHistory.productId, Number(product!.id)))
    .orderBy(priceHistory.day);
  expect(history).toMatchObject([
    { day: '2025-03-03', pvp: 10_000 },
    { day: '2026-07-01', pvp: 20_000 },
  ]);
});

test('buyers keep ordering during an import, and see all of it or none', async () => {
  const idProduct = await addProduct({ stock: null, pvp: 100 });
  const rows = Array.from({ length: 3000 }, (_, index) => `G${index};Masivo ${index};5`);
  let isDone = false;
  const importing = load(['codigo;nombre;precio', ...rows].join('\n')).finally(
    () => (isDone = true),
  );
  const seen = [];
  while (!isDone) {
    await buyer.call(setCartLine, { idProduct, quantity: 1 });
    await buyer.call(sendOrder);
    seen.push((await buyer.call(searchProducts, { searchText: 'masivo' })).totalRows);
  }
  expect((await importing).imported).toBe(3000);
  expect(seen).toContain(0);
  expect(seen.filter((count) => count !== 0 && count !== 3000)).toEqual([]);
});

test('any column of amounts, in either convention, reads right or is refused', () => {
  const style = fc.record({
    locale: fc.constantFrom('es-AR', 'en-US'),
    useGrouping: fc.boolean(),
    minimumFractionDigits: fc.constantFrom(0, 2),
  });
  const amount = fc.oneof(
    fc.nat(1e9),
    fc.nat(99_999).map((pesos) => pesos * 100),
  );
  fc.assert(
    fc.property(fc.array(amount, { minLength: 1 }), style, (amounts, { locale, ...options }) => {
      const column = amounts.map(
        (centavos) => `$ ${(centavos / 100).toLocaleString(locale, options)}`,
      );
      const read = amountReader('price', column);
      for (const [index, cell] of column.entries()) {
        const outcome = (() => {
          try {
            return read(cell)?.centavos;
          } catch (error) {
            return /unclear decimal mark/.test(String(error)) && /^\$ \d+[.,]\d{3}$/.test(cell)
              ? amounts[index]
              : error;
          }
        })();
        expect(outcome).toBe(amounts[index]);
      }
    }),
    { numRuns: 500 },
  );
});

test('arbitrary bytes are refused, and never crash the reader', async () => {
  const start = fc.constantFrom('', 'PK\x03\x04', '\xff\xfe', 'codigo;nombre\n');
  await fc.assert(
    fc.asyncProperty(start, fc.uint8Array({ maxLength: 200 }), async (prefix, bytes) => {
      const file = Buffer.concat([Buffer.from(prefix, 'latin1'), bytes]);
      expect([200, 400]).toContain(
        await load(file, { dryRun: true }).then(
          () => 200,
          (error) => error.statusCode,
        ),
      );
    }),
  );
});

const [pami, anmat] = [realCatalogue('pami-2026-07.xlsx'), realCatalogue('anmat-2015.csv')];

describe.skipIf(!pami || !anmat)('the real catalogues, which are not in the repository', () => {
  test(
    'PAMI and then ANMAT import whole, and ANMAT changes no PAMI product',
    { timeout: 180_000 },
    async () => {
      const first = await load(readFileSync(pami!));
      expect(first).toMatchObject({
        read: 8711,
        imported: 8711,
        warnings: [{ reason: expect.stringContaining('712 rows') }],
      });
      const before = await everything();
      expect(await load(readFileSync(anmat!))).toMatchObject({ read: 17_429, imported: 17_429 });
      expect((await everything()).slice(0, before.length)).toEqual(before);
      expect(await find('42415')).toMatchObject([
        { productName: 'BETASERC 16 mg comp.x 30', pvp: 41990.84 },
      ]);
      expect(await db.$count(products, sql`gtin is not null and id > ${before.at(-1)!.id}`)).toBe(
        6079,
      );
    },
  );
});
