/** A password link's mail is owed from before it is first sent until the mail server takes it. */
import { and, eq, lte, type SQL } from 'drizzle-orm';
import type { Gateway } from '../../platform/Gateway';
import type { Job } from '../../platform/jobs';
import { later, timeBetween } from '../../platform/time';
import type { User } from '../caller';
import { issueLink, LINK_KINDS } from '../passwordLinks';
import { lockUser } from '../users/lockUser';
import type { LinkKind } from './linkMail';
import { sendMail, type MailOutcome, type Mail } from './sendMail';
import { owedMails } from './tables';

type Owed = typeof owedMails.$inferSelect;

/** Longer than an attempt takes, so that one under way is not repeated. */
const FIRST_WAIT = 60_000;
/** A gateway that is stopping waits for the run under way. */
const RETRIED_AT_ONCE = 5;

/** Resolves once the mail is on record. `delivery` never rejects, so it need not be awaited. */
export async function mailLink(
  gateway: Gateway,
  user: User,
  kind: LinkKind,
): Promise<{ link: string; delivery: Promise<MailOutcome> }> {
  const askedAt = gateway.now();
  const owed = { userId: user.id, kind, askedAt, nextAttemptAt: nextAttempt(askedAt, askedAt) };
  const { link, mail } = await gateway.db.transaction(async (tx) => {
    await tx
      .insert(owedMails)
      .values(owed)
      .onConflictDoUpdate({ target: owedMails.userId, set: owed });
    return issueLink(tx, gateway, user, kind);
  });
  return { link, delivery: deliver(gateway, owed, mail) };
}

export const retryMail: Job = {
  name: 'owed mail',
  every: 15_000,
  async run(gateway) {
    const due = await gateway.db
      .select()
      .from(owedMails)
      .where(lte(owedMails.nextAttemptAt, gateway.now()))
      .orderBy(owedMails.nextAttemptAt)
      .limit(RETRIED_AT_ONCE);
    await Promise.all(due.map((owed) => retry(gateway, owed)));
  },
};

async function retry(gateway: Gateway, owed: Owed): Promise<void> {
  const { db, log } = gateway;
  const { userId, kind, askedAt } = owed;
  const now = gateway.now();
  if (timeBetween(askedAt, now, 'hours') > LINK_KINDS[kind].hours) {
    await db.delete(owedMails).where(isIt(owed));
    return log.error({ userId, kind }, 'mail given up');
  }
  const issued = await db.transaction(async (tx) => {
    // Under the lock, so that no link goes to an address that is being replaced.
    const user = await lockUser(tx, userId);
    const [stillOwed] = await tx
      .update(owedMails)
      .set({ nextAttemptAt: nextAttempt(askedAt, now) })
      .where(isIt(owed))
      .returning();
    return user && stillOwed && issueLink(tx, gateway, user, kind);
  });
  if (issued) await deliver(gateway, owed, issued.mail);
}

async function deliver(gateway: Gateway, owed: Owed, mail: Mail): Promise<MailOutcome> {
  const delivery = await sendMail(gateway, mail);
  if (delivery === 'failed') return delivery;
  await gateway.db
    .delete(owedMails)
    .where(isIt(owed))
    .catch((error: unknown) => gateway.log.warn({ err: error }, 'mail sent, and may go again'));
  return delivery;
}

/** Each wait is as long as all those before it, so a wrong address costs few attempts. */
function nextAttempt(askedAt: Date, now: Date): Date {
  return later(now, Math.max(FIRST_WAIT, timeBetween(askedAt, now, 'ms')), 'ms');
}

/** A later request for the same user has taken the row over, and is not this one's to end. */
function isIt({ userId, askedAt }: Owed): SQL | undefined {
  return and(eq(owedMails.userId, userId), eq(owedMails.askedAt, askedAt));
}
