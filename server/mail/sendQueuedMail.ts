/** Sends what is queued, outside any transaction, and tries again until it expires. */
import { and, eq, gt, isNull, lt, lte } from 'drizzle-orm';
import { sendMail, type Mail } from '../accounts/mail/sendMail';
import { findPharmacy } from '../accounts/pharmacies';
import { portalAddress } from '../platform/config';
import { notify } from '../platform/database/sql';
import type { Gateway } from '../platform/Gateway';
import type { Job } from '../platform/jobs';
import { companyName } from '../platform/settings';
import { earlier, later, timeBetween } from '../platform/time';
import { layOut } from './layOut';
import { approvalDueLetter, approvalLetter } from './letters/approvalLetter';
import { cartLetter } from './letters/cartLetter';
import { invoiceLetter } from './letters/invoiceLetter';
import type { WriteLetter } from './letters/Letter';
import { orderLetter, unsentLetter } from './letters/orderLetters';
import { MAIL_CHANNEL } from './queueMail';
import { readersOf, SUBSCRIPTION_OF } from './readers';
import { queuedMails, type MailKind, type QueuedMail } from './tables';

const LETTERS: Record<MailKind, WriteLetter> = {
  order: orderLetter,
  unsent: unsentLetter,
  invoice: invoiceLetter,
  cart: cartLetter,
  approval: approvalLetter,
  approvalDue: approvalDueLetter,
};

/** Longer than an attempt takes, so that one under way is not repeated. */
const SHORTEST_WAIT = 60_000;
/** A gateway that is stopping waits for the run under way. */
const SENT_AT_ONCE = 5;
const KEPT_PAST_EXPIRY = 60 * 60_000;

export const sendQueuedMail: Job = {
  name: 'queued mail',
  every: 15_000,
  wakesOn: MAIL_CHANNEL,
  async run(gateway) {
    const { db, log, now } = gateway;
    const { sentAt, nextAttemptAt, expiresAt, queuedAt } = queuedMails;
    // By expiry, so that a cart's reminder does not wait behind a cut-off's invoices.
    const due = await db
      .select()
      .from(queuedMails)
      .where(and(isNull(sentAt), lte(nextAttemptAt, now()), gt(expiresAt, now())))
      .orderBy(expiresAt, queuedAt)
      .limit(SENT_AT_ONCE);

    // They are written in turn, as their PDFs would otherwise take every pharmacy's worker.
    const deliveries: Promise<void>[] = [];
    for (const queued of due) {
      const failed = (err: unknown): undefined =>
        void log.error({ err, mail: queued.id }, 'queued mail failed');
      const mail = await prepare(gateway, queued).catch(failed);
      if (mail) deliveries.push(deliver(gateway, queued, mail).catch(failed));
    }
    await Promise.all(deliveries);
    if (due.length === SENT_AT_ONCE) await notify(db, MAIL_CHANNEL);
  },
};

export const forgetExpiredMail: Job = {
  name: 'expired mail',
  every: KEPT_PAST_EXPIRY,
  async run({ db, log, now }) {
    const isOld = lt(queuedMails.expiresAt, earlier(now(), KEPT_PAST_EXPIRY, 'ms'));
    const forgotten = await db.delete(queuedMails).where(isOld).returning();
    for (const { userId, kind, sentAt } of forgotten)
      if (!sentAt) log.error({ userId, kind }, 'mail given up');
  },
};

async function prepare(gateway: Gateway, queued: QueuedMail): Promise<Mail | undefined> {
  if (!(await claim(gateway, queued))) return undefined;
  const mail = await compose(gateway, queued);
  if (!mail) await gateway.db.delete(queuedMails).where(eq(queuedMails.id, queued.id));
  return mail;
}

/** Sets the next attempt before this one. The wait is a tenth of its age, so a wrong address costs few. */
async function claim({ db, now }: Gateway, { id, queuedAt }: QueuedMail): Promise<boolean> {
  const wait = Math.max(SHORTEST_WAIT, timeBetween(queuedAt, now(), 'ms') / 10);
  const { sentAt, nextAttemptAt } = queuedMails;
  const claimed = await db
    .update(queuedMails)
    .set({ nextAttemptAt: later(now(), wait, 'ms') })
    .where(and(eq(queuedMails.id, id), isNull(sentAt), lte(nextAttemptAt, now())))
    .returning();
  return claimed.length > 0;
}

/** Nothing, if its user no longer wants it or may not see it, or if it is no longer true. */
async function compose(gateway: Gateway, queued: QueuedMail): Promise<Mail | undefined> {
  const { db, config } = gateway;
  const { id, kind, kunnr, userId, about } = queued;
  const reader = (await readersOf(db, kind, [kunnr])).find(({ user }) => user.id === userId);
  if (!reader) return undefined;
  const pharmacy = await findPharmacy(db, kunnr);
  const letter = await LETTERS[kind](gateway, about, pharmacy);
  if (!letter) return undefined;

  const portal = portalAddress(config);
  const company = await companyName.read(db);
  const subscription = SUBSCRIPTION_OF[kind];
  return {
    ...layOut(letter, { user: reader.user, pharmacy, company, portal, subscription }),
    // A gateway killed before it notes the delivery sends it again, and by this a mailbox can tell.
    messageId: `<${id}@${new URL(portal).hostname}>`,
  };
}

async function deliver(gateway: Gateway, queued: QueuedMail, mail: Mail): Promise<void> {
  const { db, now } = gateway;
  if (now() >= queued.expiresAt) return;
  if ((await sendMail(gateway, mail)) === 'failed') return;
  await db.update(queuedMails).set({ sentAt: now() }).where(eq(queuedMails.id, queued.id));
}
