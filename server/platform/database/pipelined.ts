import type pg from 'pg';

type Query = (config: pg.QueryConfig, values?: unknown[]) => Promise<pg.QueryResult>;

interface Waiting {
  config: pg.QueryConfig;
  values?: unknown[];
  resolve(result: pg.QueryResult): void;
  reject(error: unknown): void;
}

/** A slow statement delays no more than these, as the rest go to other connections. */
const MAX_IN_A_BATCH = 32;

/**
 * Sends the statements of one turn of the event loop in one write, on one of the pool's connections.
 * For a short read, waking the server costs more than the read. Each still succeeds or fails alone.
 */
export function pipelined(pool: pg.Pool): Query {
  const waiting: Waiting[] = [];
  function flush(): void {
    while (waiting.length > 0) {
      const batch = waiting.splice(0, MAX_IN_A_BATCH);
      send(pool, batch).catch((error: unknown) => batch.forEach(({ reject }) => reject(error)));
    }
  }
  return (config, values) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ config, values, resolve, reject }) === 1) setImmediate(flush);
    });
}

async function send(pool: pg.Pool, batch: readonly Waiting[]): Promise<void> {
  const client = await pool.connect();
  const { stream } = client.connection;
  let hasFailed = false;
  stream.cork();
  const replies = batch.map(({ config, values, resolve, reject }) =>
    client.query(config, values).then(resolve, (error: unknown) => {
      hasFailed = true;
      reject(error);
    }),
  );
  stream.uncork();
  await Promise.all(replies);
  // As the pool's own `query` does, since the failure may be the connection's.
  client.release(hasFailed);
}
