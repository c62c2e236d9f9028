import { createHmac } from 'node:crypto';
import { and, eq, isNull, lt, lte } from 'drizzle-orm';
import type { Gateway } from '../platform/Gateway';
import type { Job } from '../platform/jobs';
import { earlier, later } from '../platform/time';
import { webhookMessages } from './tables';
import { SECRET_PREFIX, WEBHOOK_CHANNEL, webhookReceiver, type Receiver } from './webhook';

type Message = typeof webhookMessages.$inferSelect;

const TIMEOUT = 10_000;
const FIRST_WAIT = 5000;
const LONGEST_WAIT = 5 * 60_000;
const BATCH = 100;
/** A gateway that is stopping waits for the run under way. */
const RUN_LENGTH = 3000;
/** After this many in a row the receiver is taken to be down, and is left alone until the next run. */
const MAX_FAILURES = 3;
const DAYS_SENT_KEPT = 7;

/** A job of its own, so that a slow receiver holds up nothing else. It never gives a message up. */
export const sendWebhooks: Job = {
  name: 'webhook',
  every: FIRST_WAIT,
  wakesOn: WEBHOOK_CHANNEL,
  async run(gateway) {
    const { db, database, now } = gateway;
    const receiver = await webhookReceiver.read(db);
    if (!receiver) return;
    const due = await db
      .select()
      .from(webhookMessages)
      .where(and(isNull(webhookMessages.sentAt), lte(webhookMessages.nextAttemptAt, now())))
      .orderBy(webhookMessages.nextAttemptAt, webhookMessages.id)
      .limit(BATCH);
    const deadline = performance.now() + RUN_LENGTH;
    let failures = 0;
    for (const message of due) {
      failures = (await attempt(gateway, receiver, message)) ? 0 : failures + 1;
      if (failures >= MAX_FAILURES || performance.now() > deadline) break;
    }
    if (due.length > 1 && failures === 0) await database.notify(WEBHOOK_CHANNEL);
  },
};

export const forgetSentWebhooks: Job = {
  name: 'sent webhook messages',
  every: 6 * 60 * 60_000,
  run: ({ db, now }) =>
    db
      .delete(webhookMessages)
      .where(lt(webhookMessages.sentAt, earlier(now(), DAYS_SENT_KEPT, 'days'))),
};

async function attempt(
  { db, log, now }: Gateway,
  receiver: Receiver,
  message: Message,
): Promise<boolean> {
  const lastFault = await post(receiver, message, now());
  const wait = Math.min(FIRST_WAIT * 2 ** message.attempts, LONGEST_WAIT);
  const outcome = lastFault
    ? { lastFault, nextAttemptAt: later(now(), wait, 'ms') }
    : { sentAt: now() };
  await db
    .update(webhookMessages)
    .set({ ...outcome, attempts: message.attempts + 1 })
    .where(eq(webhookMessages.id, message.id));
  if (lastFault) log.warn({ messageId: message.messageId, fault: lastFault }, 'webhook failed');
  return !lastFault;
}

/** Signed as Standard Webhooks says. Resolves to what went wrong, if anything did. */
async function post(
  { url, secret }: Receiver,
  { messageId, body }: Message,
  now: Date,
): Promise<string | undefined> {
  const timestamp = String(Math.floor(now.getTime() / 1000));
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  const signature = createHmac('sha256', key)
    .update(`${messageId}.${timestamp}.${body}`)
    .digest('base64');
  const headers = {
    'content-type': 'application/json',
    'webhook-id': messageId,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
  try {
    // A redirect would turn the POST into a GET, or take the order to another host.
    const reply = await fetch(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT),
    });
    await reply.body?.cancel();
    return reply.ok ? undefined : `The receiver answered ${reply.status}.`;
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    return `No answer: ${cause?.code ?? cause?.message ?? message}.`;
  }
}
