/** The distributor's calendar. */
import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc.js';
import { wallClock } from '../../src/core/rules/format';

dayjs.extend(utc);

const DAY = 'YYYY-MM-DD';

/** The day in Buenos Aires, as `YYYY-MM-DD`. */
export function dayAt(moment: Date): string {
  return wallClock(moment).slice(0, DAY.length);
}

/** The moment at which Buenos Aires's clocks show a day and an `HH:mm`. */
export function momentOf(day: string, time = '00:00'): Date {
  return new Date(`${day}T${time}:00-03:00`);
}

export function addDays(day: string, days: number): string {
  return dayjs.utc(day).add(days, 'day').format(DAY);
}

export function firstOfMonth(day: string): string {
  return `${day.slice(0, -2)}01`;
}

export function lastOfMonth(day: string): string {
  return dayjs.utc(day).endOf('month').format(DAY);
}

/** 0 is Sunday. */
export function weekdayOf(day: string): number {
  return dayjs.utc(day).day();
}

/** A real day written `YYYY-MM-DD` or `DD/MM/YYYY`, as `YYYY-MM-DD`. */
export function parseDay(text: string): string | undefined {
  const local = /^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4})$/.exec(text);
  const parts = local ? [local[3], local[2], local[1]] : text.split('-');
  const day = parts.map((part = '') => part.padStart(2, '0')).join('-');
  return /^\d{4}-\d\d-\d\d$/.test(day) && dayjs.utc(day).format(DAY) === day ? day : undefined;
}
