import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../demo/data/random';
import { query } from '../../server/platform/database/sql';
import { setCartLine } from '../../src/core/contract/cart';
import { sendOrder } from '../../src/core/contract/orders';
import { searchProducts } from '../../src/core/contract/search';
import { expectBalancedBooks, keepOrdering, stockMarket, withDatabase } from '../support/market';
import { ServedGateway, spawnBotica } from '../support/processes';

const KILLS = process.env.TEST_FULL ? 20 : 3;

async function openMarket() {
  const gateway = await new ServedGateway('empty', { RATE_LIMIT: '1000000' }).prepare();
  onTestFinished(() => gateway.remove());
  const { products, kunnrs } = await stockMarket(gateway);
  await gateway.start();
  const buyers = await Promise.all(kunnrs.map((kunnr) => gateway.signIn(kunnr)));
  return { gateway, products, buyers };
}

test(
  `through ${KILLS} kills, every acknowledged order is there once and whole`,
  { timeout: 600_000 },
  async () => {
    const { gateway, products, buyers } = await openMarket();
    const random = seededRandom(9);
    const ordering = keepOrdering(buyers, products);
    for (let kills = 0; kills < KILLS; kills++) {
      await ordering.nextOrder();
      // So that the kills land at different points of an order.
      await sleep(random.between(0, 200));
      await gateway.kill('SIGKILL');
      await gateway.start();
    }
    const acknowledged = await ordering.stop();
    await gateway.kill('SIGKILL');
    expect(acknowledged.length).toBeGreaterThan(KILLS);
    await expectBalancedBooks(gateway, acknowledged);
  },
);

test('SIGTERM lets a call under way finish, and then exits cleanly', async () => {
  const {
    gateway,
    products,
    buyers: [buyer],
  } = await openMarket();
  await buyer!.call(setCartLine, { idProduct: products[0], quantity: 2 });
  const socket = connect(Number(new URL(gateway.address).port), '127.0.0.1');
  const headers = [
    `Authorization: Bearer ${buyer!.token}`,
    'Content-Type: application/json',
    'Content-Length: 2',
    'Expect: 100-continue',
  ];
  socket.write(
    `POST /${sendOrder.path} HTTP/1.1\r\nHost: gateway\r\n${headers.join('\r\n')}\r\n\r\n`,
  );
  await once(socket, 'data');
  const exited = gateway.kill('SIGTERM');
  const isServing = () =>
    fetch(`${gateway.address}/health`).then(
      (reply) => reply.ok,
      () => false,
    );
  await expect.poll(isServing, { timeout: 20_000 }).toBe(false);
  socket.write('{}');
  const reply = (await socket.toArray()).join('');
  expect(await exited).toBe(0);
  await expectBalancedBooks(gateway, [JSON.parse(reply.split('\r\n\r\n')[1]!)]);
});

test(
  'an import killed midway changes nothing, and the next one clears up after it',
  { timeout: 240_000 },
  async () => {
    const {
      gateway,
      buyers: [buyer],
    } = await openMarket();
    const { dataDir, env } = gateway.database;
    const file = join(dataDir, 'list.csv');
    const write = (count: number, price: number) => {
      const rows = Array.from({ length: count }, (_, index) => `${index};Lista ${index};${price}`);
      writeFileSync(file, ['codigo;nombre;precio', ...rows].join('\n'));
    };
    write(100, 10);
    await gateway.run('import', 'products', file);
    await gateway.kill();

    write(40_000, 20);
    const { child, output } = spawnBotica(['import', 'products', file, '--data', dataDir], env);
    await expect.poll(() => output.stderr, { timeout: 120_000 }).toMatch(/\d+ of 40000 rows/);
    child.kill('SIGKILL');
    await once(child, 'close');

    await gateway.start();
    const found = await buyer!.call(searchProducts, { searchText: 'lista', take: 2000 });
    expect(found.rowList.map((row) => row.pvp)).toEqual(Array(100).fill(10));
    write(101, 30);
    expect((await gateway.run('import', 'products', file, '--json')).json().imported).toBe(101);
    await gateway.kill();
    const stored = await withDatabase(gateway, (db) =>
      query(
        db,
        sql`select distinct pvp, count(*) from products where name like 'Lista%' group by 1`,
      ),
    );
    expect(stored).toEqual([{ pvp: 3000, count: 101 }]);
  },
);
