import { and, inArray, lt, sql } from 'drizzle-orm';
import type { EventKind } from './events';
import type { Job } from './jobs';
import { events } from './tables';
import { earlier } from './time';

const DAYS_KEPT = 90;
const BATCH = 1000;

/** Deletes old, consumed events of the given kinds. Every other kind is audit trail, and stays. */
export function forgetSpentEvents(kinds: readonly EventKind<object>[]): Job {
  const types = kinds.map(({ type }) => type);
  return {
    name: 'spent events',
    every: 6 * 60 * 60_000,
    async run({ db, now }) {
      const isOld = lt(events.createdAt, earlier(now(), DAYS_KEPT, 'days'));
      const spent = db
        .select({ id: events.id })
        .from(events)
        .where(and(inArray(events.type, types), events.consumed, isOld))
        .limit(BATCH);
      for (;;) {
        const deleted = await db
          .delete(events)
          .where(sql`${events.id} = any(array(${spent}))`)
          .returning({ id: events.id });
        if (deleted.length < BATCH) return;
      }
    },
  };
}
