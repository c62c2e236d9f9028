import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { afterAll, describe, expect, test } from 'vitest';
import { startPostgres } from '../../scripts/postgres.js';
import { getCart } from '../../src/core/contract/cart';
import { expectBalancedBooks, keepOrdering, stockMarket } from '../support/market';
import { ServedGateway } from '../support/processes';
import { onPostgres, temporaryFolder } from '../support/templates';

/** A relay in front of the database that can go silent, as a cut cable does. */
async function relayTo(url: string) {
  const sockets = new Set<Socket>();
  let isCut = false;
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(
        from
          .on('data', (bytes) => to.write(bytes))
          .on('error', () => undefined)
          .on('close', () => to.destroy()),
      );
      if (isCut) from.pause();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: url.replace(/:\d+\//, `:${(server.address() as AddressInfo).port}/`),
    close: () => server.close(),
    cut(silent: boolean) {
      isCut = silent;
      for (const socket of sockets) socket[silent ? 'pause' : 'resume']();
    },
  };
}

describe.skipIf(!onPostgres)(
  'with a PostgreSQL server of its own',
  { timeout: 180_000 },
  async () => {
    if (!onPostgres) return test('needs the run on PostgreSQL');
    const postgres = await startPostgres();
    const relay = await relayTo(postgres.url);
    const gateway = new ServedGateway('empty', { RATE_LIMIT: '1000000' });
    gateway.database = {
      dataDir: temporaryFolder(),
      env: { DATABASE_URL: relay.url },
      remove: postgres.remove,
    };
    afterAll(() => gateway.remove().then(relay.close));
    const { products, kunnrs } = await stockMarket(gateway);
    await gateway.start();
    const buyers = await Promise.all(kunnrs.map((kunnr) => gateway.signIn(kunnr)));
    const away = { statusCode: 503, code: 'database_away' };
    const health = () =>
      fetch(`${gateway.address}/health`, { signal: AbortSignal.timeout(1000) }).then(
        (reply) => reply.status,
        () => 0,
      );

    test('calls get 503 while it is down, and no order is lost or doubled over three crashes', async () => {
      const ordering = keepOrdering(buyers, products);
      for (let crashes = 0; crashes < 3; crashes++) {
        await ordering.nextOrder();
        await postgres.crash();
        await expect(buyers[0]!.call(getCart)).rejects.toMatchObject(away);
        expect(await health()).toBe(503);
        await postgres.start();
      }
      await ordering.nextOrder();
      await expectBalancedBooks(gateway, await ordering.stop());
    });

    test('calls get 503 while it is silent, and recover unaided', async () => {
      relay.cut(true);
      await expect.poll(health, { timeout: 30_000 }).toBe(503);
      await expect(buyers[0]!.call(getCart)).rejects.toMatchObject(away);
      relay.cut(false);
      await expect.poll(health, { timeout: 30_000 }).toBe(200);
      expect((await buyers[0]!.call(getCart)).productList.totalRows).toBe(0);
    });
  },
);
