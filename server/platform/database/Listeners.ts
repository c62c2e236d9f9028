import pg from 'pg';

const RECONNECT_DELAY = 1000;

interface Subscription {
  channel: string;
  listener(payload: string): void;
}

/** One PostgreSQL connection that hears every channel, and comes back by itself when it is lost. */
export class Listeners {
  private readonly subscriptions = new Set<Subscription>();
  private connection?: Promise<pg.Client | undefined>;
  private retry?: NodeJS.Timeout;
  private isClosed = false;

  constructor(private readonly config: pg.ClientConfig) {}

  async listen(channel: string, listener: Subscription['listener']): Promise<() => void> {
    const subscription = { channel, listener };
    this.subscriptions.add(subscription);
    const client = await (this.connection ??= this.connect());
    // If this fails the connection is gone, and the next one listens to every channel.
    await client?.query(`listen ${pg.escapeIdentifier(channel)}`).catch(() => undefined);
    return () => void this.subscriptions.delete(subscription);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.retry);
    await (await this.connection)?.end();
  }

  private async connect(): Promise<pg.Client | undefined> {
    const client = new pg.Client(this.config);
    client.on('error', () => this.reconnectSoon());
    client.on('notification', ({ channel, payload = '' }) => {
      for (const heard of this.subscriptions)
        if (heard.channel === channel) heard.listener(payload);
    });
    try {
      await client.connect();
      for (const { channel } of this.subscriptions) {
        await client.query(`listen ${pg.escapeIdentifier(channel)}`);
      }
      return client;
    } catch {
      this.reconnectSoon();
      return undefined;
    }
  }

  private reconnectSoon(): void {
    clearTimeout(this.retry);
    if (this.isClosed) return;
    this.retry = setTimeout(() => {
      void this.connection?.then((lost) => lost?.end());
      this.connection = this.connect();
    }, RECONNECT_DELAY);
  }
}
