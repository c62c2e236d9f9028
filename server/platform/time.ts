/**
 * The distributor's calendar, and arithmetic on moments. All of it is done in UTC, where the host's
 * daylight saving cannot lengthen a day. dayjs's timezone plugin is too slow to run for each row.
 */
import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc.js';
import { addDays, DAY } from '../../src/core/rules/calendar';
import { wallClock } from '../../src/core/rules/format';

export { addDays, addMonths, lastOfMonth, weekdayOf } from '../../src/core/rules/calendar';

dayjs.extend(utc);

type Unit = 'ms' | 'seconds' | 'minutes' | 'hours' | 'days';

export function later(moment: Date, amount: number, unit: Unit): Date {
  return dayjs.utc(moment).add(amount, unit).toDate();
}

export function earlier(moment: Date, amount: number, unit: Unit): Date {
  return later(moment, -amount, unit);
}

/** With its fraction, and negative if `to` comes first. Each end is a moment, or each is a day. */
export function timeBetween<End extends Date | string>(from: End, to: End, unit: Unit): number {
  return dayjs.utc(to).diff(dayjs.utc(from), unit, true);
}

/** The day in Buenos Aires, as `YYYY-MM-DD`. */
export function dayAt(moment: Date): string {
  return wallClock(moment).slice(0, DAY.length);
}

/** The moment at which Buenos Aires's clocks show a day and an `HH:mm`. */
export function momentOf(day: string, time = '00:00'): Date {
  return new Date(`${day}T${time}:00-03:00`);
}

/** The moment at which the day began, so many days before today. */
export function midnightDaysAgo(now: Date, days: number): Date {
  return momentOf(addDays(dayAt(now), -days));
}

export function firstOfMonth(day: string): string {
  return `${day.slice(0, -2)}01`;
}

/** A real day written `YYYY-MM-DD` or `DD/MM/YYYY`, as `YYYY-MM-DD`. */
export function parseDay(text: string): string | undefined {
  const local = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})$/.exec(text);
  const parts = local ? [local[3], local[2], local[1]] : text.split('-');
  const day = parts.map((part = '') => part.padStart(2, '0')).join('-');
  return /^\d{4}-\d\d-\d\d$/.test(day) && dayjs.utc(day).format(DAY) === day ? day : undefined;
}
