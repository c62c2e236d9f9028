import { ApiError, isRefusal, toApiError } from '../api/ApiError';
import { call } from '../api/call';
import { $kunnr, mayDo } from '../auth/session';
import { $savedCart, inTurn, lastOrderSeen, tellOtherTabs } from '../cart/savedCart';
import { CART_ORDER, findOrderByKey, sendOrder, type OrderResult } from '../contract/orders';
import { defineMessages, fill } from '../messages';
import { $accountStatus } from '../stores/account';
import { whileLoading } from '../stores/loading';
import { showToast } from '../stores/toasts';
import { announceOrder } from './announceOrder';
import { openAttempt, unansweredKey } from './attempt';
import { checkoutText } from './messages';
import type { SentNotes } from './orderNotes';
import { $lastOrder } from './state';
import { $takeaway } from './takeaway';
import { $unanswered } from './unanswered';

const text = defineMessages('recovery', {
  found: 'Tu confirmación había llegado: es el pedido N.º {number}.',
  absent:
    'No recibimos la respuesta de tu confirmación, y el pedido no figura en la droguería. Confirmá de nuevo: no se duplica.',
  earlier: 'Lo que ahora está en el carrito todavía no se pidió.',
});

let isConfirming = false;

/** Orders the cart at the version that the buyer reviewed. A changed cart is refused with 409. */
export async function confirmOrder(cartVersion: string, notes?: SentNotes): Promise<OrderResult> {
  const [kunnr, seen = 0] = [$kunnr.get(), lastOrderSeen()];
  const order = await send(cartVersion, notes);
  if (kunnr !== $kunnr.get()) return order;
  if (Number(order.orderNumber) > seen) return announce(order);
  // The key was an earlier confirmation's, and the cart has been filled again since.
  announceRecovered(order);
  throw new ApiError(409, 'earlier_order', text.earlier);
}

/** The order behind a confirmation whose reply never came, if the gateway did take it. */
export async function recoverOrder(): Promise<OrderResult | undefined> {
  const key = unansweredKey();
  if (!key || isConfirming || !mayDo('comprar:Generar')) return undefined;
  const { order } = await inTurn(() => call(findOrderByKey, { key }));
  if (key !== unansweredKey() || isConfirming) return undefined;
  // The request may yet arrive, for as long as there is something for it to order.
  const isOpen = !order && $savedCart.get().data?.lines.some((line) => !line.isReminder) !== false;
  $unanswered.set(isOpen ? text.absent : undefined);
  if (!isOpen) openAttempt().close();
  if (!order) return undefined;
  announceRecovered(order);
  void $savedCart.reload();
  return order;
}

async function send(cartVersion: string, notes?: SentNotes): Promise<OrderResult> {
  const { key, close } = openAttempt();
  const input = { pickUpInStore: $takeaway.get(), typeOrder: CART_ORDER, cartVersion, ...notes };
  const request = (): Promise<OrderResult> =>
    call(sendOrder, input, { headers: { 'Idempotency-Key': key } });
  isConfirming = true;
  $unanswered.set(undefined);
  try {
    const order = await whileLoading(() => inTurn(request), checkoutText.processing);
    close();
    return order;
  } catch (thrown) {
    const error = toApiError(thrown);
    if (isRefusal(error)) close();
    if (!error.isOutage) throw error;
    $unanswered.set(checkoutText.unanswered);
    throw new ApiError(error.statusCode, error.code, checkoutText.unanswered);
  } finally {
    isConfirming = false;
    void $savedCart.reload();
    void $accountStatus.reload();
  }
}

function announceRecovered(order: OrderResult): void {
  showToast(fill(text.found, { number: order.orderNumber }), 'info', { duration: 10_000 });
  announce(order);
}

function announce(order: OrderResult): OrderResult {
  showEmptied(Number(order.orderNumber));
  $takeaway.set(false);
  $lastOrder.set(order);
  tellOtherTabs();
  announceOrder(order);
  return order;
}

/** The buyer's next edit is of the next cart, and need not wait for it to be read. */
function showEmptied(lastOrderNumber: number): void {
  const { data, loading } = $savedCart.get();
  if (!data || data.lastOrderNumber >= lastOrderNumber) return;
  const lines = data.lines.filter((line) => line.isReminder);
  $savedCart.set({ loading, data: { lines, version: '', lastOrderNumber } });
}
