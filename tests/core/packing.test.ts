import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultOfLots } from '../../server/deliveries/lots';
import {
  faultOfPacked,
  nameLot,
  pack,
  packedOf,
  toDispatch,
  unitsPacked,
} from '../../src/core/staff/packing';

const PRODUCT = {
  idProduct: '1',
  productName: 'TALCO',
  barcodes: [],
  confirmed: 4,
  units: 4,
  total: 400,
  lots: [],
  recalledLots: ['MALO'],
};
const boxOf = (lot: string, serial?: string) => ({
  lot,
  expiresOn: null,
  units: 1,
  serials: serial ? [serial] : [],
});

test('whatever is scanned, what may be dispatched is what the gateway takes', () => {
  const boxes = fc.tuple(
    fc.constantFrom('', 'a1', 'A1', 'B2', 'malo'),
    fc.option(fc.constantFrom('s1', 's2', 's3'), { nil: undefined }),
  );
  fc.assert(
    fc.property(fc.array(boxes, { maxLength: 12 }), (scans) => {
      let packed = packedOf({}, PRODUCT);
      for (const [lot, serial] of scans) {
        const outcome = pack(PRODUCT, packed, boxOf(lot, serial));
        if (outcome.fault === undefined) packed = outcome.value;
      }
      expect(unitsPacked(packed)).toBeLessThanOrEqual(4);
      expect(packed.lots.map(({ lot }) => lot)).not.toContain('malo');
      if (packed.lots.length > 0 && !faultOfPacked(PRODUCT, packed))
        expect(faultOfLots(packed.lots, 4)).toBeUndefined();
    }),
    { seed: 16 },
  );
});

test('a typed lot names the boxes that were scanned without one', () => {
  const packed = { sent: '4', lots: [], plain: 4 };
  expect(nameLot(PRODUCT, packed, { ...boxOf('L1'), units: 4 })).toMatchObject({
    value: { plain: 0, lots: [{ lot: 'L1', units: 4 }] },
  });
});

test("counting again clears the gateway's lots too", () => {
  const told = { ...PRODUCT, lots: [{ ...boxOf('L1'), units: 4 }] };
  expect(toDispatch([told], { 1: { sent: '4', lots: [], plain: 0 } }).lots).toEqual([
    { code: '1', lot: '' },
  ]);
});
