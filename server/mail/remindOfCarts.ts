import { and, eq, not } from 'drizzle-orm';
import { nextCutoffs } from '../accounts/cutoffs';
import { centres, pharmacies } from '../accounts/tables';
import { cartLines } from '../cart/tables';
import type { Db } from '../platform/database/Database';
import type { Job } from '../platform/jobs';
import { earlier, timeBetween } from '../platform/time';
import { queueMail } from './queueMail';

const NOTICE_MINUTES = 30;
/** Longer than a slow mail server is waited for, so that none leaves after the cut-off. */
const TOO_LATE_MINUTES = 1;

export const remindOfCarts: Job = {
  name: 'cart reminders',
  every: 30_000,
  async run({ db, now }) {
    for (const { id } of await db.select({ id: centres.id }).from(centres))
      await remindCentre(db, id, now());
  },
};

async function remindCentre(db: Db, centreId: string, now: Date): Promise<void> {
  const [cutoff] = await nextCutoffs(db, centreId, now);
  if (!cutoff) return;
  const about = cutoff.at.getTime();
  const left = timeBetween(now, cutoff.at, 'minutes');
  if (left > NOTICE_MINUTES || left <= TOO_LATE_MINUTES) return;

  const waiting = await db
    .selectDistinct({ kunnr: pharmacies.kunnr })
    .from(pharmacies)
    .innerJoin(cartLines, eq(cartLines.kunnr, pharmacies.kunnr))
    .where(and(eq(pharmacies.centreId, centreId), not(cartLines.isReminder)));
  const expiresAt = earlier(cutoff.at, TOO_LATE_MINUTES, 'minutes');
  const news = waiting.map(({ kunnr }) => ({ kunnr, about, happenedAt: now, expiresAt }));
  await queueMail(db, 'cart', news, now);
}
