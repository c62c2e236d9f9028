import {
  accountChanged,
  emailChanged,
  userInvited,
  userJoined,
  userRemoved,
  userUpdated,
} from '../accounts/events';
import { userLinked, userUnlinked } from '../accounts/partnerLinks/events';
import { deliveryClosed, deliveryMoved } from '../deliveries/events';
import { documentIssued } from '../invoices/events';
import {
  orderCancelled,
  orderChanged,
  orderHeld,
  orderPlaced,
  orderShort,
  orderUnfilled,
} from '../orders/events';
import type { Reaction } from '../platform/reactions';
import { approvalNotices } from './approvalNotices';
import { moneyReactions } from './moneyReactions';
import {
  cancelledWording,
  changedWording,
  closedWording,
  heldWording,
  movedWording,
  orderWording,
  shortWording,
} from './orderWording';
import { notifies, pushesStatus, refreshes } from './react';
import { recallNotices } from './recallNotices';

const ABOUT_USERS = { needs: ['usuarios:Consultar'], link: '/user/my-users' } as const;
const FREES_CREDIT = [orderChanged, orderCancelled, orderShort];

/** What pharmacies are told of each event. */
export const notificationReactions: Reaction[] = [
  ...moneyReactions,
  ...recallNotices,
  ...approvalNotices,
  pushesStatus(accountChanged),
  notifies(userJoined, ({ username, role }) => ({
    ...ABOUT_USERS,
    icon: 'UserPlus',
    subject: `Se sumó ${username} a tu farmacia`,
    body: `Tiene el rol ${role}.`,
  })),
  notifies(emailChanged, ({ name, before, after }) => ({
    ...ABOUT_USERS,
    subject: `Cambió el email de ${name}`,
    body: `Era ${before}, y ahora es ${after}.`,
  })),
  ...[userInvited, userJoined, userUpdated, userRemoved].map((kind) => refreshes(kind, 'users')),

  ...[userLinked, userUnlinked].map((kind) => refreshes(kind, 'users')),

  notifies(orderPlaced, orderWording),
  notifies(orderChanged, changedWording),
  notifies(orderCancelled, cancelledWording),
  notifies(orderHeld, heldWording),
  notifies(orderShort, shortWording),
  notifies(deliveryClosed, closedWording),
  notifies(deliveryMoved, movedWording),
  ...[
    orderPlaced,
    orderHeld,
    orderUnfilled,
    deliveryClosed,
    deliveryMoved,
    documentIssued,
    ...FREES_CREDIT,
  ].map((kind) => refreshes(kind, 'orders')),
  ...FREES_CREDIT.map(pushesStatus),
];
