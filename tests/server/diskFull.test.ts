import { chownSync, cpSync, mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { readConfig } from '../../server/platform/config';
import { isDiskFull, isOutage } from '../../server/platform/database/isOutage';
import { openDatabase } from '../../server/platform/database/openDatabase';
import { only, query } from '../../server/platform/database/sql';
import { defineSetting } from '../../server/platform/settings';
import { setCartLine } from '../../src/core/contract/cart';
import { searchProducts } from '../../src/core/contract/search';
import { expectBalancedBooks, keepOrdering, stockMarket, withDatabase } from '../support/market';
import { ServedGateway } from '../support/processes';
import { mountSmallDisk } from '../support/smallDisk';
import { copyDatabase, onPostgres, temporaryFolder } from '../support/templates';

const FULL = { statusCode: 503, code: 'disk_full' };

/** Puts the gateway's data folder, or every new table of its PostgreSQL database, in a folder. */
async function moveTo(gateway: ServedGateway, folder: string) {
  if (!onPostgres) {
    cpSync(gateway.database.dataDir, folder, { recursive: true });
    await gateway.database.remove();
    gateway.database = { dataDir: folder, env: {}, remove: async () => undefined };
    return;
  }
  const { env, dataDir, remove } = gateway.database;
  const name = new URL(env.DATABASE_URL!).pathname.slice(1);
  const other = new ServedGateway('empty');
  await other.prepare();
  const run = (statement: string) => withDatabase(other, (db) => query(db, sql.raw(statement)));
  const server = only(await run('show data_directory')) as { data_directory: string };
  const { uid, gid } = statSync(server.data_directory);
  mkdirSync(folder);
  chownSync(folder, uid, gid);
  await run(`create tablespace ${name} location '${folder}'`);
  await run(`alter database ${name} set tablespace ${name}`);
  const removeAll = () =>
    remove().then(() => run(`drop tablespace ${name}`).then(other.database.remove));
  gateway.database = { env, dataDir, remove: removeAll };
}

async function marketOnSmallDisk({ skip }: TestContext) {
  const disk = mountSmallDisk(200);
  if (!disk) return skip('Mounting a small file system needs root on Linux.');
  const gateway = await new ServedGateway('empty', { RATE_LIMIT: '1000000' }).prepare();
  onTestFinished(() => gateway.remove().finally(disk.remove));
  await moveTo(gateway, join(disk.folder, 'data'));
  const { products, kunnrs } = await stockMarket(gateway, 2);
  // Late in a log file, the upkeep that follows a start makes the next one: 16 MB that a test did not leave it.
  if (!onPostgres) await withDatabase(gateway, (db) => db.execute(sql`select pg_switch_wal()`));
  await gateway.start();
  const buyers = await Promise.all(kunnrs.map((kunnr) => gateway.signIn(kunnr)));
  const health = async () => (await fetch(`${gateway.address}/health`)).status;
  return { disk, gateway, products, buyers, health };
}

function longList() {
  const file = join(temporaryFolder(), 'list.csv');
  const rows = Array.from({ length: 1500 }, (_, index) => `${index};Lista ${index};5`);
  writeFileSync(file, ['codigo;nombre;precio', ...rows].join('\n'));
  return file;
}

test('a full disk gives 503 and a log line, loses no order, and is recovered from', async (context) => {
  const { disk, gateway, products, buyers, health } = await marketOnSmallDisk(context);
  const ordering = keepOrdering(buyers, products);
  await ordering.nextOrder();
  disk.leaveFree(0);
  await expect.poll(health).toBe(503);
  expect(await gateway.run('import', 'products', longList())).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('disk is full'),
  });
  expect(await health()).toBe(503);
  expect(gateway.output.stderr).toContain('disk is full');
  disk.free();
  await expect.poll(health).toBe(200);
  await ordering.nextOrder();
  const acknowledged = await ordering.stop();
  expect((await gateway.run('import', 'products', longList())).exitCode).toBe(0);
  expect(await gateway.kill('SIGTERM')).toBe(0);
  await expectBalancedBooks(gateway, acknowledged);
});

