import { unreachable } from '../api/ApiError';
import type { AddedLine, WantedLine } from '../contract/addMany';
import { reportError } from '../stores/toasts';
import { $cart } from './cart';
import { toCartLine, toSnapshot, type CartLine, type CartSnapshot } from './cartLines';
import { flushEdits } from './outbox';
import { inTurn } from './savedCart';

export type { CartLine, CartSnapshot };

/** What became of a line: the quantity rules may have changed it, or kept it as a reminder. */
export interface LineOutcome extends CartLine {
  isReminder: boolean;
}

/** The cart for a host's own code. A `code` is a barcode or a product id. */
export interface CartApi {
  set(code: string, quantity: number): Promise<LineOutcome>;
  add(code: string, quantity?: number): Promise<LineOutcome>;
  /** Adds up to 2,000 lines in one request, and says what became of each. */
  addMany(lines: WantedLine[]): Promise<AddedLine[]>;
  /** Calls back now and on each change. Returns the function that unsubscribes. */
  subscribe(listener: (cart: CartSnapshot) => void): () => void;
}

export const cartApi: CartApi = {
  set: (code, quantity) => change(code, quantity, false),
  add: (code, quantity = 1) => change(code, quantity, true),
  addMany: async (lines) => (await import('./addMany')).addMany(lines),
  subscribe: (listener) => $cart.subscribe(({ lines }) => listener(toSnapshot(lines))),
};

async function change(code: string, quantity: number, increment: boolean): Promise<LineOutcome> {
  // What the buyer typed before goes first in the queue.
  void flushEdits();
  // The code is fetched in a turn of its own, so a change of branch meanwhile still drops the call.
  const loading = inTurn(() => import('./changeByCode'));
  const line = await inTurn(async () =>
    (await loading.catch(notSent)).changeByCode(code, quantity, increment),
  );
  return { ...toCartLine(line), isReminder: line.isReminder };
}

function notSent(): never {
  const error = unreachable();
  reportError(error);
  throw error;
}
