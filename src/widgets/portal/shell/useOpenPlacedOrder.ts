import { useEffect } from 'react';
import { mayDo } from '../../../core/auth/session';
import { $lastOrder } from '../../../core/checkout/state';
import { markChanged } from '../../../core/realtime/revisions';
import { useNavigation } from '../../ui/useNavigation';

/** A confirmed order leads to its line results. A buyer who may not see orders has them in the cart. */
export function useOpenPlacedOrder(): void {
  const { navigate } = useNavigation();
  useEffect(
    () =>
      $lastOrder.listen((order) => {
        if (!order || !mayDo('historial:Consultar:pedidos')) return;
        $lastOrder.set(undefined);
        markChanged('orders');
        navigate(
          (order.approval ? '/approvals?number=' : '/records?view=pedidos&number=') +
            order.orderNumber,
        );
      }),
    [navigate],
  );
}
