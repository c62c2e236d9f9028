import { sql } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import { preparedQuery } from '../platform/database/prepared';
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

const selectSchedule = preparedQuery<
  Schedule & { name: string },
  { centreId: string; today: string }
>(
  'centre_schedule',
  { centreId: 'text', today: 'date' },
  ({ centreId, today }) => sql`select name, cutoff_times as "cutoffTimes", weekdays,
      array(select day from ${holidays} where day >= ${today}) as holidays
    from ${centres} where id = ${centreId}`,
);

/** None for a pharmacy that has no centre. */
export async function nextCutoffs(
  db: Db,
  centreId: string | null,
  now: Date,
  count = 1,
): Promise<Cutoff[]> {
  if (!centreId) return [];
  const [centre] = await selectSchedule(db, { centreId, today: dayAt(now) });
  if (!centre) return [];
  return cutoffsAfter(centre, now, count).map((at) => ({ at, centreName: centre.name }));
}
