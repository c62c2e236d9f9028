/** Lowering or cancelling an open order, and finding out what became of a call that got no answer. */
import { toApiError, type ApiError } from '../api/ApiError';
import { call } from '../api/call';
import { cancelOrder, changeOrder, getOrder, type ChangeableOrder } from '../contract/orderChanges';
import { markChanged } from '../realtime/revisions';
import { $accountStatus } from '../stores/account';

export interface Lowered {
  idProduct: string;
  quantity: number;
}

export interface Revised {
  /** The order as it now stands, unless the gateway could not be asked. */
  order?: ChangeableOrder;
  /** Why it is not as the buyer wanted. */
  error?: ApiError;
}

/** `seen` is the order that the buyer agreed to change. Any other revision is refused. */
export function lowerOrder(seen: ChangeableOrder, lines: Lowered[]): Promise<Revised> {
  const { orderNumber, revision } = seen;
  const isDone = (order: ChangeableOrder): boolean =>
    order.state !== 'cancelled' &&
    lines.every(({ idProduct, quantity }) =>
      order.lines.some((line) => line.idProduct === idProduct && line.ordered === quantity),
    );
  return settle(orderNumber, call(changeOrder, { orderNumber, revision, lines }), isDone);
}

export function cancelWholeOrder({ orderNumber, revision }: ChangeableOrder): Promise<Revised> {
  const request = call(cancelOrder, { orderNumber, revision });
  return settle(orderNumber, request, ({ state }) => state === 'cancelled');
}

/** A failed call may have gone in, or be the repeat of one that did, so the order is read again to decide. */
async function settle(
  orderNumber: string,
  request: Promise<ChangeableOrder>,
  isDone: (order: ChangeableOrder) => boolean,
): Promise<Revised> {
  try {
    return { order: await request };
  } catch (thrown) {
    const order = await call(getOrder, { orderNumber }).catch(() => undefined);
    return order && isDone(order) ? { order } : { order, error: toApiError(thrown) };
  } finally {
    markChanged('orders');
    void $accountStatus.reload();
  }
}
