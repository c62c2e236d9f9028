import { randomUUID } from 'node:crypto';
import type { Db } from '../platform/database/Database';
import { insertMany, notify } from '../platform/database/sql';
import type { EventKind } from '../platform/events';
import { reaction, type StoredEvent, type Reaction } from '../platform/reactions';
import { defineSetting } from '../platform/settings';
import { webhookMessages } from './tables';

export interface Receiver {
  url: string;
  secret: string;
}

/** Hears that there is something to send. */
export const WEBHOOK_CHANNEL = 'webhook';

/** A secret is this, and then its key in base64. */
export const SECRET_PREFIX = 'whsec_';

export const webhookReceiver = defineSetting<Receiver | null>('erp.webhook', null);

/** Sends each event of a kind to the ERP, with the `data` that `describe` makes. Money is in pesos. */
export function sendsWebhook<Data extends object>(
  kind: EventKind<Data>,
  describe: (data: Data, tx: Db) => object | Promise<object>,
): Reaction {
  return reaction(kind, async (tx, stored) => {
    if (!(await webhookReceiver.read(tx))) return;
    const messages = [];
    for (const event of stored) messages.push(toMessage(event, await describe(event.data, tx)));
    await insertMany(tx, webhookMessages, messages);
    await notify(tx, WEBHOOK_CHANNEL);
  });
}

function toMessage(
  { type, kunnr, createdAt }: StoredEvent,
  data: object,
): typeof webhookMessages.$inferInsert {
  const messageId = randomUUID();
  const body = JSON.stringify({ id: messageId, type, timestamp: createdAt, kunnr, data });
  return { messageId, body, createdAt, nextAttemptAt: createdAt };
}
