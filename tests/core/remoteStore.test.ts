import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../../src/core/api/ApiError';
import { $kunnr } from '../../src/core/auth/session';
import { remoteStore } from '../../src/core/stores/remote';
import { OUTAGE_RETRY } from '../../src/core/timers';

beforeEach(() => {
  vi.useFakeTimers();
  $kunnr.set('0000100001');
});
afterEach(() => void vi.useRealTimers());

const outage = new ApiError(503, 'unreachable', 'No hay conexión.');

test('a call that fails before its view has subscribed is retried all the same', async () => {
  const $remote = remoteStore(vi.fn().mockRejectedValueOnce(outage).mockResolvedValue('rows'));
  // A view reads the store as it renders, and subscribes after the paint.
  $remote.get();
  await vi.advanceTimersByTimeAsync(10);
  expect($remote.value.error).toBe(outage);
  $remote.listen(() => undefined);
  await vi.advanceTimersByTimeAsync(OUTAGE_RETRY);
  expect($remote.value).toEqual({ loading: false, data: 'rows' });
});

test('a store that nobody shows is not retried', async () => {
  const load = vi.fn().mockRejectedValue(outage);
  await remoteStore(load).reload();
  await vi.advanceTimersByTimeAsync(10 * OUTAGE_RETRY);
  expect(load).toHaveBeenCalledTimes(1);
});
