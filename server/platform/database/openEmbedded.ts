import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite, types } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { drizzle } from 'drizzle-orm/pglite';
import { PLANNER_SETTINGS, type Database } from './Database';
import { takeLock } from './lockFile';
import { notify } from './sql';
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
  const release = takeLock(dataDir);
  try {
    const folder = embeddedFolder(dataDir);
    if (!existsSync(folder)) await create(folder);
    const files = new SyncedFS(folder);
    const client = await start(files);
    await client.exec(PLANNER_SETTINGS);
    const db = drizzle({ client, casing: 'snake_case' });
    return {
      db,
      files,
      label: `the embedded database in ${dataDir}`,
      isAway: () => false,
      withLock: inProcessLocks(),
      notify: (channel, payload) => notify(db, channel, payload),
      listen: (channel, listener) => listen(client, channel, listener),
      tidy: () => tidy(client),
      close: () => client.close().finally(release),
    };
  } catch (error) {
    release();
    throw error;
  }
}

function start(fs: SyncedFS): Promise<PGlite> {
  const durable = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  return PGlite.create({
    fs,
    extensions: { pg_trgm },
    startParams: [...durable, '-c', 'wal_sync_method=fsync'],
    parsers: { [types.INT8]: Number },
  });
}

/** Made aside and then renamed, so that a kill during the first start leaves no half database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await start(new SyncedFS(draft))).close();
  renameSync(draft, folder);
}

async function listen(
  client: PGlite,
  channel: string,
  listener: (payload: string) => void,
): Promise<() => void> {
  await client.exec(`listen "${channel}"`);
  return client.onNotification((heard, payload) => heard === channel && listener(payload));
}

/** PGlite has no background workers: without this, dead rows and the log grow without end. */
async function tidy(client: PGlite): Promise<void> {
  const { rows } = await client.query<{ name: string }>(
    `select oid::regclass::text as name from pg_class
     where relkind = 'r' and relnamespace = 'public'::regnamespace`,
  );
  // A table at a time, so that buyers' queries get in between.
  for (const { name } of rows) {
    await client.exec(`vacuum analyze ${name}`);
    await new Promise(setImmediate);
  }
  await client.exec('checkpoint');
}

/** The lock file keeps other processes out, so these locks need only order this one's work. */
function inProcessLocks(): Database['withLock'] {
  const queues = new Map<string, Promise<unknown>>();
  return async (name, work, options) => {
    const earlier = queues.get(name);
    if (earlier && options?.ifFree) return undefined;
    const result = (earlier ?? Promise.resolve()).then(work);
    const turn = result.catch(() => undefined);
    queues.set(name, turn);
    try {
      return await result;
    } finally {
      if (queues.get(name) === turn) queues.delete(name);
    }
  };
}
