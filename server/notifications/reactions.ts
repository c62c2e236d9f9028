import { accountChanged, userInvited } from '../accounts/events';
import { deliveryClosed, deliveryMoved } from '../deliveries/events';
import { orderPlaced } from '../orders/events';
import type { Reaction } from '../platform/reactions';
import { moneyReactions } from './moneyReactions';
import { closedWording, movedWording, orderWording } from './orderWording';
import { notifies, pushesStatus, refreshes } from './react';

/** What pharmacies are told of each event. */
export const notificationReactions: Reaction[] = [
  ...moneyReactions,
  pushesStatus(accountChanged),
  notifies(userInvited, ({ username, role }) => ({
    needs: ['usuarios:Consultar'],
    icon: 'UserPlus',
    subject: `Se sumó ${username} a tu farmacia`,
    body: `Tiene el rol ${role}.`,
    link: '/user/my-users',
  })),
  notifies(orderPlaced, orderWording),
  refreshes(orderPlaced, 'orders'),
  notifies(deliveryClosed, closedWording),
  refreshes(deliveryClosed, 'orders'),
  notifies(deliveryMoved, movedWording),
  refreshes(deliveryMoved, 'orders'),
];
