/** Made-up files in the layouts of Alfabeta's manual. */
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';

export const SAMPLE = {
  troquel: '6088711',
  name: 'ÁCIDO FÓLICO',
  presentation: '5 mg cáps.x 30',
  lab: 'Bagó',
  centavos: 1234550,
  day: '20260302',
  number: 51319,
  isRetired: false,
  barcode: '7795345009582',
  units: 30,
  isCool: true,
  /** The flags between the date and the number, and those after the last field that is read. */
  flags: '00100498',
  ending: 'N00  ',
};
export type Entry = typeof SAMPLE;

const digits = (value: number, width: number) => String(value).padStart(width, '0');

export function record(fields: Partial<Entry> = {}, isWide = false): string {
  const entry = { ...SAMPLE, ...fields };
  return [
    entry.troquel.padEnd(7),
    entry.name.padEnd(44),
    entry.presentation.padEnd(24),
    '00000000NN',
    entry.lab.padEnd(16),
    digits(entry.centavos, isWide ? 12 : 9),
    entry.day,
    entry.flags,
    digits(entry.number, 5),
    Number(entry.isRetired),
    entry.barcode.padEnd(13),
    digits(entry.units, 4),
    '1',
    Number(entry.isCool),
    entry.ending,
  ].join('');
}

export const dos = (lines: string[]) => iconv.encode(`${lines.join('\r\n')}\r\n`, 'cp850');

export const zipOf = (files: Record<string, Uint8Array>, level: 0 | 6 = 6) =>
  Buffer.from(zipSync(files, { level }));
