/** What a scanner or a camera read: a plain barcode, or GS1 data with a lot and an expiry. */
import { expandUpcE, toGtin } from './codes';
import { readGs1Fields, type Fields } from './gs1Fields';

export interface Scan {
  /** Padded to 14 digits. */
  gtin: string;
  serial?: string;
  lot?: string;
  /** `YYYY-MM-DD` */
  expiry?: string;
}

type ScanFault = 'notABarcode' | 'checkDigit' | 'expiry';

export function parseScan(scanned: string): Scan | { fault: ScanFault } {
  const text = withoutSymbology(scanned.trim());
  if (/^(\d{8}|\d{12,14})$/.test(text)) {
    const gtin = toGtin(text) ?? expandUpcE(text);
    return gtin ? { gtin } : { fault: 'checkDigit' };
  }
  const fields = readGs1Fields(text);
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
