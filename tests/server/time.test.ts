import { expect, test } from 'vitest';
import { addMonths, dayAt, earlier, later, timeBetween } from '../../server/platform/time';

// The tests run in Auckland, whose clocks go back at 14:00 UTC on 4 April 2026.
const BEFORE = new Date('2026-04-04T02:30:00Z');
const AFTER = new Date('2026-04-05T02:30:00Z');

test("a day lasts 24 hours when the host's clocks change", () => {
  expect(AFTER.getTimezoneOffset()).not.toBe(BEFORE.getTimezoneOffset());
  expect(later(BEFORE, 1, 'days')).toEqual(AFTER);
  expect(earlier(AFTER, 1, 'days')).toEqual(BEFORE);
  expect(timeBetween(BEFORE, AFTER, 'days')).toBe(1);
  expect(timeBetween('2026-04-06', '2026-04-03', 'days')).toBe(-3);
  expect(dayAt(AFTER)).toBe('2026-04-04');
});

test('a length of time keeps its fraction', () => {
  expect(timeBetween(BEFORE, later(BEFORE, 90, 'seconds'), 'minutes')).toBe(1.5);
});

test('months are counted across the end of a year', () => {
  expect(addMonths('2026-02-01', -3)).toBe('2025-11-01');
});
