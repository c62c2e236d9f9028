/** What is under way for a pharmacy, for the portal's home. */
import { endpoint } from './endpoint';
import { list, nothing, number, object, string } from './fields';

export const getOpenOrders = endpoint({
  id: 'getOpenOrders',
  note: 'Those that wait for their cut-off, newest first.',
  method: 'GET',
  path: 'pedidos/v2/today/openorders',
  needs: ['historial:Consultar:pedidos'],
  writes: false,
  shows: ['orders'],
  request: nothing,
  response: list(object({ orderNumber: string, totalUnits: number, total: number })),
});

export const getTodaysDeliveries = endpoint({
  id: 'getTodaysDeliveries',
  note: 'Those that arrived today, and those of the last three days that have not. Newest first.',
  method: 'GET',
  path: 'pedidos/v2/today/deliveries',
  needs: ['historial:Consultar:pedidos', 'historial:Consultar:repartos'],
  writes: false,
  shows: ['orders'],
  request: nothing,
  response: list(
    object({
      deliveryNumber: string,
      /** Fit to show. */
      statusName: string,
      totalUnits: number,
    }),
  ),
});
