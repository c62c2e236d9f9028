import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inAddTurn } from '../../server/cart/addTurns';
import { actingAs, currentActor } from '../../server/platform/actor';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Starts adds that end when they are told to. */
function startAdds(count: number) {
  const db = {};
  const started = [];
  const outcomes = Array.from({ length: count }, (_, at) => {
    const work = () =>
      new Promise((resolve, reject) => started.push({ by: currentActor().name, resolve, reject }));
    return actingAs({ kind: 'user', name: `u${at}` }, () => inAddTurn(db, work)).catch(String);
  });
  return { started, outcomes };
}

test('a refused add passes its turn on, and each keeps its own actor', async () => {
  const { started, outcomes } = startAdds(7);
  await vi.advanceTimersByTimeAsync(1000);
  expect(started).toHaveLength(5);
  started[0].reject('refused');
  await vi.advanceTimersByTimeAsync(1000);
  expect(await outcomes[0]).toBe('refused');
  expect(started.map(({ by }) => by)).toEqual(['u0', 'u1', 'u2', 'u3', 'u4', 'u5']);
});

test('an add that has waited 20 s starts without a turn, and not again when its turn comes', async () => {
  const { started, outcomes } = startAdds(6);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(started).toHaveLength(6);
  started.forEach(({ resolve, by }) => resolve(by));
  await vi.advanceTimersByTimeAsync(20_000);
  expect(await Promise.all(outcomes)).toEqual(['u0', 'u1', 'u2', 'u3', 'u4', 'u5']);
  expect(started).toHaveLength(6);
});
