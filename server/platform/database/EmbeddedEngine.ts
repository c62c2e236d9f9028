import { setImmediate as yieldToEventLoop, setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { PGlite, types, type Results } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { PLANNER_SETTINGS } from './Database';
import { hasRoom } from './diskSpace';
import { StoppingPGlite } from './StoppingPGlite';
import { SyncedFS } from './SyncedFS';
import { EmbeddedStatements } from './EmbeddedStatements';
import { preparedNames } from './prepared';

const WATCH_PERIOD = 200;
const RESTART_DELAY = 2000;
const LONG_RESULT_ROWS = 5000;
/** About what a waiting upload needs to finish. */
const PAUSE_AFTER_LONG_RESULT = 250;
/** The rest wait aside, so that a search is never behind hundreds of orders. */
const TRANSACTIONS_IN_LINE = 4;
/** PostgreSQL's own. */
const DISK_FULL_CODE = '53100';

interface Subscription {
  channel: string;
  listener(payload: string): void;
}

export async function startPGlite(fs: SyncedFS): Promise<StoppingPGlite> {
  const durable = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  const client = new StoppingPGlite({
    fs,
    extensions: { pg_trgm },
    startParams: [...durable, '-c', 'wal_sync_method=fsync'],
    parsers: { [types.INT8]: Number },
  });
  await client.waitReady;
  return client;
}

/**
 * Keeps PGlite running on a folder. It refuses writes while the disk is nearly full, and after a
 * crash it starts again, which recovers every commit from the log.
 */
export class EmbeddedEngine {
  isFull = false;
  files!: SyncedFS;
  private client!: StoppingPGlite;
  private statements!: EmbeddedStatements;
  private isReadOnly = false;
  private readonly subscriptions = new Set<Subscription>();
  private readonly stop = new AbortController();
  private readonly oneAtATime = pLimit(1);
  private readonly fewTransactions = pLimit(TRANSACTIONS_IN_LINE);
  private watching?: Promise<void>;

  private constructor(private readonly folder: string) {}

  static async open(folder: string): Promise<EmbeddedEngine> {
    const engine = new EmbeddedEngine(folder);
    await engine.start();
    engine.watching = engine.watch().catch(() => undefined);
    return engine;
  }

  /** Reading a long result holds the thread, and so does its caller's work on it. Others go in between. */
  readonly query = async <Row>(...given: Parameters<PGlite['query']>): Promise<Results<Row>> => {
    const result = await this.inTurn((client) => this.queryOn(client)<Row>(...given));
    if (result.rows.length > LONG_RESULT_ROWS) await sleep(PAUSE_AFTER_LONG_RESULT);
    return result;
  };

  readonly transaction: PGlite['transaction'] = (work) =>
    this.fewTransactions(() =>
      this.inTurn((client) => client.transaction((tx) => work({ ...tx, query: this.queryOn(tx) }))),
    );

  async listen(channel: string, listener: Subscription['listener']): Promise<() => void> {
    const subscription = { channel, listener };
    this.subscriptions.add(subscription);
    await this.client.exec(`listen "${channel}"`);
    return () => void this.subscriptions.delete(subscription);
  }

  async close(): Promise<void> {
    this.stop.abort();
    await this.watching;
    if (!this.client.crash) await this.client.close();
  }

  /** PGlite answers without ever yielding, so a backlog would keep new calls from even being read. */
  private inTurn<Result>(work: (client: PGlite) => Promise<Result>): Promise<Result> {
    return this.oneAtATime(async () => {
      await yieldToEventLoop();
      return work(this.running());
    });
  }

  private queryOn(handle: Pick<PGlite, 'query'>): PGlite['query'] {
    return (text, values, options) => {
      const name = preparedNames.get(text);
      return name
        ? this.statements.run(name, text, values, options)
        : handle.query(text, values, options);
    };
  }

  /** An engine that a full disk has crashed waits for room, and must say that this is what it lacks. */
  private running(): StoppingPGlite {
    if (!this.client.crash || hasRoom(this.folder)) return this.client;
    throw Object.assign(new Error('The embedded database stopped, and its disk is full.'), {
      code: DISK_FULL_CODE,
    });
  }

  private async start(): Promise<void> {
    const files = new SyncedFS(this.folder);
    const client = await startPGlite(files);
    await client.exec(PLANNER_SETTINGS);
    for (const { channel } of this.subscriptions) await client.exec(`listen "${channel}"`);
    client.onNotification((channel, payload) => {
      for (const heard of this.subscriptions)
        if (heard.channel === channel) heard.listener(payload);
    });
    this.statements = new EmbeddedStatements(client);
    [this.client, this.files, this.isReadOnly] = [client, files, false];
  }

  private async watch(): Promise<void> {
    const pause = (delay: number): Promise<void> =>
      sleep(delay, undefined, { signal: this.stop.signal, ref: false });
    for (;;) {
      await pause(WATCH_PERIOD);
      // Calls meet the same failure, and log it.
      await this.followDisk().catch(() => pause(RESTART_DELAY));
    }
  }

  private async followDisk(): Promise<void> {
    const isFull = !hasRoom(this.folder);
    if (isFull) this.isFull = true;
    if (this.client.crash) {
      if (isFull) return;
      await this.start();
    }
    if (isFull !== this.isReadOnly) {
      await this.client.exec(`set default_transaction_read_only = ${isFull}`);
      this.isReadOnly = isFull;
      // The log may be what filled the disk, and a checkpoint lets go of its older files.
      if (isFull) await this.client.exec('checkpoint');
    }
    this.isFull = isFull;
  }
}
