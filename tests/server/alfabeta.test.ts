import fc from 'fast-check';
import iconv from 'iconv-lite';
import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { alfabetaManual } from '../../server/catalogue/alfabeta/alfabetaManual';
import { products } from '../../server/catalogue/tables';
import { readWorkbook } from '../../server/platform/files/readWorkbook';
import {
  describeImportFile,
  downloadRejected,
  importFile,
} from '../../src/core/contract/operator/imports';
import { acceptPrices, undoPriceImport } from '../../src/core/contract/operator/prices';
import { showProduct } from '../../src/core/contract/operator/products';
import { dos, record, zipOf, type Entry } from '../support/alfabeta';
import { openTestGateway } from '../support/gateway';

const { db, operator, setClock } = await openTestGateway('empty');

const load = (file: Buffer, options = {}) =>
  operator.call(importFile, { kind: 'products', ...options }, { file });
const stored = () => db.select().from(products).orderBy(products.id);
const read = (bytes: Buffer, encoding?: string) => alfabetaManual.read(bytes, encoding)!;

const OTHER = {
  name: 'NIÑOS',
  number: 7,
  centavos: 99,
  barcode: '',
  isCool: false,
  isRetired: true,
};
const LINES = [record(), record(OTHER)];
const MANUAL = dos(LINES);
const EXTRAS = {
  'manextra.txt': dos(['513190100012000450000150', '000070100012000000000150']),
  'monodro.txt': dos(['00045fólico,ác.        ']),
  'barextra.txt': dos(['513197795312020763', '513190366215201909']),
};

describe('through the gateway', () => {
  test('the zip loads with no flag, and the lone manual then blanks no drug', async () => {
    setClock('2027-01-10T15:00:00Z');
    await load(dos([record({ ...OTHER, isRetired: false })]));
    const report = await load(zipOf({ 'manual.dat': MANUAL, ...EXTRAS }));
    expect(report).toMatchObject({ read: 2, imported: 2, warnings: [] });
    expect(report.unreadColumns).toBeUndefined();
    const first = { name: 'ÁCIDO FÓLICO', lab: 'Bagó', drug: 'fólico,ác.', isCool: true };
    expect(await stored()).toMatchObject([
      { name: 'NIÑOS', pvp: 99, isCool: false, isRetired: true },
      { ...first, pvp: 1234550, packageUnits: 30, pricedOn: '2027-01-10' },
    ]);
    expect(await operator.call(showProduct, { code: '7795312020763' })).toMatchObject({
      name: first.name,
    });
    await load(dos([record({ centavos: 2_500_000_001 }, true)]));
    // Such a rise is held by the guard.
    await operator.call(acceptPrices, {});
    expect((await stored())[1]).toMatchObject({ ...first, pvp: 2_500_000_001 });
    await operator.call(undoPriceImport, {});
  });

  test('a bad record is rejected by its line, and comes back with no price', async () => {
    const file = dos([...LINES, ` ${record({ number: 3 })}`, record({ number: 4 }).slice(0, 108)]);
    expect((await load(file, { dryRun: true })).rejected).toEqual([
      { row: 3, reason: expect.stringContaining('157 characters instead of 156') },
      { row: 4, reason: expect.stringContaining('108 characters') },
    ]);
    const { bytes } = await operator.call(downloadRejected, { kind: 'products' }, { file });
    const [sheet] = (await readWorkbook(Buffer.from(bytes), 1e6)).sheets;
    const [header, , cut] = sheet!.rows.map(({ cells }) => cells);
    expect([cut![header!.indexOf('Nombre')], cut![header!.indexOf('Precio')]]).toEqual([
      'ÁCIDO FÓLICO',
      '',
    ]);
    expect((await load(Buffer.from(bytes), { dryRun: true })).read).toBe(2);
  });

  test('its columns are offered, and a price dated ahead dates the list', async () => {
    const file = dos([record(), record({ number: 8, day: '20990101' })]);
    const { fields } = await operator.call(describeImportFile, { kind: 'products' }, { file });
    expect(fields.filter(({ header }) => header).map(({ field }) => field)).toContain('isRetired');
    expect((await load(file, { dryRun: true })).warnings).toEqual([
      { row: 1, reason: 'The list is dated 2099-01-01, and its prices apply from today' },
    ]);
    expect((await load(file, { dryRun: true, wait: true })).waitsFor).toBe('2099-01-01');
  });

  const flipped = zipOf({ 'manual.dat': MANUAL }, 0);
  flipped.write('9', flipped.indexOf('1234550'));
  const declaring = (size: number, content = MANUAL) => {
    const zip = zipOf({ 'manual.dat': content });
    zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  };

  test.each([
    ['no manual', zipOf(EXTRAS), 'has no manual.dat'],
    ['two manuals', zipOf({ 'a/manual.dat': MANUAL, 'b/manual.dat': MANUAL }), 'more than one'],
    ['another layout', zipOf({ 'manual.dat': dos(LINES.map((line) => ` ${line}`)) }), 'layouts'],
    ['no line endings', zipOf({ 'manual.dat': dos([LINES.join('')]) }), 'layouts'],
    ['its end cut off', zipOf({ 'manual.dat': MANUAL }).subarray(0, 120), 'zip is damaged'],
    ['a changed digit', flipped, 'zip is damaged'],
    ['too much in it', declaring(500 * 2 ** 20, randomBytes(2 ** 20)), 'more than 400 MB'],
    ['more than it declares', declaring(158), 'zip is damaged'],
  ])('a zip with %s is refused', async (_, file, cause) => {
    await expect(load(file)).rejects.toThrow(cause);
  });
});

