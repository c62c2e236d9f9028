import type { Database, Db } from '../database/Database';
import { Refusal } from '../Refusal';
import { say } from '../say';
import { sumOf } from '../sums';

/** Each waiting file is held in memory. One alone may have any number of rows. */
export const MAX_WAITING_FILES = 50;
const MAX_WAITING_ROWS = 500_000;

interface Waiting {
  lock: string;
  rows: number;
}

const waitingAt = new WeakMap<Database, Set<Waiting>>();

/** Runs an import when its lock is free, unless too many are waiting for it on this instance. */
export async function inImportQueue(
  database: Database,
  file: Waiting,
  work: (db: Db) => Promise<void>,
): Promise<void> {
  const waiting = waitingAt.get(database) ?? new Set();
  waitingAt.set(database, waiting);
  checkRoom(
    [...waiting].filter(({ lock }) => lock === file.lock),
    file,
  );
  waiting.add(file);
  try {
    await database.withLock(file.lock, (db) => {
      waiting.delete(file);
      return work(db);
    });
  } finally {
    waiting.delete(file);
  }
}

function checkRoom(ahead: readonly Waiting[], file: Waiting): void {
  const rows = sumOf(ahead, (one) => one.rows);
  const fits = ahead.length < MAX_WAITING_FILES && rows + file.rows <= MAX_WAITING_ROWS;
  if (fits || ahead.length === 0) return;
  throw new Refusal(
    429,
    'too_many_imports',
    say(
      `Too many imports are waiting for another to end (files: ${ahead.length}, rows: ${rows}). Nothing was stored: send this file again later.`,
      'Hay demasiadas importaciones esperando su turno. No se guardó nada: mandá este archivo de nuevo más tarde.',
    ),
  );
}
