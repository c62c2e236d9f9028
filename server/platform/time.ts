/** The distributor's calendar. Argentina has kept UTC−3 all year since 2009. */
import dayjs from 'dayjs';
import utc from 'dayjs/plugin/utc.js';

dayjs.extend(utc);

const DAY = 'YYYY-MM-DD';

/** The day in Buenos Aires, as `YYYY-MM-DD`. */
export function dayAt(moment: Date): string {
  return dayjs.utc(moment).subtract(3, 'hour').format(DAY);
}

/** The moment at which Buenos Aires's clocks show a day and an `HH:mm`. */
export function momentOf(day: string, time = '00:00'): Date {
  return new Date(`${day}T${time}:00-03:00`);
}

export function addDays(day: string, days: number): string {
  return dayjs.utc(day).add(days, 'day').format(DAY);
}

export function firstOfMonth(day: string): string {
  return dayjs.utc(day).startOf('month').format(DAY);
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
