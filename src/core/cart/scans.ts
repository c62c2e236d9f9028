/** Scanned boxes on their way into the cart. They wait their turn, and through an outage. */
import { atom } from 'nanostores';
import { toApiError } from '../api/ApiError';
import { call } from '../api/call';
import { $kunnr } from '../auth/session';
import type { Product } from '../contract/product';
import { getProduct } from '../contract/productDetail';
import { defineMessages, fill } from '../messages';
import { OUTAGE_RETRY } from '../timers';
import { flushEdits } from './edits';
import { inTurn, saveLine } from './savedCart';

export interface ScanEntry {
  id: number;
  code: string;
  state: 'waiting' | 'added' | 'failed' | 'undone';
  /** The line as this scan left it, and the units that it added. */
  product?: Product;
  added?: number;
  note?: string;
}

const text = defineMessages('scans', {
  offline: 'Sin conexión. Se agrega cuando vuelva.',
  atLimit: 'Llegó a su límite de compra.',
  adjusted: 'Se agregaron {units} unidades, por su mínimo o su paquete.',
  reminder: 'Sin stock: queda como recordatorio.',
});

/** Newest first. */
export const $scans = atom<readonly ScanEntry[]>([]);

let lastId = 0;

$kunnr.listen(() => $scans.set([]));

export function logRefusedScan(code: string, note: string): ScanEntry {
  return store({ id: ++lastId, code, state: 'failed', note });
}

/** Adds one unit. Never rejects: the entry says how it went. */
export async function addScan(code: string): Promise<ScanEntry> {
  const entry = store({ id: ++lastId, code, state: 'waiting' });
  try {
    const { product, added } = await shift(entry, 1);
    if (added <= 0) return store({ ...entry, product, state: 'failed', note: text.atLimit });
    const adjusted = added > 1 ? fill(text.adjusted, { units: added }) : undefined;
    return store({
      ...entry,
      product,
      added,
      state: 'added',
      note: product.isReminder ? text.reminder : adjusted,
    });
  } catch (error) {
    return store({ ...entry, state: 'failed', note: toApiError(error).message });
  }
}

export async function undoScan(entry: ScanEntry): Promise<void> {
  if ($scans.get().find(({ id }) => id === entry.id)?.state !== 'added') return;
  try {
    const { product } = await shift(store({ ...entry, state: 'waiting' }), -(entry.added ?? 0));
    store({ ...entry, product, state: 'undone', note: undefined });
  } catch (error) {
    store({ ...entry, note: toApiError(error).message });
  }
}

function shift(entry: ScanEntry, units: number): Promise<{ product: Product; added: number }> {
  const kunnr = $kunnr.get();
  void flushEdits();
  return inTurn(async () => {
    const { id, cartUnits } = await persist(entry, kunnr, () =>
      call(getProduct, { matnr: entry.code }),
    );
    const quantity = Math.max(0, cartUnits + units);
    // An increment keeps what a colleague adds meanwhile, but only a total is safe to send twice.
    const { edited, wanted } = await persist(entry, kunnr, (isRetry) =>
      saveLine(
        isRetry || units < 0
          ? { idProduct: id, quantity }
          : { idProduct: id, quantity: units, increment: true },
      ),
    );
    return { product: edited, added: edited.cartUnits - (wanted - units) };
  });
}

/** Repeats a call through an outage, for as long as its pharmacy is the one on screen. */
async function persist<Result>(
  entry: ScanEntry,
  kunnr: string | undefined,
  attempt: (isRetry: boolean) => Promise<Result>,
): Promise<Result> {
  for (let isRetry = false; ; isRetry = true) {
    try {
      return await attempt(isRetry);
    } catch (error) {
      const { isOutage, statusCode } = toApiError(error);
      if (!isOutage && statusCode !== 429) throw error;
      store({ ...entry, note: text.offline });
      await new Promise((resolve) => setTimeout(resolve, OUTAGE_RETRY));
      if (kunnr !== $kunnr.get()) throw error;
    }
  }
}

function store(entry: ScanEntry): ScanEntry {
  const others = $scans.get().filter(({ id }) => id !== entry.id);
  $scans.set([entry, ...others].sort((one, other) => other.id - one.id));
  return entry;
}
