import fc from 'fast-check';
import { expect, test } from 'vitest';
import { daysEnding, isDay, rangeFault, shiftDay } from '../../src/core/rules/dayRange';
import { spacedOut, ticksFor } from '../../src/widgets/ui/chartScale';

const anyDay = fc.integer({ min: 0, max: 20_000 }).map((days) => shiftDay('2000-01-01', days));

test('a range fits a limit of its own length, and no shorter one', () => {
  fc.assert(
    fc.property(anyDay, fc.integer({ min: 2, max: 800 }), (to, days) => {
      const range = daysEnding(to, days);
      expect(rangeFault(range, days)).toBeUndefined();
      expect(rangeFault(range, days - 1)).toContain(`hasta ${days - 1} días`);
      expect(rangeFault({ from: to, to: range.from })).toContain('posterior');
    }),
  );
});

test.each([
  '2026-02-29',
  '2026-13-01',
  '0026-01-01',
  '26-01-01',
  '2026-1-1',
  '2026-01-01T00:00',
  '',
])('"%s" is not a day', (text) => {
  expect(isDay(text)).toBe(false);
});

test('a chart’s axis has a few ticks, which span zero and every value', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -1e9, max: 1e9 })), (values) => {
      const ticks = ticksFor(values);
      expect(ticks.length).toBeGreaterThan(1);
      expect(ticks.length).toBeLessThan(8);
      expect(ticks[0]).toBeLessThanOrEqual(Math.min(0, ...values));
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(0, ...values));
    }),
  );
});

test('a chart leaves out the labels that would overlap', () => {
  expect(spacedOut([0, 30, 60, 90, 100], 50)).toEqual([4, 1]);
});
