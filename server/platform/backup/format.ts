/**
 * A backup is gzipped JSON lines: a header, batches of rows, and a footer. A row is PostgreSQL's own
 * text for it, which both engines read back exactly.
 */
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { SetupError } from '../SetupError';

export const FORMAT = 'botica-backup';
export const FORMAT_VERSION = 1;

export interface Header {
  format: typeof FORMAT;
  formatVersion: number;
  botica: string;
  createdAt: string;
  /** The stamps of the migrations that shaped its rows. */
  migrations: number[];
}

export interface Batch {
  table: string;
  rows: string[];
}

export interface Footer {
  totalRows: number;
  sequences: Record<string, number>;
}

interface BackupReader {
  start?(header: Header): Promise<void>;
  batch?(batch: Batch): Promise<void>;
}

/** Reads a backup to its end, and throws if it is not one, or not whole. */
export async function readBackup(
  file: Readable,
  reader: BackupReader = {},
): Promise<Header & Footer> {
  let header: Header | undefined;
  let footer: Footer | undefined;
  let rowsSeen = 0;
  for await (const entry of entriesOf(file)) {
    if (!header) {
      header = checkHeader(entry as Header);
      await reader.start?.(header);
    } else if ('table' in entry) {
      rowsSeen += entry.rows.length;
      await reader.batch?.(entry);
    } else {
      footer = entry as Footer;
    }
  }
  if (!header || footer?.totalRows !== rowsSeen) throw damaged();
  return { ...header, ...footer };
}

async function* entriesOf(file: Readable): AsyncGenerator<Header | Batch | Footer> {
  let pending = '';
  try {
    const text = pipeline(file, createGunzip({ chunkSize: 1 << 20 }), () => undefined);
    for await (const chunk of text.setEncoding('utf8')) {
      const lines = (chunk as string).split('\n');
      lines[0] = pending + lines[0];
      pending = lines.pop() ?? '';
      for (const line of lines) yield Object(JSON.parse(line)) as Header | Batch | Footer;
    }
  } catch {
    throw damaged();
  }
}

function checkHeader(header: Header): Header {
  if (header.format !== FORMAT) throw damaged();
  if (header.formatVersion <= FORMAT_VERSION) return header;
  throw new SetupError(
    `The backup was written by a newer Botica (${header.botica}). Upgrade the program.`,
  );
}

function damaged(): SetupError {
  return new SetupError('The file is not a Botica backup, or is damaged or cut short.');
}
