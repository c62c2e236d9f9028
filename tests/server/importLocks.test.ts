import { sql, type SQL } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { scheduledCutoff } from '../../server/deliveries/cutoff';
import { biller } from '../../server/invoices/biller';
import { query } from '../../server/platform/database/sql';
import { importLock } from '../../server/platform/imports/importLock';
import { MAX_WAITING_FILES } from '../../server/platform/imports/inImportQueue';
import { startJobs } from '../../server/platform/jobs';
import { defineSetting } from '../../server/platform/settings';
import { setCartLine } from '../../src/core/contract/cart';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { importFile } from '../../src/core/contract/operator/imports';
import { sendOrder } from '../../src/core/contract/orders';
import { openTestGateway } from '../support/gateway';
import { onPostgres } from '../support/templates';

const { db, gateway, operator, addBuyer, addProduct, stockOf } = await openTestGateway('empty');
const buyer = await addBuyer();
const idProduct = await addProduct();

const load = (kind: string, file: string, options = {}) =>
  operator.call(importFile, { kind, ...options }, { file: `${file}\n` });
const outcomeOf = (call: Promise<unknown>) => call.catch((error: unknown) => error);
const listAt = (price: number, size = 2000) =>
  ['codigo;nombre;precio']
    .concat(Array.from({ length: size }, (_, index) => `${index};Lista;${price}`))
    .join('\n');
const listedPrices = () =>
  query(db, sql`select pvp, count(*) from products where name = 'Lista' group by 1`);

async function placeDueOrder() {
  await buyer.call(setCartLine, { idProduct, quantity: 1 });
  await buyer.call(sendOrder);
  await db.execute(sql`update orders set cutoff_at = now() - interval '1 hour'`);
}

test('200 stock files behind an import wait or are refused, and the cut-off goes on', async () => {
  await placeDueOrder();
  const refusals: unknown[] = [];
  let files: Promise<unknown>[] = [];
  await gateway.database.withLock(importLock('products'), async () => {
    files = Array.from({ length: 200 }, () =>
      load('stock', `codigo;stock\n${idProduct};55`).catch((error) => void refusals.push(error)),
    );
    await expect.poll(() => refusals.length).toBe(200 - MAX_WAITING_FILES);
    await startJobs(gateway, [scheduledCutoff(biller)])();
    expect(await query(db, sql`select 1 from credit_holds`)).toEqual([]);
    expect(await load('holidays', 'fecha\n01/01/2030')).toMatchObject({ imported: 1 });
  });
  expect(refusals[0]).toMatchObject({ statusCode: 429, code: 'too_many_imports' });
  expect((await Promise.all(files)).filter(Boolean)).toHaveLength(MAX_WAITING_FILES);
  expect(await stockOf(idProduct)).toBe(55);
});

test('a dry run discards nothing that another import has staged', async () => {
  await db.execute(sql`insert into staged_products values (${idProduct}, '{"stock": 1}')`);
  await load('products', listAt(1, 3), { dryRun: true });
  expect(await query(db, sql`select 1 from staged_products`)).toHaveLength(1);
  expect(await listedPrices()).toEqual([]);
  await load('products', listAt(1, 3));
  expect(await stockOf(idProduct)).not.toBe(1);
});

describe.skipIf(!onPostgres)('on PostgreSQL, when a connection is ended', () => {
  const HERE = sql`(select oid from pg_database where datname = current_database())`;
  const LOCK_HOLDERS = sql`select pid from pg_locks
    where locktype = 'advisory' and granted and database = ${HERE}`;
  const BLOCKED = sql`select pid from pg_stat_activity
    where datid = ${HERE} and wait_event_type = 'Lock'`;
  const end = (pids: SQL) =>
    db.execute(sql`select pg_terminate_backend(pid, 5000) from (${pids}) as found`);
  const interrupted = { statusCode: 503, message: expect.stringContaining('Run it again') };

  /** Starts a call, holds it at an obstacle, and ends connections there. Gives the call's outcome. */
  async function interrupt(obstacle: SQL, call: () => Promise<unknown>, pids = LOCK_HOLDERS) {
    let outcome: Promise<unknown> | undefined;
    const holding = db.transaction(async (tx) => {
      await tx.execute(obstacle);
      outcome = outcomeOf(call());
      await expect.poll(() => query(db, BLOCKED)).toHaveLength(1);
      await end(pids);
      throw new Error('Undo the obstacle.');
    });
    await expect(holding).rejects.toThrow('Undo the obstacle.');
    return { outcome };
  }

  const MIDWAY = sql`select id from products where name = 'Lista' order by id offset 1250 limit 1`;

  test.each([
    ['staging', sql`insert into staged_products (product_id) ${MIDWAY}`],
    ['publishing', sql`select from products where id = (${MIDWAY}) for no key update`],
  ])('an import that loses its lock while %s says so, and changes nothing', async (_, obstacle) => {
    await load('products', listAt(10));
    const { outcome } = await interrupt(obstacle, () => load('products', listAt(20, 2500)));
    await load('products', listAt(30), { dryRun: true });
    expect(await outcome).toMatchObject(interrupted);
    expect(await load('stock', `codigo;stock\n${idProduct};9`)).toMatchObject({ imported: 1 });
    expect(await listedPrices()).toEqual([{ pvp: 1000, count: 2000 }]);
    await load('products', listAt(20));
    expect(await listedPrices()).toEqual([{ pvp: 2000, count: 2000 }]);
  });

  test.each([
    ['stock', 'products', `codigo;stock\n${idProduct};77`],
    ['offers', 'products', `codigo;descuento\n${idProduct};15`],
    ['holidays', 'holidays', 'fecha\n02/01/2030'],
    ['customers', 'pharmacies', 'cliente;nombre\n777;Nueva'],
    ['debts', 'ledger_entries', `cliente;saldo\n${buyer.kunnr};100`],
  ])('so does an import of %s', async (kind, table, file) => {
    const rows = () => query(db, sql`select * from ${sql.identifier(table)} order by 1`);
    const before = await rows();
    const obstacle = sql`lock table ${sql.identifier(table)} in share mode`;
    const { outcome } = await interrupt(obstacle, () => load(kind, file));
    expect(await outcome).toMatchObject(interrupted);
    expect(await rows()).toEqual(before);
  });

  test('a job that loses its lock writes no more', async () => {
    const written = defineSetting('test.written', 'nothing');
    const run = async ({ db: locked }: typeof gateway) => {
      await written.write(locked, 'before');
      await end(LOCK_HOLDERS);
      await written.write(locked, 'after');
    };
    await startJobs(gateway, [{ name: 'test', every: 60_000, run }])();
    expect(await written.read(db)).toBe('before');
  });

  test('a cut-off answers 503, and the next one closes its orders', async () => {
    await placeDueOrder();
    const obstacle = sql`select from pharmacies for update`;
    const { outcome } = await interrupt(obstacle, () => operator.call(runCutoff), BLOCKED);
    expect(await outcome).toMatchObject({ statusCode: 503, code: 'database_away' });
    expect(await operator.call(runCutoff)).toMatchObject({ orders: 1 });
  });
});
