import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { allocate } from '../../server/ledger/allocate';
import { readAccountKey, readCuit, withCbuChecks } from '../../src/core/rules/bankCodes';
import { readExpiry } from '../../src/core/rules/boxExpiry';
import { code39 } from '../../src/core/rules/code39';
import { formatMoney } from '../../src/core/rules/format';
import { paymentFault, readPesos } from '../../src/core/rules/paymentAmount';
import { creditFor, needsRemittance } from '../../src/core/rules/returns';

const digits = (length: number) =>
  fc.string({ unit: fc.constantFrom(...'0123456789'), minLength: length, maxLength: length });
const sum = (parts: { amount: number }[]) => parts.reduce((all, { amount }) => all + amount, 0);

test.each([
  ['2850590940090418135201', '2850590940090418135201'],
  ['9990001800000000000130', '9990001800000000000130'],
  ['0000999100000000000017', '0000999100000000000017'],
  [' 28505909 4009041813520-1 ', '2850590940090418135201'],
  ['Mi.Farmacia-2', 'mi.farmacia-2'],
])('the account key %s is %s', (typed, value) => {
  expect(readAccountKey(typed)).toEqual({ value });
});

test.each([
  ['2810590940090418135201', /verificador del CBU.*primeros 8/],
  ['0000999100000000000018', /verificador del CVU.*últimos 14/],
  ['28505909400904181352', /22 dígitos, y este tiene 20/],
  ['corto', /6 a 20/],
  ['farmacia.muñoz', /sin tilde/],
  ['', /Ingresá/],
])('the account key "%s" is refused by name', (typed, fault) => {
  expect(readAccountKey(typed).fault).toMatch(fault);
});

test('any one wrong digit of a CBU is caught', () => {
  const slip = [fc.nat(21), fc.integer({ min: 1, max: 9 })] as const;
  fc.assert(
    fc.property(digits(7), digits(13), ...slip, (bank, account, at, off) => {
      const cbu = withCbuChecks(bank, account);
      expect(readAccountKey(cbu)).toEqual({ value: cbu });
      const wrong = cbu.slice(0, at) + ((Number(cbu[at]) + off) % 10) + cbu.slice(at + 1);
      expect(readAccountKey(wrong).fault).toContain('verificador');
    }),
  );
});

test('a CUIT needs its check digit', () => {
  expect(readCuit('30-50084630-1')).toEqual({ value: '30500846301' });
  expect(readCuit('30501521880')).toEqual({ value: '30501521880' });
  expect(readCuit('30-50084630-2').fault).toContain('verificador');
  expect(readCuit('30-5008463-1').fault).toContain('11 dígitos');
});

test.each([
  ['1.234,56', 123_456],
  ['1.234', 123_400],
  ['$ 1234,5', 123_450],
  ['0,07', 7],
  ['-5', -500],
  ['1234.56', undefined],
  ['1,234', undefined],
  ['1,234.56', undefined],
  ['12.34.567', undefined],
  ['1e3', undefined],
  ['', undefined],
])('the amount "%s" is %s centavos', (typed, value) => {
  expect(readPesos(typed)).toEqual(
    value === undefined ? { fault: expect.stringContaining('coma') } : { value },
  );
});

test('an amount reads back as it is shown', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e13 }), (value) => {
      expect(readPesos(formatMoney(value / 100))).toEqual({ value });
    }),
  );
});

test('a payment is above zero and within what is left to pay', () => {
  expect([0, -1, 1, 500, 501].map((amount) => !!paymentFault(amount, 500))).toEqual([
    true,
    true,
    false,
    false,
    true,
  ]);
});

test.each([
  ['06/2027', '2027-06-30'],
  ['2/28', '2028-02-29'],
  ['5/6/2027', '2027-06-05'],
  ['13/2027', undefined],
  ['31/06/2027', undefined],
  ['2027', undefined],
])('the expiry %s is %s', (typed, day) => {
  expect(readExpiry(typed)).toBe(day);
});

test('however a line is split, its credits never pass what was billed', () => {
  const parts = fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 1, maxLength: 10 });
  fc.assert(
    fc.property(parts, fc.integer({ min: 0, max: 1e13 }), (returned, total) => {
      const billed = { units: returned.reduce((all, units) => all + units), total };
      const credited = returned.reduce((all, units) => all + creditFor(units, billed), 0);
      expect(total - credited).toBeGreaterThanOrEqual(0);
      expect(total - credited).toBeLessThan(returned.length);
    }),
  );
});

test('ordinary goods need a remito, and so does a leftover that is on no invoice', () => {
  const [coded, bare] = [{ auartReturn: 'RTS' }, { auartReturn: '' }];
  expect(needsRemittance('commodities', [coded])).toBe(true);
  expect(needsRemittance('leftovers', [coded])).toBe(false);
  expect(needsRemittance('leftovers', [coded, bare])).toBe(true);
  expect(needsRemittance('expired', [coded])).toBe(false);
});

test('credits go where they are asked to, and then in order', () => {
  const debits = [1, 2, 3].map((id) => ({ id, amount: 100 }));
  expect(
    allocate([{ id: 9, amount: 150 }], debits, [{ creditId: 9, debitId: 3, amount: 500 }]),
  ).toEqual([
    { creditId: 9, debitId: 3, amount: 100 },
    { creditId: 9, debitId: 1, amount: 50 },
  ]);
});

test('allocating uses up one side, and no document more than it has', () => {
  const side = (first: number) =>
    fc
      .array(fc.integer({ min: 1, max: 1000 }), { maxLength: 5 })
      .map((all) => all.map((amount, at) => ({ id: first + at, amount })));
  const wish = fc.record({
    creditId: fc.nat(6),
    debitId: fc.integer({ min: 10, max: 16 }),
    amount: fc.nat(1000),
  });
  fc.assert(
    fc.property(side(0), side(10), fc.array(wish), (credits, debits, wanted) => {
      const made = allocate(credits, debits, wanted);
      expect(sum(made)).toBe(Math.min(sum(credits), sum(debits)));
      for (const { id, amount } of [...credits, ...debits]) {
        expect(
          sum(made.filter((part) => part.creditId === id || part.debitId === id)),
        ).toBeLessThanOrEqual(amount);
      }
    }),
  );
});

test("a barcode reader reads a voucher's number", async () => {
  const wasm = readFileSync(
    createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm'),
  );
  prepareZXingModule({ overrides: { wasmBinary: new Uint8Array(wasm).buffer } });
  const barcode = code39('7012345689');
  const [width, height] = [barcode.width * 2, 20];
  const isDark = (x: number) => barcode.bars.some((bar) => x >= bar.x && x < bar.x + bar.width);
  const data = Uint8ClampedArray.from({ length: width * height * 4 }, (_, at) =>
    at % 4 < 3 && isDark(((at >> 2) % width) / 2) ? 0 : 255,
  );
  const read = await readBarcodes({ data, width, height } as ImageData);
  expect(read.map(({ text }) => text)).toEqual(['7012345689']);
});
