import { endpoint, SETS } from './endpoint';
import {
  array,
  boolean,
  integer,
  nothing,
  nullable,
  number,
  object,
  optional,
  string,
  text,
  type Infer,
} from './fields';

export const NOTIFICATION_ICONS = ['Clock', 'User', 'MessageCircle', 'UserPlus'] as const;
export type NotificationIcon = (typeof NOTIFICATION_ICONS)[number];

const notification = object({
  id: string,
  subject: string,
  /** Plain text. */
  body: optional(string),
  read: boolean,
  /** One of `NOTIFICATION_ICONS`. Anything else shows the message icon. */
  typeIcon: nullable(string),
  /** A PNG, JPEG or WebP image, in base64. */
  thumbnail: nullable(string),
  startDate: string,
  /** The branch that it is about, when that is not the user's own pharmacy. */
  branchName: optional(nullable(string)),
  /** The portal's page for what it tells. */
  link: optional(nullable(string)),
});
export type Notification = Infer<typeof notification>;

export const getNotifications = endpoint({
  id: 'getNotifications',
  method: 'GET',
  path: 'notifications/v1/api/notifications/getall/byuser/page/{page}/size/{size}',
  needs: 'user',
  writes: false,
  shows: ['notifications'],
  request: object({
    /** From 0. */
    page: integer(0, 1_000_000),
    size: integer(1, 2000),
    onlyUnread: optional(boolean),
  }),
  response: object({ result: array(notification), totalUnread: number, totalRows: number }),
});

export const getNotification = endpoint({
  id: 'getNotification',
  note: 'Opening a notification marks it as read, except for an impersonator.',
  method: 'GET',
  path: 'notifications/v1/api/notifications/get/byuser/notificationid/{id}',
  needs: 'user',
  writes: false,
  request: object({ id: text(40) }),
  response: notification,
});

export const readAllNotifications = endpoint({
  id: 'readAllNotifications',
  method: 'POST',
  path: 'notifications/v1/api/notifications/readall/byuser',
  needs: 'user',
  writes: true,
  refreshes: ['notifications'],
  repeats: SETS,
  request: nothing,
  response: nothing,
});
