import { isDay } from './dayRange';

/**
 * An expiry as a box prints it (`06/2027`, `06/27` or `30/06/2027`), as `YYYY-MM-DD`. A month alone
 * means its last day.
 */
export function readExpiry(typed: string): string | undefined {
  const [, day, month = '', year = ''] =
    /^(?:(\d\d?)[/.-])?(\d\d?)[/.-](?:20)?(\d\d)$/.exec(typed.trim()) ?? [];
  const lastDay = new Date(Date.UTC(2000 + Number(year), Number(month), 0)).getUTCDate();
  const expiry = `20${year}-${month.padStart(2, '0')}-${day?.padStart(2, '0') ?? lastDay}`;
  return isDay(expiry) ? expiry : undefined;
}
