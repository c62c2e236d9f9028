/** What became of each scanned box. The gateway counts them. */
import { atom } from 'nanostores';
import { isRefusal } from '../api/ApiError';
import { $kunnr } from '../auth/session';
import type { EditedCart } from '../contract/cart';
import type { Product } from '../contract/product';
import { countScan, undoScan as uncountScan } from '../contract/scans';
import { defineMessages, fill } from '../messages';
import { randomKey } from '../randomKey';
import { fitQuantity } from '../rules/quantity';
import { saveLine } from './saveCart';
import { namePrefix, type ScannedBox } from './unsent';

export interface ScanEntry {
  key: string;
  code: string;
  state: 'waiting' | 'added' | 'failed' | 'undone';
  /** The line as this scan left it, and the boxes counted in it. */
  product?: Product;
  count?: number;
  note?: string;
}

const text = defineMessages('scans', {
  adjusted: 'Van {units} unidades, por su mínimo o su paquete.',
  reminder: 'Sin stock: queda como recordatorio.',
  short: 'Podemos entregar {units} u.',
});

/** Newest first. */
export const $scans = atom<readonly ScanEntry[]>([]);

$kunnr.listen(() => $scans.set([]));

export function logRefusedScan(code: string, note: string): ScanEntry {
  return log({ key: randomKey(), code, state: 'failed', note });
}

/** Sends a box, of this page or of an earlier one, and logs the answer. Call it in turn. */
export async function sendScan(box: ScannedBox): Promise<void> {
  const { key, code, serial, isUndo } = box;
  try {
    const reply = await (isUndo
      ? saveLine(uncountScan, { key })
      : saveLine(countScan, { key, code, serial }));
    const note = isUndo ? undefined : noteOn(reply);
    logAnswer(box, { product: reply.edited, count: reply.wanted, note });
  } catch (error) {
    if (isRefusal(error)) logAnswer({ ...box, refusal: error });
    throw error;
  }
}

export function logAnswer(box: ScannedBox, details?: Partial<ScanEntry>): void {
  const { name, key, code, isUndo, refusal } = box;
  if (!name.startsWith(namePrefix())) return;
  const [taken, refused] = isUndo ? (['undone', 'added'] as const) : (['added', 'failed'] as const);
  log({ key, code, state: refusal ? refused : taken, note: refusal?.message, ...details });
}

function noteOn({ edited, wanted: count }: EditedCart): string | undefined {
  const { cartUnits: units, isReminder, shortage } = edited;
  if (isReminder) return text.reminder;
  if (shortage) return fill(text.short, { units: shortage.units });
  // Only the box that raised the line is warned of. The next ones fill what it already has.
  const hasRaised = units > count && fitQuantity(count - 1, edited).quantity < units;
  return hasRaised ? fill(text.adjusted, { units }) : undefined;
}

export function entryOf(key: string): ScanEntry | undefined {
  return $scans.get().find((entry) => entry.key === key);
}

export function log(entry: ScanEntry): ScanEntry {
  const before = entryOf(entry.key);
  const entries = $scans.get();
  $scans.set(
    before
      ? entries.map((one) => (one === before ? { ...one, ...entry } : one))
      : [entry, ...entries],
  );
  return entry;
}
