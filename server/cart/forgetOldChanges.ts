import { lt } from 'drizzle-orm';
import type { Job } from '../platform/jobs';
import { earlier } from '../platform/time';
import { cartEdits, cartScans } from './tables';

/** As long as a session can stay unused, and so as long as its browser may send a change again. */
const DAYS_KEPT = 30;

export const forgetOldCartChanges: Job = {
  name: 'old cart changes',
  every: 60 * 60_000,
  async run({ db, now }) {
    const oldest = earlier(now(), DAYS_KEPT, 'days');
    for (const table of [cartEdits, cartScans]) {
      await db.delete(table).where(lt(table.createdAt, oldest));
    }
  },
};
