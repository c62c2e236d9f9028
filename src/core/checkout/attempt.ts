/**
 * A confirmation's idempotency key. It is stored before sending and dropped only once the buyer has
 * an answer, so neither a lost reply nor a reload can turn one order into two.
 */
import { $kunnr } from '../auth/session';
import { randomKey } from '../randomKey';
import { readStored, writeStored } from '../storage';

type Kind = 'order' | 'debin';

/** Another tab may find the answer and drop the stored key. This tab must still tell the buyer. */
const sentFromHere = new Map<string, string>();

function storageName(kind: Kind): string {
  return `${kind}Key:${$kunnr.get()}`;
}

export function unansweredKey(kind: Kind = 'order'): string | undefined {
  return sentFromHere.get(storageName(kind)) ?? readStored<string>(storageName(kind));
}

/** The key to send, and the function that drops it. */
export function openAttempt(
  kind: Kind = 'order',
  fresh = randomKey(),
): { key: string; close: () => void } {
  const name = storageName(kind);
  const key = unansweredKey(kind) ?? fresh;
  sentFromHere.set(name, key);
  writeStored(name, readStored(name) ?? key);
  function close(): void {
    sentFromHere.delete(name);
    if (readStored(name) === key) writeStored(name);
  }
  return { key, close };
}
