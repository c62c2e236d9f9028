/** Takes the manual's files out of its zip. */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { crc32 } from 'node:zlib';
import { MAX_UNZIPPED } from '../../platform/imports/limits';
import type { Refusal } from '../../platform/Refusal';
import { sumOf } from '../../platform/sums';
import { unreadable } from './unreadable';

export interface ManualFiles {
  manual: Buffer;
  manextra?: Buffer;
  monodro?: Buffer;
  barextra?: Buffer;
}

/** The first is preferred, as the other has no room for a price of ten million pesos. */
const MANUALS = ['manual_nuevaversion.dat', 'manual.dat'];
const WORKBOOK_PART = /^(\[Content_Types\]\.xml|mimetype|content\.xml|xl\/.*)$/i;

export function isZip(bytes: Buffer): boolean {
  return /^504b(0304|0506)/.test(bytes.toString('hex', 0, 4));
}

/** Undefined for a workbook, which is a zip too. */
export function unzipManual(zip: Buffer): ManualFiles | undefined {
  const entries = listEntries(zip);
  if (!entries || entries.some(({ name }) => WORKBOOK_PART.test(name))) return undefined;
  checkSize(entries);
  const take = (name: string): Buffer | undefined => {
    const entry = findEntry(entries, name);
    return entry && extract(zip, entry);
  };
  const manual = MANUALS.reduce<Buffer | undefined>(
    (found, name) => found ?? take(name),
    undefined,
  );
  if (!manual) {
    throw unreadable(
      "The zip is not a workbook, and has no manual.dat of Alfabeta's. If it holds a list, unzip it and load that.",
      'El zip no es una planilla ni trae el manual.dat de Alfabeta. Si trae una lista, descomprimilo y cargá esa lista.',
    );
  }
  return {
    manual,
    manextra: take('manextra.txt'),
    monodro: take('monodro.txt'),
    barextra: take('barextra.txt'),
  };
}

/** Undefined for a broken zip that may be a workbook, whose reader then names the fault. */
function listEntries(zip: Buffer): UnzipFileInfo[] | undefined {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(zip, { filter: (entry) => !entries.push(entry) });
    return entries;
  } catch {
    const firstName = zip.toString('latin1', 30, 200);
    if (/\.(dat|txt)/i.test(firstName)) throw damaged();
    return undefined;
  }
}

function checkSize(entries: readonly UnzipFileInfo[]): void {
  const total = sumOf(entries, (entry) => Math.max(entry.size, entry.originalSize));
  if (total <= MAX_UNZIPPED) return;
  const megabytes = MAX_UNZIPPED / 2 ** 20;
  throw unreadable(
    `The zip holds more than ${megabytes} MB once unzipped.`,
    `El zip ocupa más de ${megabytes} MB una vez descomprimido.`,
  );
}

/** In any folder, and in capitals or not. */
function findEntry(entries: readonly UnzipFileInfo[], wanted: string): UnzipFileInfo | undefined {
  const [entry, another] = entries.filter(
    ({ name }) => name.toLowerCase().split(/[\\/]/).at(-1) === wanted,
  );
  if (!another) return entry;
  throw unreadable(
    `The zip has more than one ${wanted}. Load one day's manual at a time.`,
    `El zip trae más de un ${wanted}. Cargá el manual de un solo día por vez.`,
  );
}

/** fflate holds an entry to the size that it declares, so one that lies fails its checksum. */
function extract(zip: Buffer, { name }: UnzipFileInfo): Buffer {
  let bytes: Uint8Array | undefined;
  try {
    bytes = unzipSync(zip, { filter: (entry) => entry.name === name })[name];
  } catch {
    throw damaged();
  }
  if (!bytes || !listsChecksum(zip, bytes)) throw damaged();
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** fflate neither checks nor gives an entry's CRC, and a damaged byte could be a price's digit. */
function listsChecksum(zip: Buffer, bytes: Uint8Array): boolean {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  const directoryStart = zip.indexOf('PK\x01\x02');
  return zip.includes(checksum, directoryStart);
}

function damaged(): Refusal {
  return unreadable(
    'The zip is damaged or cut short, or has a password. Download it again.',
    'El zip está dañado, incompleto o tiene contraseña. Descargalo de nuevo.',
  );
}
