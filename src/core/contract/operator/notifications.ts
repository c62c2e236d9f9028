import { endpoint } from '../endpoint';
import {
  boolean,
  nullable,
  number,
  object,
  oneOf,
  optional,
  pageSetting,
  string,
  text,
} from '../fields';
import { NOTIFICATION_ICONS } from '../notifications';
import { countedPage, READS } from './shared';

export const sendNotification = endpoint({
  id: 'sendNotification',
  method: 'POST',
  path: 'operator/v1/notifications',
  needs: 'operator',
  rights: ['customers.notify'],
  writes: true,
  refreshes: 'The notification is itself pushed.',
  takesKey: true,
  request: object({
    /** Either this, or `all` for every pharmacy. */
    kunnr: optional(text(40)),
    all: optional(boolean),
    subject: text(200),
    body: optional(text(10_000)),
    icon: optional(oneOf(...NOTIFICATION_ICONS)),
    /** A PNG, JPEG or WebP image, in base64. */
    thumbnail: optional(string),
  }),
  response: object({ id: string, kunnr: nullable(string) }),
});

export const searchSentNotifications = endpoint({
  id: 'searchSentNotifications',
  note: 'What one pharmacy was told or, with no `kunnr`, what all were. Newest first.',
  ...READS,
  method: 'POST',
  path: 'operator/v1/notifications/search',
  rights: ['customers.notify', 'customers.view'],
  request: object({ kunnr: optional(text(40)), pageSetting: optional(pageSetting) }),
  response: countedPage(
    object({ id: number, subject: string, body: string, createdAt: string, readers: number }),
  ),
});
