import { endpoint } from '../endpoint';
import { boolean, nullable, object, oneOf, optional, string, text } from '../fields';
import { NOTIFICATION_ICONS } from '../notifications';

export const sendNotification = endpoint({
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