test.runIf(onPostgres)('a session that cannot start on a full disk gives 503', async (context) => {
  const { disk, gateway, products, buyers } = await marketOnSmallDisk(context);
  await withDatabase(gateway, async (db) => {
    // As autovacuum does, this has the next session write the server's cache file again.
    await db.execute(sql`vacuum full pg_index`);
    disk.leaveFree(0);
    await db.execute(sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and pid <> pg_backend_pid()`);
  });
  const order = () => buyers[0]!.call(setCartLine, { idProduct: products[0], quantity: 1 });
  for (let count = 0; count < 20; count++) {
    await expect(order()).rejects.toMatchObject({ statusCode: 503 });
  }
  expect(await gateway.run('import', 'products', longList())).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('disk is full'),
  });
  disk.free();
  await expect.poll(() => order().then(Boolean, () => false)).toBe(true);
});

test.skipIf(onPostgres)(
  'with 15 MB left the embedded engine only reads, and does not start',
  async (context) => {
    const { disk, gateway, products, buyers, health } = await marketOnSmallDisk(context);
    const order = () => buyers[0]!.call(setCartLine, { idProduct: products[0], quantity: 1 });
    disk.leaveFree(15);
    await expect.poll(health).toBe(503);
    await expect(order()).rejects.toMatchObject(FULL);
    expect((await buyers[0]!.call(searchProducts, { searchText: 'prueba' })).totalRows).toBe(3);
    expect((await gateway.run('backup', join(temporaryFolder(), 'copy'))).exitCode).toBe(0);
    await gateway.kill('SIGTERM');
    expect(await gateway.run('serve', '--port', '0')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/^botica: The disk of .* is full.*needs 32 MB\.\n$/),
    });
    disk.free();
    await gateway.start();
    expect((await order()).shoppingCartSummary.totalUnits).toBe(1);
  },
);

test.skipIf(onPostgres)(
  'the embedded engine fails as an outage when it cannot write its log, and starts again',
  async () => {
    const { dataDir, remove } = await copyDatabase('empty');
    const database = await openDatabase(readConfig({ data: dataDir }, {}), false);
    onTestFinished(() => database.close().then(remove));
    const { db } = database;
    const heard: string[] = [];
    await database.listen('test', (payload) => heard.push(payload));
    const setting = defineSetting('test', 'nothing');
    await setting.write(db, 'kept');
    await db.execute(sql`select pg_switch_wal()`);

    const log = join(dataDir, 'database', 'pg_wal');
    renameSync(log, `${log}.away`);
    await expect(db.transaction((tx) => setting.write(tx, 'lost'))).rejects.toSatisfy(isOutage);
    await expect(setting.read(db)).rejects.toSatisfy(isOutage);
    renameSync(`${log}.away`, log);

    await expect.poll(() => setting.read(db)).toBe('kept');
    await database.notify('test', 'again');
    await expect.poll(() => heard).toEqual(['again']);
  },
);

test.skipIf(onPostgres)(
  'an embedded engine that stopped on a full disk names the disk',
  async ({ skip }) => {
    const disk = mountSmallDisk(200);
    if (!disk) return skip('Mounting a small file system needs root on Linux.');
    const { dataDir, remove } = await copyDatabase('empty');
    const data = join(disk.folder, 'data');
    cpSync(dataDir, data, { recursive: true });
    const database = await openDatabase(readConfig({ data }, {}), false);
    onTestFinished(() => database.close().then(remove).finally(disk.remove));
    const setting = defineSetting('test', 'nothing');

    // Within a transaction the disk fills before the engine can turn to reading only.
    const crash = database.db.transaction(async (tx) => {
      await setting.write(tx, 'lost');
      disk.leaveFree(0);
      await tx.execute(sql`select pg_switch_wal()`);
      await setting.write(tx, 'lost too');
    });
    await expect(crash).rejects.toSatisfy(isOutage);
    await expect(setting.read(database.db)).rejects.toSatisfy(isDiskFull);
    disk.free();
    await expect.poll(() => setting.read(database.db)).toBe('nothing');
  },
);
