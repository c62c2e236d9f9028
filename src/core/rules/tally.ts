/** Adds up a reception's entries. The browser runs it on each scan, with or without a network. */
import type { Entry, ExpectedProduct, Reception } from '../contract/receiving';
import { addDays } from './calendar';
import { printedBarcode } from './codes';
import { SHORT_EXPIRY_DAYS } from './receiving';

/** The gravest first. */
const FLAGS = [
  'recalled',
  'expired',
  'repeatedSerial',
  'unknown',
  'notBilled',
  'surplus',
  'broken',
  'checkLot',
  'shortExpiry',
  'otherLot',
] as const;
export type Flag = (typeof FLAGS)[number];

/** What one entry added to its line. */
export interface Count {
  entry: Entry;
  units: number;
  /** Read from the box or, failing that, the delivery's only one. */
  lot: string | null;
  expiry: string | null;
  flags: Flag[];
}

/** A code that no product has makes a line too, with the code for a name and no `idProduct`. */
export interface TallyLine extends ExpectedProduct {
  id: string;
  counted: number;
  counts: Count[];
}

/** What was not expected comes first, and then the delivery's lines in their order. */
export function tally(reception: Pick<Reception, 'products' | 'entries' | 'today'>): TallyLine[] {
  const { products, entries, today } = reception;
  const lines = products.map(emptyLine);
  const lineOf = lineFinder(lines);
  const undone = new Set(entries.map(({ undoes }) => undoes));
  const serials = new Set<string>();
  for (const entry of entries) {
    const line = !entry.undoes && !undone.has(entry.key) && lineOf(entry);
    if (!line) continue;
    const serial = entry.serial && `${entry.barcode ?? line.id} ${entry.serial}`;
    const count: Count =
      serial && serials.has(serial)
        ? { entry, units: 0, ...lotOf(line, entry), flags: ['repeatedSerial'] }
        : countOf(line, entry, today);
    if (serial) serials.add(serial);
    line.counts.push(count);
    line.counted += count.units;
  }
  return [
    ...lines.filter(({ expected, counts }) => expected === 0 && counts.length > 0),
    ...lines.filter(({ expected }) => expected > 0),
  ];
}

/** A recalled lot that the delivery names is flagged before any box of it is counted. */
export function flagsOf(line: TallyLine): Flag[] {
  const flags = new Set(line.counts.flatMap((count) => count.flags));
  const carriesRecalled = line.lots.some(({ lot }) => line.recalledLots.includes(lot));
  if (carriesRecalled && line.counted < line.expected) flags.add('recalled');
  return FLAGS.filter((flag) => flags.has(flag));
}

export function unitsLeft({ expected, counted }: TallyLine): number {
  return Math.max(0, expected - counted);
}

function emptyLine(product: ExpectedProduct): TallyLine {
  return { ...product, id: product.idProduct || product.productName, counted: 0, counts: [] };
}

/** Of two products with one barcode, a box goes to the first that still lacks any. */
function lineFinder(lines: TallyLine[]): (entry: Entry) => TallyLine | undefined {
  const byId = new Map(lines.map((line) => [line.idProduct, line]));
  const byBarcode = new Map<string, TallyLine[]>();
  for (const line of lines) {
    for (const code of line.barcodes) byBarcode.set(code, [...(byBarcode.get(code) ?? []), line]);
  }
  function addUnknown(code: string): TallyLine[] {
    const named = { idProduct: '', productName: printedBarcode(code), barcodes: [code] };
    const line = emptyLine({ ...named, expected: 0, lots: [], recalledLots: [] });
    lines.push(line);
    byBarcode.set(code, [line]);
    return [line];
  }
  return ({ barcode, idProduct = '' }) => {
    if (!barcode) return byId.get(idProduct);
    const holders = byBarcode.get(barcode) ?? addUnknown(barcode);
    return holders.find(unitsLeft) ?? holders[0];
  };
}

function lotOf({ lots }: TallyLine, entry: Entry): Pick<Count, 'lot' | 'expiry'> {
  const [only] = lots.length === 1 ? lots : [];
  const lot = entry.lot?.toUpperCase() ?? only?.lot ?? null;
  return { lot, expiry: entry.expiry ?? lots.find((told) => told.lot === lot)?.expiresOn ?? null };
}

function countOf(line: TallyLine, entry: Entry, today: string): Count {
  const { expected, counted, lots, recalledLots } = line;
  const given = entry.units ?? 1;
  const units = entry.isTick ? Math.max(0, given - counted) : given;
  const { lot, expiry } = lotOf(line, entry);
  const holds: Record<Flag, boolean> = {
    recalled: !!lot && recalledLots.includes(lot),
    expired: !!expiry && expiry < today,
    repeatedSerial: false,
    unknown: !line.idProduct,
    notBilled: !!line.idProduct && expected === 0,
    surplus: expected > 0 && counted + units > expected,
    broken: !!entry.isBroken,
    checkLot: !lot && recalledLots.length > 0,
    shortExpiry: !!expiry && expiry >= today && expiry < addDays(today, SHORT_EXPIRY_DAYS),
    otherLot: !!lot && lots.length > 0 && !lots.some((told) => told.lot === lot),
  };
  return { entry, units, lot, expiry, flags: FLAGS.filter((flag) => units > 0 && holds[flag]) };
}
