/** Puts a scanned box, or its undoing, among the changes that wait to be sent. */
import { $lastOrder } from '../checkout/state';
import { randomKey } from '../randomKey';
import { addChange } from './outbox';
import { entryOf, log, logAnswer, type ScanEntry } from './scanLog';
import { $unsent, type ScannedBox } from './unsent';

/** Counts one box. Never rejects: the entry says how it went. */
export function addScan(code: string, serial?: string): Promise<ScanEntry> {
  $lastOrder.set(undefined);
  return submit({ key: randomKey(), code, serial });
}

export async function undoScan({ key, code }: ScanEntry): Promise<void> {
  if (entryOf(key)?.state === 'added') await submit({ key, code, isUndo: true });
}

function submit(scan: Omit<ScannedBox, 'name' | 'stamp'>): Promise<ScanEntry> {
  const { key, code } = scan;
  const entry = log({ key, code, state: 'waiting' });
  const box = addChange(scan, 0) as ScannedBox;
  return new Promise((resolve) => {
    const stop = $unsent.listen((changes) => {
      const stored = changes.find(({ name }) => name === box.name);
      if (stored && !stored.refusal) return;
      stop();
      // Another tab sent it, and has the details.
      if (entryOf(key)?.state === 'waiting') logAnswer({ ...box, refusal: stored?.refusal });
      resolve(entryOf(key) ?? entry);
    });
  });
}
