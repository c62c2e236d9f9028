import { defineEvent } from '../platform/events';

export const orderPlaced = defineEvent<{
  orderId: number;
  userId: string;
  /** In centavos. */
  total: number;
  shortLines: number;
}>('order.placed');
