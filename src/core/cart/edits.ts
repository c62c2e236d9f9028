/** Edits that the buyer already sees and the gateway has not yet acknowledged. */
import { atom } from 'nanostores';
import { ApiError, toApiError } from '../api/ApiError';
import { $kunnr } from '../auth/session';
import { $lastOrder } from '../checkout/state';
import type { Product } from '../contract/product';
import { reportError } from '../stores/toasts';
import { CART_DEBOUNCE, OUTAGE_RETRY } from '../timers';
import { announceEdit } from './announceEdit';
import { cartText } from './messages';
import { inTurn, saveLine } from './savedCart';

export interface Edit {
  product: Product;
  wanted: number;
  timer?: ReturnType<typeof setTimeout>;
  sending?: Promise<boolean>;
}

/** At most one for each product: a newer edit replaces the older. */
export const $edits = atom<readonly Edit[]>([]);

/** Set while edits wait for the gateway to come back. */
export const $editOutage = atom<ApiError | undefined>();

$kunnr.listen(discardEdits);

/** Shows a line's new quantity at once, and sends it when the buyer has stopped changing it. */
export function editLine(product: Product, wanted: number, delay = CART_DEBOUNCE): void {
  const edit: Edit = { product, wanted };
  edit.timer = setTimeout(() => void send(edit), delay);
  $edits.set([...without(product.id), edit]);
  $lastOrder.set(undefined);
}

/** Sends every waiting edit now. Resolves to whether the gateway took them all. */
export async function flushEdits(): Promise<boolean> {
  return (await Promise.all($edits.get().map(send))).every(Boolean);
}

/** Takes back a line's edit, unless it is already on its way. */
export function withdrawEdit(id: string): void {
  $edits.set($edits.get().filter((edit) => edit.product.id !== id || edit.sending));
}

export function discardEdits(): void {
  $edits.set([]);
  $editOutage.set(undefined);
}

function without(id: string): Edit[] {
  return $edits.get().filter(({ product }) => product.id !== id);
}

function isCurrent(edit: Edit): boolean {
  return $edits.get().includes(edit);
}

function send(edit: Edit): Promise<boolean> {
  clearTimeout(edit.timer);
  return (edit.sending ??= inTurn(() => save(edit)).catch(() => false));
}

async function save(edit: Edit): Promise<boolean> {
  if (!isCurrent(edit)) return true;
  try {
    const type = edit.product.cartUnits ? 'M' : 'C';
    const reply = await saveLine({ idProduct: edit.product.id, quantity: edit.wanted, type });
    if (isCurrent(edit)) announceEdit(reply);
    settle(edit);
    return true;
  } catch (thrown) {
    const error = toApiError(thrown);
    if (error.isOutage) {
      retryLater(edit, error);
    } else {
      reportError(new ApiError(400, error.code, `${cartText.addFailed} ${error.message}`));
      settle(edit);
    }
    return false;
  }
}

function settle(edit: Edit): void {
  if (isCurrent(edit)) $edits.set(without(edit.product.id));
  $editOutage.set(undefined);
}

/** An edit sets a quantity, so sending it twice is harmless. */
function retryLater(edit: Edit, error: ApiError): void {
  if (!$editOutage.get()) reportError(error);
  $editOutage.set(error);
  edit.sending = undefined;
  edit.timer = setTimeout(() => void send(edit), OUTAGE_RETRY);
}
