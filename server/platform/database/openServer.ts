import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { SetupError } from '../SetupError';
import { PLANNER_SETTINGS, type Database, type Db } from './Database';
import { Listeners } from './Listeners';
import { notify } from './sql';
import { Watchdog } from './Watchdog';

pg.types.setTypeParser(pg.types.builtins.INT8, Number);

const POOL_SIZE = 10;
const CONNECT_TIMEOUT = 10_000;
/** In a rush a call waits its turn for a connection, but not for longer than a browser waits. */
const QUEUE_TIMEOUT = 45_000;

export async function openServer(url: string): Promise<Database> {
  const { host, pathname } = new URL(url);
  const label = `PostgreSQL at ${host}${pathname}`;
  const config: pg.ClientConfig = {
    connectionString: url,
    application_name: 'botica',
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
  };
  const pool = createPool(config, POOL_SIZE);
  // Locks hold a connection while their work uses others, so they must not compete for the pool.
  const lockPool = createPool(config, 2 * POOL_SIZE);
  const listeners = new Listeners(config);
  const watchdog = new Watchdog(config);
  async function close(): Promise<void> {
    await Promise.all([pool.end(), lockPool.end(), listeners.close(), watchdog.close()]);
  }
  await pool.query('select 1').catch(async ({ message, code }: NodeJS.ErrnoException) => {
    await close();
    throw new SetupError(`Cannot reach ${label}: ${message || code}.`);
  });
  const db = overPool(pool);
  return {
    db,
    label,
    isAway: () => watchdog.isAway,
    withLock: advisoryLocks(lockPool),
    notify: (channel, payload) => notify(db, channel, payload),
    listen: (channel, listener) => listeners.listen(channel, listener),
    tidy: () => Promise.resolve(),
    close,
  };
}

function createPool(config: pg.ClientConfig, max: number): pg.Pool {
  // The pool has one timeout for queueing and for connecting, so its clients get their own.
  class Client extends pg.Client {
    constructor() {
      super(config);
      // A lost connection fails the query that is using it; unheard, it would also end the process.
      this.on('error', () => undefined);
    }
  }
  const pool = new pg.Pool({
    Client,
    max,
    connectionTimeoutMillis: QUEUE_TIMEOUT,
    // An instance that is cut off in mid-order must not keep its products locked.
    onConnect: (client) =>
      client.query(`${PLANNER_SETTINGS}; set idle_in_transaction_session_timeout = '2min'`),
  });
  return pool.on('error', () => undefined);
}

/** Drizzle never gives a connection back if `begin` fails on it, so restarts would drain the pool. */
function overPool(pool: pg.Pool): Db {
  const handles = new WeakMap<pg.PoolClient, Db>();
  const db: Db = drizzle({ client: pool, casing: 'snake_case' });
  db.transaction = async (work, options) => {
    const client = await pool.connect();
    const handle = handles.get(client) ?? drizzle({ client, casing: 'snake_case' });
    handles.set(client, handle);
    return handle.transaction(work, options).finally(() => client.release());
  };
  return db;
}

function advisoryLocks(pool: pg.Pool): Database['withLock'] {
  return async (name, work, options) => {
    const client = await pool.connect();
    const action = options?.ifFree ? 'pg_try_advisory_lock' : 'pg_advisory_lock';
    try {
      const asking = `select ${action}(hashtextextended($1, 0)) as held`;
      const { rows } = await client.query<{ held: unknown }>(asking, [name]);
      return rows[0]?.held === false ? undefined : await work();
    } finally {
      await client.query('select pg_advisory_unlock_all()').then(
        () => client.release(),
        () => client.release(true),
      );
    }
  };
}
