import type { deliveryClosed, deliveryMoved } from '../deliveries/events';
import { orderHeld, orderShort, type orderPlaced, type Revised } from '../orders/events';
import type { DataOf } from '../platform/events';
import { formatCentavos } from '../platform/formatCentavos';
import type { Wording } from './react';

const LINES_NAMED = 5;

const ABOUT_ORDERS = {
  icon: 'Clock',
  needs: ['comprar:Consultar', 'historial:Consultar:pedidos', 'historial:Consultar:repartos'],
} as const;

export function orderWording(order: DataOf<typeof orderPlaced>): Wording {
  const { orderId, total, shortLines, takenBy } = order;
  const short = `Productos con faltas: ${shortLines}. Lo que falta no se factura.`;
  const link = orderLink(orderId);
  if (total === 0 && shortLines > 0) {
    const subject = `No podemos entregar nada de tu pedido N.º ${orderId}`;
    return { ...ABOUT_ORDERS, subject, body: short, link };
  }
  return {
    ...ABOUT_ORDERS,
    subject: `${takenBy ? 'La droguería cargó' : 'Recibimos'} tu pedido N.º ${orderId}${shortLines > 0 ? ', con faltas' : ''}`,
    body: `${takenBy ? `Lo tomó ${takenBy}. ` : ''}El total es ${formatCentavos(total)}. ${shortLines > 0 ? short : 'Todos los productos quedaron confirmados.'}`,
    link,
  };
}

export function changedWording({ orderId, total, reason }: Revised): Wording {
  return {
    ...ABOUT_ORDERS,
    subject: reason
      ? `La droguería modificó tu pedido N.º ${orderId}`
      : `Se modificó tu pedido N.º ${orderId}`,
    body: `El nuevo total es ${formatCentavos(total)}.${reason ? ` Motivo: ${reason}` : ''}`,
    link: orderLink(orderId),
  };
}

export function cancelledWording({ orderId, reason }: Revised): Wording {
  return {
    ...ABOUT_ORDERS,
    subject: reason
      ? `La droguería canceló tu pedido N.º ${orderId}`
      : `Se canceló tu pedido N.º ${orderId}`,
    body: `No se entrega ni se cobra.${reason ? ` Motivo: ${reason}` : ''}`,
    link: orderLink(orderId),
  };
}

export function heldWording({ orderId }: DataOf<typeof orderHeld>): Wording {
  return {
    ...ABOUT_ORDERS,
    subject: `Tu pedido N.º ${orderId} quedó retenido`,
    body: 'No salió en este reparto porque tu cuenta está inhabilitada. Contactá a tu Ejecutivo de Cuentas.',
    link: orderLink(orderId),
  };
}

export function shortWording({ orderId, lines }: DataOf<typeof orderShort>): Wording {
  const named = lines
    .slice(0, LINES_NAMED)
    .map(({ productName, units }) => `${productName} (${units})`);
  const others = lines.length > LINES_NAMED ? ` y ${lines.length - LINES_NAMED} más` : '';
  return {
    ...ABOUT_ORDERS,
    subject: `Faltaron unidades de tu pedido N.º ${orderId}`,
    body: `No pudimos enviar: ${named.join(', ')}${others}. No se cobran, y las encontrás en tus Faltantes.`,
    link: orderLink(orderId),
  };
}

export function closedWording(delivery: DataOf<typeof deliveryClosed>): Wording {
  const { deliveryId, orderIds, total, billing } = delivery;
  const carried = `${orderIds.length > 1 ? 'los pedidos' : 'el pedido'} N.º ${orderIds.join(', ')}`;
  return {
    ...ABOUT_ORDERS,
    subject: `Estamos preparando tu reparto N.º ${deliveryId}`,
    body:
      billing === 'erp'
        ? `Lleva ${carried}. Te avisamos cuando esté la factura.`
        : `Facturamos ${carried}, por ${formatCentavos(total)}.`,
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

function orderLink(orderId: number): string {
  return `/records?view=pedidos&number=${orderId}`;
}
