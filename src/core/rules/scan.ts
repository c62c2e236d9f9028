/** What a scanner or a camera read: a plain barcode, or GS1 data with a lot and an expiry. */
import { toGtin } from './codes';

export interface Scan {
  /** Padded to 14 digits. */
  gtin: string;
  serial?: string;
  lot?: string;
  /** `YYYY-MM-DD` */
  expiry?: string;
}

export type ScanFault = 'notABarcode' | 'checkDigit' | 'expiry';

/** Ends a field of variable length. */
export const GROUP_SEPARATOR = '\x1d';

type Fields = Map<string, string>;

/** The GTIN, and the dates of production, packing, best use and expiry. */
const FIXED_FIELD = /^(?:(01)(\d{14})|(1[1357])(\d{6}))/;
/** The lot, the serial, and further ids and counts that a box may carry. */
// eslint-disable-next-line no-control-regex
const VARIABLE_FIELD = /^(10|21|22|24[01]|30|37|71\d|9\d)([^\x1d]{1,20})(?:\x1d|$)/;

export function parseScan(scanned: string): Scan | { fault: ScanFault } {
  const text = withoutSymbology(scanned.trim());
  if (/^(\d{8}|\d{12,14})$/.test(text)) return toScan(new Map([['01', text]]));
  const fields = text.startsWith('(') ? bracketedFields(text) : separatedFields(text);
  return fields.has('01') ? toScan(fields) : { fault: 'notABarcode' };
}

export function isScan(text: string): boolean {
  return 'gtin' in parseScan(text);
}

/** A scanner set to a US layout on a Spanish keyboard types `]` as `+`, `-` as `'` and `/` as `-`. */
function withoutSymbology(text: string): string {
  const isSwapped = text.startsWith('+') || (!text.startsWith(']') && text.includes("'"));
  const meant = isSwapped ? text.replace(/[-']/g, (typed) => (typed === '-' ? '/' : '-')) : text;
  return meant.replace(/^[\]+][a-z]\d/i, '');
}

function bracketedFields(text: string): Fields {
  const pairs = [...text.matchAll(/\((\d{2,4})\)(.*?)(?=\(\d{2,4}\)|$)/g)];
  return new Map(pairs.map(([, name = '', value = '']) => [name, value]));
}

function separatedFields(text: string): Fields {
  const fields: Fields = new Map();
  let rest = text;
  while (rest !== '') {
    if (rest.startsWith(GROUP_SEPARATOR)) {
      rest = rest.slice(1);
      continue;
    }
    const [whole, ...parts] = FIXED_FIELD.exec(rest) ?? VARIABLE_FIELD.exec(rest) ?? [];
    const [name = '', value = ''] = parts.filter(Boolean);
    // A field too long has swallowed the next, as its separator was lost. Only the GTIN is sure.
    if (!whole || fields.has(name)) return new Map([...fields].filter(([key]) => key === '01'));
    fields.set(name, value);
    rest = rest.slice(whole.length);
  }
  return fields;
}

function toScan(fields: Fields): Scan | { fault: ScanFault } {
  const gtin = toGtin(fields.get('01') ?? '');
  if (!gtin) return { fault: 'checkDigit' };
  const [serial, lot, written] = ['21', '10', '17'].map((name) => fields.get(name));
  const expiry = written && expiryOf(written);
  if (written !== undefined && !expiry) return { fault: 'expiry' };
  return { gtin, ...(serial && { serial }), ...(lot && { lot }), ...(expiry && { expiry }) };
}

/** From `YYMMDD`, where day 00 is the month's last. */
function expiryOf(written: string): string | undefined {
  const [, year, month, day] = /^(\d\d)(0[1-9]|1[0-2])(\d\d)$/.exec(written) ?? [];
  const lastDay = new Date(Date.UTC(2000 + Number(year), Number(month), 0)).getUTCDate();
  if (!(Number(day) <= lastDay)) return undefined;
  return `20${year}-${month}-${day === '00' ? lastDay : day}`;
}
