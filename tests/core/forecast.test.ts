import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../../demo/data/random';
import { HISTORY_DAYS, isDue, rhythmOf, type Purchase } from '../../server/restock/forecast';
import { byProduct, historyOf, repeatLastOrder, scoreOf } from '../support/scoreRestock';

function unitsDue(purchases: Purchase[]) {
  const rhythm = rhythmOf(purchases);
  return rhythm && isDue(rhythm) ? rhythm.usualUnits : 0;
}

test.each([
  ['a weekly product, a week on', '21:6 14:6 7:6', 6],
  ['the same, two days on', '16:6 9:6 2:6', 0],
  ['a large last purchase lasts longer', '21:6 14:6 7:30', 0],
  ['a small one runs out sooner', '17:6 10:6 3:2', 6],
  ['one stocking-up does not set the quantity', '56:6 49:30 14:6 7:6', 6],
  ['two purchases are no habit', '60:6 30:6', 0],
  ['nor is a burst', '18:6 17:6 16:6', 0],
  ['a product that was dropped', '74:6 67:6 60:6', 0],
  ['a daily product, after a long weekend', '30:2 9:2 8:2 7:2 6:2 5:2', 2],
])('%s', (_, written, units) => {
  const pairs = written.split(' ').map((pair) => pair.split(':').map(Number));
  expect(unitsDue(pairs.map(([daysAgo, units]) => ({ daysAgo: daysAgo!, units: units! })))).toBe(
    units,
  );
});

test('a quantity is one that was bought, and buying more last time never brings a turn forward', () => {
  const random = seededRandom(18);
  let due = 0;
  for (let round = 0; round < 500; round++) {
    const days = new Set(
      Array.from({ length: random.between(1, 20) }, () => random.between(0, 180)),
    );
    const purchases = [...days]
      .sort((one, other) => other - one)
      .map((daysAgo) => ({ daysAgo, units: random.between(1, 40) }));
    const units = unitsDue(purchases);
    if (units === 0) continue;
    due++;
    expect(purchases.map(({ units }) => units)).toContain(units);
    const last = purchases.at(-1)!;
    const stocked = purchases.with(-1, { ...last, units: last.units + 5 });
    expect(rhythmOf(stocked)!.lastsDays).toBeGreaterThan(rhythmOf(purchases)!.lastsDays);
  }
  expect(due).toBeGreaterThan(100);
});

// The rule's constants were chosen on seeds 1 to 12.
const histories = Array.from({ length: 12 }, (_, index) => historyOf(101 + index));
const everyHabit = (purchases: Purchase[]) => rhythmOf(purchases)?.usualUnits;
const WAYS = {
  Suggestions: byProduct(HISTORY_DAYS, unitsDue),
  'Repeat the last order': repeatLastOrder,
  'Every habit, due or not': byProduct(HISTORY_DAYS, everyHabit),
};

test.each([
  ["That day's order", 1],
  ['The next seven days', 7],
])('it beats repeating the last order, by the figures in the docs: %s', (against, days) => {
  const scores = Object.entries(WAYS).map(([name, suggest]) => ({
    name,
    ...scoreOf(suggest, histories, days),
  }));
  expect(scores[0]!.f1).toBeGreaterThan(scores[1]!.f1);
  const rows = scores.map(
    ({ name, precision, recall, f1 }) =>
      `| ${against} | ${name} | ${precision}% | ${recall}% | ${f1}% |`,
  );
  expect(readFileSync('docs/quality.md', 'utf8').replace(/ +/g, ' ')).toContain(rows.join('\n'));
});
