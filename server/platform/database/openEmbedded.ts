import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/pglite';
import type { Database, Db } from './Database';
import { checkRoomToOpen } from './diskSpace';
import { EmbeddedEngine, startPGlite } from './EmbeddedEngine';
import { takeLock } from './lockFile';
import { queueLocks } from './queueLocks';
import { notify, query } from './sql';
import { SyncedFS } from './SyncedFS';

export interface EmbeddedDatabase extends Database {
  files: SyncedFS;
}

export function embeddedFolder(dataDir: string): string {
  return join(dataDir, 'database');
}

/** Opens PGlite in a data folder, creating it if there is none. */
export async function openEmbedded(dataDir: string): Promise<EmbeddedDatabase> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const folder = embeddedFolder(dataDir);
  checkRoomToOpen(dataDir, !existsSync(folder));
  const release = takeLock(dataDir);
  try {
    if (!existsSync(folder)) await create(folder);
    const engine = await EmbeddedEngine.open(folder);
    // Drizzle uses no more of a client than these two.
    const client = { query: engine.query, transaction: engine.transaction } as PGlite;
    const db = drizzle({ client, casing: 'snake_case' });
    return {
      db,
      get files() {
        return engine.files;
      },
      label: `the embedded database in ${dataDir}`,
      isAway: () => false,
      isFull: () => engine.isFull,
      // The lock file keeps other processes out, so a lock need only order this one's work.
      withLock: queueLocks((_, work) => work(db)),
      notify: (channel, payload) => notify(db, channel, payload),
      listen: (channel, listener) => engine.listen(channel, listener),
      tidy: () => (engine.isFull ? Promise.resolve() : tidy(db)),
      close: () => engine.close().finally(release),
    };
  } catch (error) {
    release();
    throw error;
  }
}

/** Made aside and then renamed, so that a kill during the first start leaves no half database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await startPGlite(new SyncedFS(draft))).close();
  renameSync(draft, folder);
}

/** PGlite has no background workers: without this, dead rows and the log grow without end. */
async function tidy(db: Db): Promise<void> {
  const tables = await query<{ name: string }>(
    db,
    sql`select oid::regclass::text as name from pg_class
        where relkind = 'r' and relnamespace = 'public'::regnamespace`,
  );
  // A step at a time, so that buyers' queries get in between.
  for (const step of tables.flatMap(({ name }) => [`vacuum ${name}`, `analyze ${name}`])) {
    await db.execute(sql.raw(step));
  }
  await db.execute(sql`checkpoint`);
}
