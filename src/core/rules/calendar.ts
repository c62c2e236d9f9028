/**
 * Arithmetic on days written `YYYY-MM-DD`. It is done in UTC, where no day is shorter than another.
 * dayjs weighs 4 kB, so in the browser this is only for code that loads on demand.
 */
import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(utc);

export const DAY = 'YYYY-MM-DD';

export function addDays(day: string, days: number): string {
  return dayjs.utc(day).add(days, 'day').format(DAY);
}

export function addMonths(day: string, months: number): string {
  return dayjs.utc(day).add(months, 'month').format(DAY);
}

export function lastOfMonth(day: string): string {
  return dayjs.utc(day).endOf('month').format(DAY);
}

/** 0 is Sunday. */
export function weekdayOf(day: string): number {
  return dayjs.utc(day).day();
}
