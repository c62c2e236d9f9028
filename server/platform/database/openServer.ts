import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import pg from 'pg';
import { packagePath } from '../paths';
import { SetupError } from '../SetupError';
import type { Database } from './Database';
import { Listeners } from './Listeners';
import { notify } from './sql';

pg.types.setTypeParser(pg.types.builtins.INT8, Number);

export async function openServer(url: string): Promise<Database> {
  const { host, pathname } = new URL(url);
  const label = `PostgreSQL at ${host}${pathname}`;
  const pool = connect(url, 10);
  // Locks hold a connection while their work uses others, so they must not compete for the pool.
  const lockPool = connect(url, 20);
  const listeners = new Listeners({ connectionString: url, keepAlive: true });
  const close = async (): Promise<void> =>
    void (await Promise.all([pool.end(), lockPool.end(), listeners.close()]));
  await pool.query('select 1').catch(async (error: Error) => {
    await close();
    throw new SetupError(`Cannot reach ${label}: ${error.message}`);
  });
  const db = drizzle({ client: pool, casing: 'snake_case' });
  return {
    db,
    label,
    migrate: () => migrate(db, { migrationsFolder: packagePath('server/migrations') }),
    withLock: advisoryLocks(lockPool),
    notify: (channel, payload) => notify(db, channel, payload),
    listen: (channel, listener) => listeners.listen(channel, listener),
    tidy: () => Promise.resolve(),
    close,
  };
}

function connect(connectionString: string, max: number): pg.Pool {
  const pool = new pg.Pool({ connectionString, max, connectionTimeoutMillis: 30_000 });
  // A lost connection fails the query that is using it; unheard, it would also end the process.
  const ignore = (): void => undefined;
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

function advisoryLocks(pool: pg.Pool): Database['withLock'] {
  return async (name, work, options) => {
    const client = await pool.connect();
    const ask = (action: string): Promise<pg.QueryResult<{ held: unknown }>> =>
      client.query(`select ${action}(hashtextextended($1, 0)) as held`, [name]);
    try {
      const { rows } = await ask(options?.ifFree ? 'pg_try_advisory_lock' : 'pg_advisory_lock');
      return rows[0]?.held === false ? undefined : await work();
    } finally {
      await client.query('select pg_advisory_unlock_all()').then(
        () => client.release(),
        () => client.release(true),
      );
    }
  };
}
