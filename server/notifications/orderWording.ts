import { formatMoney } from '../../src/core/rules/format';
import { toPesos } from '../../src/core/rules/money';
import type { deliveryClosed, deliveryMoved } from '../deliveries/events';
import type { orderPlaced } from '../orders/events';
import type { DataOf } from '../platform/events';
import type { Wording } from './react';

const ABOUT_ORDERS = {
  icon: 'Clock',
  needs: ['comprar:Consultar', 'historial:Consultar:pedidos', 'historial:Consultar:repartos'],
} as const;

export function orderWording(order: DataOf<typeof orderPlaced>): Wording {
  const { orderId, total, shortLines } = order;
  const short = `Productos con faltas: ${shortLines}. Lo que falta no se factura.`;
  const link = `/records?view=pedidos&number=${orderId}`;
  if (total === 0 && shortLines > 0) {
    const subject = `No podemos entregar nada de tu pedido N.º ${orderId}`;
    return { ...ABOUT_ORDERS, subject, body: short, link };
  }
  return {
    ...ABOUT_ORDERS,
    subject: `Recibimos tu pedido N.º ${orderId}${shortLines > 0 ? ', con faltas' : ''}`,
    body: `El total es ${formatMoney(toPesos(total))}. ${shortLines > 0 ? short : 'Todos los productos quedaron confirmados.'}`,
    link,
  };
}

export function closedWording(delivery: DataOf<typeof deliveryClosed>): Wording {
  const { deliveryId, orderIds, total } = delivery;
  const carried = `${orderIds.length > 1 ? 'los pedidos' : 'el pedido'} N.º ${orderIds.join(', ')}`;
  return {
    ...ABOUT_ORDERS,
    subject: `Estamos preparando tu reparto N.º ${deliveryId}`,
    body: `Facturamos ${carried}, por ${formatMoney(toPesos(total))}.`,
    link: deliveryLink(deliveryId),
  };
}

export function movedWording(delivery: DataOf<typeof deliveryMoved>): Wording {
  const { deliveryId, status, pickUpInStore } = delivery;
  const [leaving, arrived] = pickUpInStore
    ? ['está listo para retirar', 'fue retirado']
    : ['está en camino', 'fue entregado'];
  return {
    ...ABOUT_ORDERS,
    subject: `Tu reparto N.º ${deliveryId} ${status === 'delivered' ? arrived : leaving}`,
    body: 'Controlá la mercadería contra el remito, que lleva el mismo número.',
    link: deliveryLink(deliveryId),
  };
}

function deliveryLink(deliveryId: number): string {
  return `/records?view=repartos&number=${deliveryId}`;
}
