import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { SetupError } from '../SetupError';
import { advisoryLocks } from './advisoryLocks';
import { PLANNER_SETTINGS, type Database, type Db } from './Database';
import { findSearchPath } from './findSearchPath';
import { Listeners } from './Listeners';
import { queueLocks } from './queueLocks';
import { explainConnectFailure, toConnectionString } from './serverAddress';
import { notify } from './sql';
import { Watchdog } from './Watchdog';
import { WriteProbe } from './WriteProbe';
import { isDiskFull } from './isOutage';

pg.types.setTypeParser(pg.types.builtins.INT8, Number);

export const POOL_SIZE = 10;
const CONNECT_TIMEOUT = 10_000;
const KEEP_ALIVE_DELAY = 10_000;
/** In a rush a call waits its turn for a connection, but not for longer than a browser waits. */
const QUEUE_TIMEOUT = 45_000;

/** An instance that is cut off must not keep an order's products, or a named lock, to itself. */
const SESSION_LIMITS = `set idle_in_transaction_session_timeout = '2min';
  set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10; set tcp_keepalives_count = 3`;

interface PoolSetup {
  config: pg.ClientConfig;
  searchPath: string;
  onServerError(error: unknown): void;
}

export async function openServer(url: string): Promise<Database> {
  const { host, pathname } = new URL(url);
  const label = `PostgreSQL at ${host}${pathname}`;
  const config: pg.ClientConfig = {
    connectionString: toConnectionString(url),
    application_name: 'botica',
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_DELAY,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
  };
  const searchPath = await findSearchPath(config).catch((error: NodeJS.ErrnoException) => {
    if (isDiskFull(error)) throw error;
    throw new SetupError(`Cannot reach ${label}: ${explainConnectFailure(error)}.`);
  });
  const writes = new WriteProbe((statement) => pool.query(statement));
  const setup: PoolSetup = { config, searchPath, onServerError: (error) => writes.hear(error) };
  const pool = createPool(setup, POOL_SIZE);
  // Transactions wait for each other's rows, and must not hold the connections that a search needs.
  const transactionPool = createPool(setup, POOL_SIZE);
  // A lock keeps its connection for as long as its work takes, so it must not compete with calls.
  const lockPool = createPool(setup, 2 * POOL_SIZE);
  const listeners = new Listeners(config);
  const watchdog = new Watchdog(config);
  async function close(): Promise<void> {
    writes.close();
    await Promise.all([
      ...[pool, transactionPool, lockPool].map((own) => own.end()),
      listeners.close(),
      watchdog.close(),
    ]);
  }
  const db = overPools(pool, transactionPool);
  return {
    db,
    label,
    isAway: () => watchdog.isAway,
    isFull: () => writes.isFull,
    withLock: queueLocks(advisoryLocks(lockPool)),
    notify: (channel, payload) => notify(db, channel, payload),
    listen: (channel, listener) => listeners.listen(channel, listener),
    tidy: () => Promise.resolve(),
    close,
  };
}

function createPool({ config, searchPath, onServerError }: PoolSetup, max: number): pg.Pool {
  // The pool has one timeout for queueing and for connecting, so its clients get their own.
  class Client extends pg.Client {
    constructor() {
      super({ ...config, pipeline: true });
      // A lost connection fails the query that is using it; unheard, it would also end the process.
      this.on('error', () => undefined);
      this.connection.on('errorMessage', onServerError);
    }
  }
  const pool = new pg.Pool({
    Client,
    max,
    connectionTimeoutMillis: QUEUE_TIMEOUT,
    onConnect: (client) =>
      client.query(`${PLANNER_SETTINGS}; ${SESSION_LIMITS}; set search_path = ${searchPath}`),
  });
  return pool.on('error', () => undefined);
}

/** Drizzle never gives a connection back if `begin` fails on it, so restarts would drain the pool. */
function overPools(pool: pg.Pool, transactionPool: pg.Pool): Db {
  const handles = new WeakMap<pg.PoolClient, Db>();
  const db: Db = drizzle({ client: pool, casing: 'snake_case' });
  db.transaction = async (work, options) => {
    const client = await transactionPool.connect();
    const handle = handles.get(client) ?? sendingTogether(client);
    handles.set(client, handle);
    return handle.transaction(work, options).finally(() => client.release());
  };
  return db;
}

/** Statements that are started together leave in one write, and so wake the server once. */
function sendingTogether(client: pg.PoolClient): Db {
  const { stream } = client.connection;
  const query = (config: pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> => {
    stream.cork();
    process.nextTick(() => stream.uncork());
    return client.query(config, values);
  };
  return drizzle({ client: { query } as pg.PoolClient, casing: 'snake_case' });
}
