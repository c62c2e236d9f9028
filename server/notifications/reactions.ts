import { deliveryClosed, deliveryMoved } from '../deliveries/events';
import { orderPlaced } from '../orders/events';
import type { Reaction } from '../platform/reactions';
import { moneyReactions } from './moneyReactions';
import { closedWording, movedWording, orderWording } from './orderWording';
import { notifies, refreshes } from './react';

/** What pharmacies are told of each event. */
export const notificationReactions: Reaction[] = [
  ...moneyReactions,
  notifies(orderPlaced, orderWording),
  refreshes(orderPlaced, 'orders'),
  notifies(deliveryClosed, closedWording),
  refreshes(deliveryClosed, 'orders'),
  notifies(deliveryMoved, movedWording),
  refreshes(deliveryMoved, 'orders'),
];
