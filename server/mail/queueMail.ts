import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { insertMany, notify } from '../platform/database/sql';
import { groupBy } from '../platform/sums';
import { readersOf } from './readers';
import { queuedMails, type MailKind, type QueuedMail } from './tables';

export const MAIL_CHANNEL = 'queued_mail';

/** Something to tell a pharmacy. */
export interface News extends Pick<QueuedMail, 'kunnr' | 'about' | 'expiresAt'> {
  happenedAt: Date;
  /** Without it, the mail goes at once. */
  sendAt?: Date;
}

/** Queues a mail for each user who had asked for it by then. The same news again adds nothing. */
export async function queueMail(tx: Db, kind: MailKind, news: News[], now: Date): Promise<void> {
  if (news.length === 0) return;
  const readers = await readersOf(tx, kind, [...new Set(news.map(({ kunnr }) => kunnr))]);
  const byPharmacy = groupBy(readers, ({ kunnr }) => kunnr);
  const mails = news.flatMap(({ happenedAt, sendAt = now, ...told }) =>
    (byPharmacy.get(told.kunnr) ?? [])
      .filter(({ since }) => since <= happenedAt)
      .map(({ user }) => ({
        ...told,
        kind,
        userId: user.id,
        queuedAt: now,
        nextAttemptAt: sendAt,
      })),
  );
  await insertMany(tx, queuedMails, mails, sql`on conflict do nothing`);
  if (mails.length > 0) await notify(tx, MAIL_CHANNEL);
}