describe('the reader', () => {
  const text = `${LINES.join('\r\n')}\r\n`;

  test('gives the withdrawn flag, the drug and the other barcodes', () => {
    const { headers, rows } = read(zipOf({ 'manual.dat': MANUAL, ...EXTRAS }));
    expect(headers.slice(-3)).toEqual(['Discontinuado', 'Droga', 'Otros códigos de barras']);
    expect(rows.map(({ cells }) => cells.slice(-3))).toEqual([
      ['NO', 'fólico,ác.', '7795312020763 0366215201909'],
      ['SI', '', ''],
    ]);
  });

  test.each([
    [{ 'manextra.txt': EXTRAS['manextra.txt'] }, 'no monodro.txt'],
    [{ 'barextra.txt': Buffer.alloc(0) }, 'empty'],
    [{ 'barextra.txt': dos(['513197795312020763', '5131']) }, 'line 2'],
    [
      {
        'manextra.txt': dos(['513190100012000450', '0000070100012000450']),
        'monodro.txt': EXTRAS['monodro.txt'],
      },
      'line 2',
    ],
    [{ 'manextra.txt': EXTRAS['manextra.txt'], 'monodro.txt': dos([' 00045zinc']) }, 'line 1'],
  ])('leaves out a column whose file is missing or damaged', (extras, cause) => {
    const { headers, warnings } = read(zipOf({ 'manual.dat': MANUAL, ...extras }));
    expect(headers).toEqual(read(MANUAL).headers);
    expect(warnings).toEqual([{ row: 1, reason: expect.stringContaining(cause) }]);
  });

  test.each(
    Object.entries({
      'trimmed, with LF': iconv.encode(text.replace(/ *\r/g, ''), 'cp850'),
      'with longer records': dos(LINES.map((line) => `${line}0001`)),
      'with a Ctrl-Z': iconv.encode(`${text}\x1a`, 'cp850'),
      'in UTF-8': Buffer.from(text),
      'in UTF-8 with a BOM and loose accents': Buffer.from(`\uFEFF${text.normalize('NFD')}`),
      'in UTF-16': iconv.encode(text, 'utf-16'),
      'in capitals, in a folder': zipOf({
        'Lista\\MANUAL.DAT': MANUAL,
        '__MACOSX/._manual.dat': dos([]),
      }),
      'in the wide layout, beside the other': zipOf({
        'manual.dat': dos([record({ centavos: 1 })]),
        'manual_nuevaversion.dat': dos([record({}, true), record(OTHER, true)]),
      }),
    }),
  )('reads a manual %s like a clean one', (_, bytes) => {
    expect(read(bytes)).toEqual(read(MANUAL));
  });

  test.each([
    [102, '12.345,50', 'price'],
    [111, '02032026', "price's date"],
    [127, '00000', 'Alfabeta number'],
    [132, 'S', 'withdrawn flag'],
    [146, '3O  ', 'number of units'],
    [151, ' ', 'refrigerated flag'],
  ])('rejects nonsense at column %i', (column, nonsense, field) => {
    const line =
      record().slice(0, column - 1) + nonsense + record().slice(column - 1 + nonsense.length);
    expect(read(dos([...LINES, line])).rows[2]?.fault).toContain(
      `"${nonsense}" in the place of the ${field}.`,
    );
  });

  test('refuses accents that an editor garbled, unless an encoding explains them', () => {
    const windows = iconv.encode(text, 'cp1252');
    const misopened = ['cp1252', 'latin1', 'utf-8'].map((as) =>
      Buffer.from(iconv.decode(MANUAL, as)),
    );
    for (const bytes of [windows, ...misopened]) expect(() => read(bytes)).toThrow('garbled');
    expect(read(windows, 'windows-1252')).toEqual(read(MANUAL));
  });

  // Made mostly of 0, 1 and 2, so that dates and flags often fit the wrong columns too.
  const tricky = (length: number) =>
    fc.string({ unit: fc.constantFrom(...'0001120'), minLength: length, maxLength: length });
  const entry: fc.Arbitrary<Partial<Entry>> = fc.record({
    name: fc.stringMatching(/^[A-ZÑ][A-Z0-9 ;,"]{0,42}[A-Z]$/),
    centavos: fc
      .tuple(tricky(6), fc.constantFrom('201', '202', '020', '550'))
      .map((parts) => Number(parts.join(''))),
    day: fc.constantFrom('20201012', '20110101', '20210110', '20261229', '00000000'),
    number: tricky(5).map((text) => Number(text) || 1),
    barcode: fc.oneof(tricky(13), fc.constant('')),
    units: tricky(4).map(Number),
    isRetired: fc.boolean(),
    isCool: fc.boolean(),
    flags: tricky(8),
    ending: fc.constantFrom('     ', '00   ', '0001 ', '01010'),
  });
  const entries = fc.array(entry, { minLength: 1, maxLength: 5 });
  const SEEDED = { seed: 156, numRuns: 500 };

  test('reads every whole record of either layout', () => {
    const check = (given: Partial<Entry>[], isWide: boolean) => {
      const { rows } = read(dos([{}, ...given].map((one) => record(one, isWide))));
      expect(rows.slice(1).map(({ cells }) => cells.toSpliced(2, 2).toSpliced(3, 1))).toEqual(
        given.map((one) => [
          String(one.number),
          one.name,
          one.centavos! / 100,
          one.barcode,
          one.units,
          one.isCool ? 'SI' : 'NO',
          one.isRetired ? 'SI' : 'NO',
        ]),
      );
    };
    fc.assert(fc.property(entries, fc.boolean(), check), SEEDED);
  });

  test('never misreads a record that is cut, shifted or of the other layout', () => {
    const harms = fc.record({
      how: fc.constantFrom('cut', 'add', 'drop', 'other'),
      at: fc.integer({ min: 1, max: 155 }),
      by: fc.integer({ min: 1, max: 4 }),
      isWide: fc.boolean(),
    });
    const isRejected = fc.property(entry, harms, (one, { how, at, by, isWide }) => {
      const whole = record(one, isWide);
      const harmed = {
        cut: whole.slice(0, at),
        add: whole.slice(0, at) + '0'.repeat(by) + whole.slice(at),
        drop: whole.slice(0, at) + whole.slice(at + by),
        other: record(one, !isWide),
      }[how];
      const { rows } = read(dos([record({}, isWide), harmed, record(OTHER, isWide)]));
      expect(rows.map(({ fault }) => !!fault)).toEqual([false, true, false]);
    });
    fc.assert(isRejected, SEEDED);
  });
});
