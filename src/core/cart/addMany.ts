/** Ways to fill the cart in one step. Each tells the buyer how it went, and rejects on a failure. */
import { ApiError, toApiError } from '../api/ApiError';
import type { CallInput } from '../api/call';
import { callOnce } from '../api/callOnce';
import { $lastOrder } from '../checkout/state';
import {
  addCartLines,
  addFromBackOrder,
  addFromOrderHistory,
  type AddedLine,
  type FilledCart,
  type WantedLine,
} from '../contract/addMany';
import type { Endpoint } from '../contract/endpoint';
import { defineMessages, fill } from '../messages';
import { reportError, showToast } from '../stores/toasts';
import type { CartChange } from './cartLines';
import { cartText } from './messages';
import { flushEdits } from './outbox';
import { changeCart, changeOf } from './saveCart';
import { $savedCart, lastOrderSeen, linesOf } from './savedCart';

const text = defineMessages('addMany', {
  added: 'Producto/s agregado/s con éxito. Revisa tu carrito',
  adjusted: 'Ajustamos la cantidad a las condiciones de venta: {products}.',
  reminder: 'Sin stock, quedan como recordatorio: {products}.',
  left: 'No se agregaron: {products}.',
  more: '{products} y {count} más',
});

const NAMES_SHOWN = 3;
const WARNING_DURATION = 10_000;

export function addMany(items: WantedLine[]): Promise<AddedLine[]> {
  return addToCart(addCartLines, { items });
}

/** Puts a past order, or some of its products, in the cart of the pharmacy on screen. */
export function addFromOrder(orderNumber: string, idProducts?: string[]): Promise<AddedLine[]> {
  return addToCart(addFromOrderHistory, { orderNumber, idProducts });
}

/** Asks again for what still waits of a back order, less what the cart already has. */
export function addWaiting(orderNumber: string, idProducts: string[]): Promise<AddedLine[]> {
  return addToCart(addFromBackOrder, { orderNumber, idProducts });
}

export async function addToCart<Input>(
  endpoint: Endpoint<Input, FilledCart>,
  input: CallInput<Input>,
): Promise<AddedLine[]> {
  void flushEdits();
  try {
    const { lines } = await changeCart(() => callOnce(endpoint, input, lastOrderSeen()), changesOf);
    $lastOrder.set(undefined);
    announce(lines);
    return lines;
  } catch (thrown) {
    // It may have gone in: the reload shows whether it did, and asking again adds it once.
    const error = toApiError(thrown);
    if (error.isOutage) void $savedCart.reload();
    const unsure = `${cartText.addFailed} ${cartText.unsure}`;
    reportError(error.isOutage ? new ApiError(error.statusCode, error.code, unsure) : error);
    throw error;
  }
}

function changesOf(cart: FilledCart): CartChange[] {
  const before = new Map(cart.lines.map((line) => [line.idProduct, line.previousUnits]));
  return linesOf(cart).flatMap((line) => changeOf(line, before.get(line.id)));
}

function announce(lines: readonly AddedLine[]): void {
  if (lines.some((line) => !line.reason)) showToast(text.added, 'success');
  const groups = [
    [text.adjusted, lines.filter((line) => line.outcome === 'adjusted')],
    [text.reminder, lines.filter((line) => line.outcome === 'reminder')],
    [text.left, lines.filter((line) => line.reason)],
  ] as const;
  for (const [message, group] of groups.filter(([, some]) => some.length > 0)) {
    showToast(fill(message, { products: named(group) }), 'warning', { duration: WARNING_DURATION });
  }
}

function named(lines: readonly AddedLine[]): string {
  const names = [...new Set(lines.map((line) => line.productName ?? line.code))];
  const products = names.slice(0, NAMES_SHOWN).join('; ');
  const count = names.length - NAMES_SHOWN;
  return count > 0 ? fill(text.more, { products, count }) : products;
}
