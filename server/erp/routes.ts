import { isNull } from 'drizzle-orm';
import { randomBytes } from 'node:crypto';
import {
  exportChanges,
  exportOrders,
  getWebhook,
  removeWebhook,
  retryWebhook,
  setWebhook,
  type WebhookStatus,
} from '../../src/core/contract/operator/erp';
import type { Db } from '../platform/database/Database';
import { notify } from '../platform/database/sql';
import { defineEvent } from '../platform/events';
import { route, type Route } from '../platform/http/route';
import { invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { lockSetting } from '../platform/settings';
import { checkVersion, versionOf } from '../platform/versions';
import { changesAfter } from './exportChanges';
import { ordersAfter } from './exportOrders';
import { webhookMessages } from './tables';
import { SECRET_PREFIX, WEBHOOK_CHANNEL, webhookReceiver, type Receiver } from './webhook';

/** Only the host, as a path may hold a secret. */
const webhookChanged = defineEvent<{ host: string | null }>('webhook.changed');

const isWaiting = isNull(webhookMessages.sentAt);

export const erpRoutes: Route[] = [
  route(exportOrders, ({ db, input }) => ordersAfter(db, input)),

  route(exportChanges, ({ db, input }) => changesAfter(db, input)),
  route(getWebhook, ({ db }) => webhookStatusOf(db)),

  route(setWebhook, async ({ db, input: { url, newSecret, version }, now }) => {
    checkUrl(url);
    const kept = newSecret ? undefined : (await webhookReceiver.read(db))?.secret;
    const receiver = { url, secret: kept ?? SECRET_PREFIX + randomBytes(32).toString('base64') };
    await changeReceiver(db, receiver, now, version);
    await sendWaitingNow(db, now);
    return receiver;
  }),

  route(removeWebhook, async ({ db, now }) => {
    await changeReceiver(db, null, now);
    return webhookStatusOf(db);
  }),

  route(retryWebhook, async ({ db, now }) => {
    await sendWaitingNow(db, now);
    return webhookStatusOf(db);
  }),
];

function checkUrl(url: string): void {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw invalid(
      say(
        `The webhook must be an address like https://erp.example/botica, not "${url}".`,
        'Escribí una dirección como https://erp.example/botica.',
      ),
    );
  }
  const { username, password } = new URL(url);
  if (username || password) {
    throw invalid(
      say(
        "The webhook's address cannot hold a user or a password: check its signature.",
        'La dirección no puede llevar usuario ni contraseña: el ERP verifica la firma.',
      ),
    );
  }
}

function changeReceiver(
  db: Db,
  receiver: Receiver | null,
  now: Date,
  seenVersion?: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    await lockSetting(tx, webhookReceiver);
    const stored = await webhookReceiver.read(tx);
    checkVersion(seenVersion, { url: stored?.url }, { url: receiver?.url });
    await webhookReceiver.write(tx, receiver);
    const [before, after] = [hostOf(stored), hostOf(receiver)];
    await webhookChanged.publish(tx, {
      kunnr: null,
      now,
      data: after,
      before,
      after,
    });
  });
}

function hostOf(receiver: Receiver | null): { host: string | null } {
  return { host: receiver && new URL(receiver.url).host };
}

async function sendWaitingNow(db: Db, now: Date): Promise<void> {
  await db.update(webhookMessages).set({ nextAttemptAt: now }).where(isWaiting);
  await notify(db, WEBHOOK_CHANNEL);
}

export async function webhookStatusOf(db: Db): Promise<WebhookStatus> {
  const [oldest] = await db
    .select()
    .from(webhookMessages)
    .where(isWaiting)
    .orderBy(webhookMessages.id)
    .limit(1);
  const url = (await webhookReceiver.read(db))?.url;
  return {
    url: url ?? null,
    version: versionOf({ url }),
    waiting: await db.$count(webhookMessages, isWaiting),
    oldestWaiting: oldest?.createdAt.toISOString() ?? null,
    lastFault: oldest?.lastFault ?? null,
  };
}
