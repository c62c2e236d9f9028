/** An operator's spreadsheet or legacy text imports as it shows, or says why not. */
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { products } from '../../server/catalogue/tables';
import { importers } from '../../server/domains';
import { importFile } from '../../src/core/contract/operator/imports';
import { searchProducts } from '../../src/core/contract/search';
import { rowOf, xlsxOf } from '../support/craftedFiles';
import { openTestGateway } from '../support/gateway';

const { db, operator, addBuyer, addProduct, stockOf } = await openTestGateway('empty');
const buyer = await addBuyer();

const sample = (name: string) => readFileSync(`tests/fixtures/imports/${name}`);
const expected: Record<string, { rejected?: number[]; products?: Record<string, object> }> =
  JSON.parse(sample('expected.json').toString());
const load = (file: string | Buffer, options = {}) =>
  operator.call(importFile, { kind: 'products', ...options }, { file });
const isStored = async (name: string) => (await db.$count(products, eq(products.name, name))) === 1;

test.each(Object.entries(expected).filter(([, { rejected }]) => rejected))(
  '%s imports as expected',
  async (name, { rejected, products: wanted }) => {
    const report = await load(sample(name));
    expect(report.rejected.map(({ row }) => row)).toEqual(rejected);
    for (const [productName, fields] of Object.entries(wanted!)) {
      const { rowList } = await buyer.call(searchProducts, { searchText: productName });
      expect(rowList).toMatchObject([{ productName, ...fields }]);
    }
  },
);

test('a rejected formula is named, also once saved as CSV, and one in an unread column is not', async () => {
  const reasons = async (file: string | Buffer) =>
    (await load(file)).rejected.map(({ reason }) => reason);
  expect(await reasons(sample('error-cells.xlsx'))).toEqual([
    'The cell under "IVA" has the error #N/A.',
  ]);
  expect(await reasons(sample('no-cached-value.xlsx'))).toEqual([
    expect.stringContaining('"Stock" has a formula with no value'),
  ]);
  expect(await reasons('codigo;nombre;pvp;margen\nG1;#N/D;5;1\nG2;Gasa #1;5;#¡DIV/0!\n')).toEqual([
    'The cell under "nombre" has the error #N/D.',
  ]);
  expect([await isStored('MUESTRA ERRORES'), await isStored('Gasa #1')]).toEqual([false, true]);
});

test('a failed lookup makes no offer and leaves the stock as it was', async () => {
  const id = await addProduct({ stock: 0 });
  const failed = '<c t="e"><v>#N/A</v></c>';
  const offers = rowOf(['Material', 'Descuento', 'Mínimo']) + rowOf([id, 40, failed]);
  const stock = rowOf(['Material', 'Stock']) + rowOf([id, failed]);
  for (const [kind, rows] of Object.entries({ offers, stock })) {
    expect(await load(xlsxOf(rows), { kind })).toMatchObject({
      imported: 0,
      rejected: [{ row: 2, reason: expect.stringContaining('#N/A') }],
    });
  }
  expect(await stockOf(id)).toBe(0);
});

test('stray quotes refuse the file, naming the row', async () => {
  await expect(load(sample('stray-quotes.csv'))).rejects.toThrow('in row 2');
  expect(await isStored('MUESTRA GASA')).toBe(false);
});

test('hidden rows are left out with a warning, and half a character is dropped', async () => {
  const rows = [
    rowOf(['Código', 'Nombre', 'PVP']),
    rowOf(['H1', 'Oculta', 5], 'r="2" hidden="1"'),
    rowOf(['H2', 'Vis_xD800_ible', 5]),
  ];
  expect(await load(xlsxOf(rows.join('')))).toEqual({
    read: 1,
    changes: { added: 1, changed: 0, unchanged: 0, examples: [] },
    prices: { rose: 0, fell: 0, stayed: 0, held: 0 },
    imported: 1,
    rejected: [],
    warnings: [{ row: 2, reason: 'A hidden row is left out' }],
  });
  expect([await isStored('Oculta'), await isStored('Visible')]).toEqual([false, true]);
});

test('CP850 in capitals needs its encoding named, and a guess at it is said', async () => {
  const file = iconv.encode('codigo;nombre;pvp\nN1;PAÑAL NIÑO;5\n', 'cp850');
  expect((await load(file, { encoding: 'cp850' })).warnings).toEqual([]);
  expect(await isStored('PAÑAL NIÑO')).toBe(true);
  expect((await load(sample('dos.csv'))).warnings[0]!.reason).toContain('CP850');
});

test('a file past the rows or columns is refused', async () => {
  await expect(load(`codigo;pvp\n${'1;2\n'.repeat(500_000)}`)).rejects.toThrow('500,000 rows');
  await expect(load(`codigo;pvp${';x'.repeat(199)}\n1;2\n`)).rejects.toThrow('200 columns');
});

test.each(importers)(
  'any cells under the headers of $kind are imported or refused',
  async (importer) => {
    const headers = Object.keys(importer.columns);
    const cell = fc.oneof(
      fc.constantFrom(
        '',
        '1',
        '-1',
        '1,5',
        '1.000',
        '9'.repeat(30),
        '31/02/2027',
        '1/1/2027',
        'SI',
      ),
      fc.string({ unit: 'binary', maxLength: 8 }),
    );
    const row = fc.array(cell, { minLength: headers.length, maxLength: headers.length });
    await fc.assert(
      fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 4 }), async (rows) => {
        const file = [headers, ...rows].map((cells) => `${cells.join(';')}\n`).join('');
        const outcome = await load(file, { kind: importer.kind }).catch((refusal) => refusal);
        if (outcome instanceof Error) expect(outcome).toMatchObject({ statusCode: 400 });
        else expect(outcome.imported + outcome.rejected.length).toBe(outcome.read);
      }),
      { numRuns: 15 },
    );
  },
);
