import { createReadStream, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { sql } from 'drizzle-orm';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../server/platform/backup/restoreBackup';
import { writeBackup } from '../../server/platform/backup/writeBackup';
import { readConfig } from '../../server/platform/config';
import { knownMigrations } from '../../server/platform/database/migrations';
import { openEngine } from '../../server/platform/database/openDatabase';
import { query } from '../../server/platform/database/sql';
import { setCartLine } from '../../src/core/contract/cart';
import { sendOrder } from '../../src/core/contract/orders';
import { expectBalancedBooks, keepOrdering, stockMarket, withDatabase } from '../support/market';
import { botica, ServedGateway } from '../support/processes';
import { rowsOfBackup } from '../support/rowsOfBackup';
import { blankDatabase, temporaryFolder } from '../support/templates';

const folder = temporaryFolder();
const file = join(folder, 'live.backup');

const gateway = await new ServedGateway('empty', { RATE_LIMIT: '1000000' }).prepare();
afterAll(() => gateway.remove());
const { products, kunnrs } = await stockMarket(gateway);
await gateway.start();

async function blankGateway() {
  const target = new ServedGateway('empty');
  target.database = await blankDatabase();
  onTestFinished(() => target.remove());
  return target;
}

test(
  'a backup taken under ordering is one moment, and a gateway goes on from it',
  { timeout: 180_000 },
  async () => {
    const ordering = keepOrdering(
      await Promise.all(kunnrs.map((kunnr) => gateway.signIn(kunnr))),
      products,
    );
    await ordering.nextOrder();
    expect((await gateway.run('backup', file)).exitCode).toBe(0);
    const acknowledged = await ordering.stop();
    expect(statSync(file).mode & 0o777).toBe(0o600);

    const target = await blankGateway();
    expect((await target.run('restore', file)).exitCode).toBe(0);
    const numbers = (await rowsOfBackup(createReadStream(file))).orders!.map(
      (row) => /\d+/.exec(row)![0],
    );
    await expectBalancedBooks(
      target,
      acknowledged.filter((order) => numbers.includes(order.orderNumber)),
    );

    await target.start();
    const buyer = await target.signIn(kunnrs[0]!);
    await buyer.call(setCartLine, { idProduct: products[0], quantity: 1 });
    expect(Number((await buyer.call(sendOrder)).orderNumber)).toBeGreaterThan(
      Math.max(...numbers.map(Number)),
    );
  },
);

test('a restore never writes over data', async () => {
  await gateway.kill();
  expect(await gateway.run('restore', file)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('already data'),
  });
});

test('a backup that is cut short or altered is refused, and makes no database', async () => {
  const bytes = readFileSync(file);
  const lastPart = bytes.lastIndexOf(Buffer.from('1f8b0800', 'hex'));
  const altered = Buffer.from(bytes).fill(7, bytes.length >> 1, (bytes.length >> 1) + 40);
  for (const damaged of [bytes.subarray(0, -9), bytes.subarray(0, lastPart), altered]) {
    writeFileSync(join(folder, 'bad'), damaged);
    const outcome = await botica(['restore', join(folder, 'bad'), '--data', join(folder, 'new')]);
    expect(outcome).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('damaged or cut short'),
    });
    expect(existsSync(join(folder, 'new'))).toBe(false);
  }
});

test("an older release's backup goes through the later migrations, and a newer one's is refused", async () => {
  const { dataDir, env } = (await blankGateway()).database;
  const database = await openEngine(readConfig({ data: dataDir }, env), true);
  try {
    const earlier = knownMigrations().slice(0, -1);
    await expect(restoreBackup(database, createReadStream(file), earlier)).rejects.toThrow(
      /newer Botica/,
    );
    const next = { stamp: 9e12, statements: ['alter table pharmacies rename name to title'] };
    await restoreBackup(database, createReadStream(file), [...knownMigrations(), next]);
    expect(await query(database.db, sql`select distinct title from pharmacies`)).toEqual([
      { title: 'Farmacia de Prueba' },
    ]);
    const again = await rowsOfBackup(Readable.from([await writeBackup(database.db, new Date())]));
    expect(again).toEqual(await rowsOfBackup(createReadStream(file)));
  } finally {
    await database.close();
  }
});

test('a database newer than the program is refused', async () => {
  await withDatabase(gateway, (db) =>
    db.execute(sql`insert into botica_migrations values (9000000000000)`),
  );
  const outcome = await gateway.run('serve', '--port', '0');
  expect(outcome).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/newer Botica.*nothing was changed/),
  });
});
