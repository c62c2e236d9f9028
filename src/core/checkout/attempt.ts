/**
 * A confirmation's idempotency key. It is stored before sending and dropped only once the buyer has
 * an answer, so neither a lost reply nor a reload can turn one order into two.
 */
import { $kunnr } from '../auth/session';
import { readStored, writeStored } from '../storage';

function storageName(): string {
  return `orderKey:${$kunnr.get()}`;
}

export function unansweredKey(): string | undefined {
  return readStored<string>(storageName());
}

/** The key to send, and the function that drops it. */
export function openAttempt(): { key: string; close: () => void } {
  const name = storageName();
  const key = unansweredKey() ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  writeStored(name, key);
  return { key, close: () => writeStored(name) };
}
