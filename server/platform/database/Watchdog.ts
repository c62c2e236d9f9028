import { setImmediate as afterPendingIo, setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const PERIOD = 500;
const PATIENCE = 4000;

/**
 * Asks a PostgreSQL server, twice a second, whether it is there. One that is frozen or cut off
 * refuses no connection, so without this every call would hang on it.
 */
export class Watchdog {
  isAway = false;
  private readonly pool: pg.Pool;
  private readonly stop = new AbortController();

  constructor(config: pg.ClientConfig) {
    this.pool = new pg.Pool({ ...config, max: 1, query_timeout: 4 * PATIENCE });
    this.pool.on('error', () => undefined);
    this.watch().catch(() => undefined);
  }

  close(): Promise<void> {
    this.stop.abort();
    return this.pool.end();
  }

  private async watch(): Promise<void> {
    for (;;) {
      await sleep(PERIOD, undefined, { signal: this.stop.signal });
      await this.ask();
    }
  }

  private async ask(): Promise<void> {
    let isAnswered = false;
    const alarm = setTimeout(async () => {
      // If this process was the one that stalled, the answer is already waiting to be read.
      await afterPendingIo();
      if (!isAnswered) this.isAway = true;
    }, PATIENCE);
    // An error is an answer too, and a quick one: calls will meet it by themselves.
    const timedOut = await this.pool.query('select 1').then(
      () => false,
      (error: Error) => /timeout/i.test(error.message),
    );
    isAnswered = true;
    clearTimeout(alarm);
    this.isAway = timedOut;
  }
}
