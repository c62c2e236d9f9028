import { eq, sql } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { addDays, dayAt, momentOf, weekdayOf } from '../platform/time';
import { centres, holidays } from './tables';

interface Schedule {
  cutoffTimes: readonly string[];
  weekdays: readonly number[];
  holidays: readonly string[];
}

interface Cutoff {
  at: Date;
  centreName: string;
}

const DAYS_AHEAD = 366;

/** The first `count` cut-offs later than a moment. */
export function cutoffsAfter(schedule: Schedule, moment: Date, count: number): Date[] {
  const times = schedule.cutoffTimes.toSorted();
  const found: Date[] = [];
  for (let ahead = 0; ahead < DAYS_AHEAD && found.length < count; ahead++) {
    const day = addDays(dayAt(moment), ahead);
    if (!schedule.weekdays.includes(weekdayOf(day)) || schedule.holidays.includes(day)) continue;
    found.push(...times.map((time) => momentOf(day, time)).filter((at) => at > moment));
  }
  return found.slice(0, count);
}

/** None for a pharmacy that has no centre. */
export async function nextCutoffs(
  db: Db,
  centreId: string | null,
  now: Date,
  count = 1,
): Promise<Cutoff[]> {
  if (!centreId) return [];
  const [centre] = await db
    .select({
      name: centres.name,
      cutoffTimes: centres.cutoffTimes,
      weekdays: centres.weekdays,
      holidays: sql<string[]>`
        (select coalesce(jsonb_agg(day), '[]') from ${holidays} where day >= ${dayAt(now)})`,
    })
    .from(centres)
    .where(eq(centres.id, centreId));
  if (!centre) return [];
  return cutoffsAfter(centre, now, count).map((at) => ({ at, centreName: centre.name }));
}
