import type { DeliveryStatus } from '../../src/core/rules/deliveries';
import { defineEvent } from '../platform/events';

export const deliveryClosed = defineEvent<{
  deliveryId: number;
  orderIds: number[];
  /** In centavos. */
  total: number;
  by: 'schedule' | 'operator';
}>('delivery.closed');

export const deliveryMoved = defineEvent<{
  deliveryId: number;
  status: DeliveryStatus;
  pickUpInStore: boolean;
  by: 'operator';
}>('delivery.moved');
