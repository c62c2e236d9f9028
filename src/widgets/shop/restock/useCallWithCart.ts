import { useEffect } from 'react';
import { $savedCart } from '../../../core/cart/savedCart';
import type { Endpoint } from '../../../core/contract/endpoint';
import { useCall, type Called } from '../../ui/useCall';

/** `useCall`, for an answer that depends on the cart. A page is not pushed its own cart's changes. */
export function useCallWithCart<Output>(endpoint: Endpoint<object, Output>): Called<Output> {
  const called = useCall(endpoint, {});
  const { reload } = called;
  useEffect(
    () =>
      $savedCart.listen(({ data }, before) => {
        if (data && before?.data && data.lines !== before.data.lines) void reload();
      }),
    [reload],
  );
  return called;
}
