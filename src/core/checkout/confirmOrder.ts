import { ApiError, toApiError } from '../api/ApiError';
import { call } from '../api/call';
import { $savedCart, inTurn, tellOtherTabs } from '../cart/savedCart';
import { CART_ORDER, findOrderByKey, sendOrder, type OrderResult } from '../contract/orders';
import { emit } from '../events';
import { $accountStatus } from '../stores/account';
import { whileLoading } from '../stores/loading';
import { showToast } from '../stores/toasts';
import { openAttempt, unansweredKey } from './attempt';
import { checkoutText } from './messages';
import { $lastOrder, $takeaway } from './state';

/** Orders the cart at the version that the buyer reviewed. A changed cart is refused with 409. */
export async function confirmOrder(cartVersion: string): Promise<OrderResult> {
  const { key, close } = openAttempt();
  const input = { pickUpInStore: $takeaway.get(), typeOrder: CART_ORDER, cartVersion };
  const request = (): Promise<OrderResult> =>
    call(sendOrder, input, { headers: { 'Idempotency-Key': key } });
  try {
    const order = await whileLoading(() => inTurn(request), checkoutText.processing);
    close();
    return announce(order);
  } catch (thrown) {
    const error = toApiError(thrown);
    if (error.isOutage) throw new ApiError(error.statusCode, error.code, checkoutText.unanswered);
    close();
    throw error;
  } finally {
    void $savedCart.reload();
    void $accountStatus.reload();
  }
}

/** The order behind a confirmation whose reply never came, if the gateway did take it. */
export async function recoverOrder(): Promise<OrderResult | undefined> {
  const key = unansweredKey();
  if (!key) return undefined;
  const { order } = await inTurn(() => call(findOrderByKey, { key }));
  if (!order || key !== unansweredKey()) return undefined;
  openAttempt().close();
  return announce(order);
}

function announce(order: OrderResult): OrderResult {
  $takeaway.set(false);
  $lastOrder.set(order);
  tellOtherTabs();
  showToast(checkoutText.placed, 'success');
  emit('order', { orderNumber: order.orderNumber });
  return order;
}
