/** Argentine formats. Times are Buenos Aires's, whatever the zone of the browser or the host. */

/**
 * What Buenos Aires's clocks show, in ISO order. Argentina has kept UTC−3 all year since 2009, and
 * `Intl` would hold a host's page for tens of milliseconds to load its zones.
 */
export function wallClock(moment: Date): string {
  return new Date(moment.getTime() - 3 * 3_600_000).toISOString();
}

const MONTHS = 'ene feb mar abr may jun jul ago sep oct nov dic'.split(' ');

export function formatInteger(value: number): string {
  return String(Math.trunc(value)).replace(/\B(?=(\d{3})+$)/g, '.');
}

/** `$41.990,84` */
export function formatMoney(pesos: number): string {
  const [whole, cents] = Math.abs(pesos).toFixed(2).split('.');
  return `${pesos < 0 ? '-' : ''}$${formatInteger(Number(whole))},${cents}`;
}

export function formatPercent(percentage: number): string {
  return `${String(percentage).replace('.', ',')}%`;
}

export function formatKunnr(kunnr: string): string {
  return kunnr.replace(/^0+(?=.)/, '');
}

/** Year, month, day, hour and minute. A bare `YYYY-MM-DD` is a day already, and is not shifted. */
function partsOf(moment: string): string[] {
  return (moment.length > 10 ? wallClock(new Date(moment)) : moment).split(/\D/, 5);
}

/** `2026-07-01` */
export function dayOf(moment: string): string {
  return partsOf(moment).slice(0, 3).join('-');
}

/** `01/07/2026` */
export function formatDate(moment: string): string {
  return partsOf(moment).slice(0, 3).reverse().join('/');
}

/** `1 jul 2026` */
export function formatLongDate(moment: string): string {
  const [year, month, day] = partsOf(moment);
  return `${Number(day)} ${MONTHS[Number(month) - 1]} ${year}`;
}

/** `13:30` */
export function formatTime(moment: string): string {
  return partsOf(moment).slice(3).join(':');
}

/** `01/07 13:30` */
export function formatCutoff(moment: string): string {
  return `${formatDate(moment).slice(0, 5)} ${formatTime(moment)}`;
}
