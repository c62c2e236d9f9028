import { expect, test } from 'vitest';
import { seededRandom } from '../../demo/data/random';
import { sumOf } from '../../server/platform/sums';
import { findingsOf } from '../../server/receiving/findings';
import { flagsOf, tally } from '../../src/core/rules/tally';

const today = '2026-07-01';
const lot = (name: string, units: number) => ({ lot: name, expiresOn: null, units });
const product = (idProduct: string, expected: number, fields = {}) => ({
  ...{ idProduct, productName: idProduct, expected },
  ...{ barcodes: [idProduct], lots: [], recalledLots: [], ...fields },
});
const keyed = (entries: object[]) => entries.map((entry, at) => ({ key: `k${at}`, ...entry }));

test('whatever the order of the scans, each box counts once and is claimed at most once', () => {
  const random = seededRandom(18);
  for (let round = 0; round < 300; round++) {
    const expected = random.between(0, 8);
    const lots = [lot('L1', 2), lot('L2', 3)].slice(random.between(0, 2));
    const products = [product('A', expected, { lots, recalledLots: ['MALO'] })];
    const scans = keyed(
      Array.from({ length: random.between(1, 12) }, () => ({
        barcode: 'A',
        lot: random.pick(['L1', 'l2', 'MALO', undefined]),
        expiry: random.pick(['2026-06-30', '2026-08-01', '2030-01-01', undefined]),
        serial: random.pick(['S1', 'S2', undefined, undefined]),
      })),
    );
    const undone = scans.filter(() => random.chance(0.2));
    const boxes = new Set(
      scans.filter((scan) => !undone.includes(scan)).map((scan) => scan.serial ?? scan.key),
    ).size;
    const entries = [...scans, ...undone.map(({ key }) => ({ key: `u${key}`, undoes: key }))]
      .map((entry) => ({ entry, place: random.between(0, 1000) }))
      .sort((one, other) => one.place - other.place)
      .map(({ entry }) => entry);

    const lines = tally({ products, entries, today });
    const findings = lines.flatMap(findingsOf);
    const unitsOf = (...types: string[]) =>
      sumOf(findings, ({ type, quantity }) => (types.includes(type) ? quantity : 0));
    expect(sumOf(lines, (line) => line.counted)).toBe(boxes);
    expect(unitsOf('missing')).toBe(Math.max(0, expected - boxes));
    expect(unitsOf('leftovers')).toBe(Math.max(0, boxes - expected));
    expect(unitsOf('commodities', 'expired')).toBeLessThanOrEqual(Math.min(expected, boxes));
  }
});

test('the surplus is the box of the lot that has too many, though another was scanned last', () => {
  const products = [product('A', 2, { lots: [lot('L1', 1), lot('L2', 1)] })];
  const entries = keyed(['L1', 'L1', 'L2'].map((name) => ({ barcode: 'A', lot: name })));
  expect(tally({ products, entries, today }).flatMap(findingsOf)).toMatchObject([
    { type: 'leftovers', quantity: 1, lot: 'L1' },
  ]);
});

test('two products with one barcode fill in turn, and an unread lot of a recalled product is flagged', () => {
  const shared = { barcodes: ['X'], recalledLots: ['MALO'] };
  const products = [product('A', 1, { barcodes: ['X'] }), product('B', 1, shared)];
  const lines = tally({ products, entries: keyed([{ barcode: 'X' }, { barcode: 'X' }]), today });
  expect(lines.map((line) => [line.counted, ...flagsOf(line)])).toEqual([[1], [1, 'checkLot']]);
});
