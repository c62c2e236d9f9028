/**
 * A confirmation's idempotency key. It is stored before sending and dropped only once the buyer has
 * an answer, so neither a lost reply nor a reload can turn one order into two.
 */
import { $kunnr } from '../auth/session';
import { readStored, writeStored } from '../storage';

type Kind = 'order' | 'debin';

function storageName(kind: Kind): string {
  return `${kind}Key:${$kunnr.get()}`;
}

export function unansweredKey(kind: Kind = 'order'): string | undefined {
  return readStored<string>(storageName(kind));
}

/** The key to send, and the function that drops it. */
export function openAttempt(kind: Kind = 'order'): { key: string; close: () => void } {
  const name = storageName(kind);
  const key = unansweredKey(kind) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  writeStored(name, key);
  return { key, close: () => writeStored(name) };
}
