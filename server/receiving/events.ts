import { defineEvent } from '../platform/events';

export const deliveryReceived = defineEvent<{
  deliveryId: number;
  userId: string;
  returnIds: number[];
}>('delivery.received');
