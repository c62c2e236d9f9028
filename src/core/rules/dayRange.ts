import { formatDate } from './format';

/** Days of Buenos Aires written `YYYY-MM-DD`, both included. An end that is missing is open. */
export interface DayRange {
  from?: string;
  to?: string;
}

/** The longest range of a list that has no limit of its own: two years. */
export const MAX_RANGE_DAYS = 731;

const DAY = 24 * 60 * 60_000;

export function isDay(text: string): boolean {
  const isParsed = /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
  // Some engines read 30 February as a day of March.
  return isParsed && shiftDay(text, 0) === text;
}

export function shiftDay(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

/** The range of so many days that ends on a day. */
export function daysEnding(to: string, days: number): Required<DayRange> {
  return { from: shiftDay(to, 1 - days), to };
}

/** Why a range cannot be used, in words fit to show. */
export function rangeFault({ from, to }: DayRange, maxDays = MAX_RANGE_DAYS): string | undefined {
  if (!from || !to) return undefined;
  if (from > to) {
    return `La fecha desde (${formatDate(from)}) no puede ser posterior a la fecha hasta (${formatDate(to)}).`;
  }
  const days = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  return days > maxDays
    ? `El rango puede tener hasta ${maxDays} días, y elegiste ${days}.`
    : undefined;
}
