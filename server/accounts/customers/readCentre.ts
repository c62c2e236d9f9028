/** A centre's cells, which both the centres file and the customers file may hold. */
import type { Cell } from '../../platform/files/rows';
import { readText } from '../../platform/imports/cells';
import { headerKey } from '../../platform/imports/columns';
import type { Labels } from '../../platform/imports/labels';
import { RowFault } from '../../platform/imports/Tally';
import { say } from '../../platform/say';

export const SCHEDULE_COLUMNS = {
  cutoffs: ['cierres', 'cierre', 'horariosdecierre', 'horarios', 'cutofftimes', 'cutoff'],
  weekdays: ['dias', 'diasdereparto', 'days'],
} as const;

export const SCHEDULE_LABELS: Labels<keyof typeof SCHEDULE_COLUMNS> = {
  cutoffs: 'Horarios de cierre',
  weekdays: 'Días de reparto',
};

const SHORT_WEEKDAYS = ['dom', 'lun', 'mar', 'mié', 'jue', 'vie', 'sáb'];

/** From Sunday, in Spanish and in English. */
const WEEKDAYS = [
  ['domingo', 'sunday'],
  ['lunes', 'monday'],
  ['martes', 'tuesday'],
  ['miercoles', 'wednesday'],
  ['jueves', 'thursday'],
  ['viernes', 'friday'],
  ['sabado', 'saturday'],
];

export function readCentreId(cell?: Cell): string | null {
  const id = readText(cell).toUpperCase();
  if (/^[\p{L}\d _-]{0,20}$/u.test(id)) return id || null;
  throw new RowFault(
    say(
      `The centre "${id}" must be up to 20 letters, digits, spaces or hyphens.`,
      `El centro "${id}" tiene que tener hasta 20 letras, dígitos, espacios o guiones.`,
    ),
  );
}

/** `11:30 19:00`, as sorted `HH:mm`. Undefined for an empty cell. */
export function readCutoffs(cell?: Cell): string[] | undefined {
  const text = readText(cell);
  if (text === '') return undefined;
  const times = text.split(/\s*[,;/|]\s*| y | /).map((written) => {
    const [, hour, minute] = /^([01]?\d|2[0-3]):([0-5]\d)(?::00)?$/.exec(written) ?? [];
    if (hour) return `${hour.padStart(2, '0')}:${minute}`;
    throw new RowFault(
      say(
        `The cut-offs "${text}" are not times written like 11:30 19:00.`,
        `En «${SCHEDULE_LABELS.cutoffs}», "${text}" no son horas escritas como 11:30 19:00.`,
      ),
    );
  });
  return [...new Set(times)].sort();
}

/** `lun-sab` or `lun mie vie`, as numbers from Sunday's 0. Undefined for an empty cell. */
export function readWeekdays(cell?: Cell): number[] | undefined {
  const text = readText(cell);
  if (text === '') return undefined;
  const parts = text.replace(/ ?[-–] ?| a /gi, '-').split(/\s*[,;/|]\s*| y | /);
  const days = parts.flatMap((part) => {
    const ends = part.split('-').map(weekdayNamed);
    const [first = -1, last = first] = ends;
    if (ends.length > 2 || ends.includes(-1)) {
      throw new RowFault(
        say(
          `The weekdays "${text}" are not days written like lun-sab or lun mie vie.`,
          `En «${SCHEDULE_LABELS.weekdays}», "${text}" no son días escritos como lun-sab o lun mie vie.`,
        ),
      );
    }
    return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, step) => (first + step) % 7);
  });
  return [...new Set(days)].sort();
}

export function writeWeekdays(days: readonly number[]): string {
  return days.map((day) => SHORT_WEEKDAYS[day]).join(' ');
}

function weekdayNamed(written: string): number {
  const key = headerKey(written);
  return key.length < 3
    ? -1
    : WEEKDAYS.findIndex((names) => names.some((name) => name.startsWith(key)));
}
