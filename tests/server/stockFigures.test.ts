import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { PassThrough } from 'node:stream';
import { describe, expect, test, vi } from 'vitest';
import { productImporter } from '../../server/catalogue/import/productImporter';
import { stockImporter } from '../../server/catalogue/stockFigures/stockImporter';
import { query } from '../../server/platform/database/sql';
import { importLock } from '../../server/platform/imports/importLock';
import { sumOf } from '../../server/platform/sums';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { showOrder } from '../../src/core/contract/operator/orders';
import { openWarehouses } from '../support/stock';
import { onPostgres } from '../support/templates';

const app = await openWarehouses();
const { db, gateway, operator, caba, ros, load, addListed, order, cancel, lower } = app;
const { unitsFor, inCentres, lastOrder, lastChange, stockOf } = app;

describe.each([stockImporter, productImporter])('an import of $kind', (importer) => {
  const { kind } = importer;
  const say = (code: string, units: number, options = {}) =>
    load(kind, ['codigo;stock', `${code};${units}`], options);

  /** Starts an import, and resolves once the gateway has noted its arrival. */
  async function start<Outcome>(call: () => Promise<Outcome>) {
    const marking = vi.spyOn(importer, 'markArrival');
    const outcome = call();
    await expect.poll(() => marking.mock.settledResults[0]?.type).toBe('fulfilled');
    marking.mockRestore();
    return { outcome };
  }

  test('does not sell again what a later order took, exported or not', async () => {
    const { id, code } = await addListed(10);
    const asOf = await lastOrder();
    await order(caba, id, 4);
    await lastOrder();
    await order(ros, id, 6);
    await say(code, 10, { asOf });
    await expect(order(caba, id, 10)).rejects.toMatchObject({ statusCode: 409 });
    await say(code, 12, { asOf });
    expect(await stockOf(id)).toBe(2);
  });

  test('with --as-of subtracts the present units of later orders, and adds nothing back', async () => {
    const { id, code } = await addListed(20);
    const earlier = await order(caba, id, 5);
    const asOf = await lastOrder();
    await lower(await order(caba, id, 6), id, 2);
    await cancel(await order(ros, id, 3));
    await cancel(earlier);
    await say(code, 15, { asOf });
    expect(await stockOf(id)).toBe(13);
    await say(code, 16, { asOf: earlier.orderNumber });
    expect(await stockOf(id)).toBe(14);
  });

  test('with --as-of-change applies every later placing, change and cancellation', async () => {
    const { id, code } = await addListed(30);
    const [lowered, cancelled] = [await order(caba, id, 8), await order(ros, id, 5)];
    await lower(lowered, id, 7);
    const asOfChange = await lastChange();
    await lower(lowered, id, 4);
    await lastChange();
    await lower(lowered, id, 3);
    await cancel(cancelled);
    await order(caba, id, 2);
    await say(code, 100, { asOfChange });
    expect(await stockOf(id)).toBe(100 + 4 + 5 - 2);
  });

  test('keeps a shortfall, so that a cancellation creates no units', async () => {
    const { id, code } = await addListed(10);
    const asOf = await lastOrder();
    const [first] = [await order(caba, id, 3), await order(ros, id, 6)];
    await say(code, 7, { asOf });
    expect(await inCentres(id)).toEqual([0, 0]);
    await cancel(first);
    expect(await inCentres(id)).toEqual([1, 1]);
  });

  test('does not bring back units that were confirmed and not sent', async () => {
    const { id, code } = await addListed(10);
    const moments = [{ asOf: await lastOrder() }, { asOfChange: await lastChange() }];
    const { orderNumber } = await order(caba, id, 5);
    await db.execute(
      sql`update orders set cutoff_at = now() - interval '1 hour' where id = ${orderNumber}`,
    );
    await operator.call(runCutoff);
    const { deliveryNumber } = await operator.call(showOrder, { orderNumber });
    const lines = [{ code: id, units: 2 }];
    await operator.call(moveDelivery, { deliveryNumber, status: 'dispatched', lines });
    for (const moment of moments) {
      await say(code, 10, moment);
      expect(await stockOf(id)).toBe(5);
    }
  });

  test('with no option takes the figure as it is, and rewrites nothing when repeated', async () => {
    const { id, code } = await addListed(10);
    const asOf = await lastOrder();
    await order(caba, id, 4);
    const written = () =>
      query(
        db,
        sql`select ctid::text, (select count(*) from events) from products where id = ${id}`,
      );
    const before = await written();
    await say(code, 10, { asOf });
    expect(await written()).toEqual(before);
    await say(code, 10);
    expect(await stockOf(id)).toBe(10);
  });

  test('counts what is ordered and cancelled while it waits for its turn', async () => {
    const products = [
      await addListed(10),
      await addListed(13),
      await addListed(''),
      await addListed(15),
    ];
    const earlier = await order(caba, products[3]!.id, 5);
    const rows = ['codigo;stock', ...products.map(({ code }) => `${code};10`)];
    const started = await gateway.database.withLock(importLock('products'), async () => {
      const waiting = await start(() => load(kind, rows));
      for (const { id } of products.slice(0, 3)) await order(ros, id, 3);
      await cancel(earlier);
      return waiting;
    });
    await started!.outcome;
    expect(await Promise.all(products.map(({ id }) => stockOf(id)))).toEqual([7, 7, 7, 15]);
  });

  test('counts what is ordered while its file is being uploaded', async () => {
    const { id, code } = await addListed(10);
    const payload = new PassThrough();
    const { outcome } = await start(async () =>
      app.http.inject({
        method: 'POST',
        url: `/operator/v1/imports/${kind}`,
        headers: { authorization: `Bearer ${gateway.localKey}`, 'content-type': 'text/csv' },
        payload,
      }),
    );
    await order(caba, id, 4);
    payload.end(`codigo;stock\n${code};10\n`);
    expect((await outcome).json()).toMatchObject({ imported: 1 });
    expect(await stockOf(id)).toBe(6);
  });

  test.skipIf(!onPostgres).each([
    ['before it took its stock', 'immediate'],
    ['about to commit', 'deferred'],
  ])('counts an order that was overtaken, and %s, when it began', async (_, timing) => {
    const [slow, quick] = [await addListed(10), await addListed(10)];
    const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await db.execute(
      sql.raw(`
      create or replace function stall() returns trigger language plpgsql
      as 'begin perform pg_advisory_xact_lock(7); return null; end';
      create constraint trigger stall after insert on order_revisions
      deferrable initially ${timing} for each row
      when (new.actor ->> 'name' = '${caba.username}') execute function stall()`),
    );
    const calls = await db.transaction(async (tx) => {
      await tx.execute(sql`select pg_advisory_xact_lock(7)`);
      const ordering = order(caba, slow.id, 4);
      await expect.poll(() => query(db, blocked)).toHaveLength(1);
      await order(ros, quick.id, 1);
      const importing = load(kind, ['codigo;stock', `${slow.code};20`, `${quick.code};20`]);
      if (timing === 'immediate') await importing;
      else await expect.poll(() => query(db, blocked)).toHaveLength(2);
      return [ordering, importing];
    });
    await Promise.all(calls);
    await db.execute(sql`drop trigger stall on order_revisions`);
    expect([await stockOf(slow.id), await stockOf(quick.id)]).toEqual([16, 20]);
  });

  test('loses no sale among orders that race it', async () => {
    const { id, code } = await addListed(500);
    const asOf = await lastOrder();
    const buy = async (buyer: typeof caba) => {
      for (let turn = 0; turn < 8; turn++) await order(buyer, id, 2);
    };
    const send = async () => {
      for (const units of [500, 400, 500, 300, 300]) await say(code, units, { asOf });
    };
    await Promise.all([buy(caba), buy(ros), send()]);
    expect(await stockOf(id)).toBe(300 - 32);
  });

  test('refuses a moment that it cannot place, even in a dry run', async () => {
    const { id, code } = await addListed(10);
    const [asOf, asOfChange] = [await lastOrder(), await lastChange()];
    const { orderNumber } = await order(caba, id, 1);
    for (const [options, cause] of [
      [{ asOf: asOf + 1 }, `past the last exported order's cursor, ${asOf}`],
      [{ asOf: orderNumber }, 'has not given yet'],
      [{ asOf: '2026-03-02', dryRun: true }, 'is not a cursor'],
      [{ asOfChange: asOfChange + 1 }, `past the last change's cursor, ${asOfChange}`],
      [{ asOf, asOfChange }, 'not both'],
    ] as const) {
      await expect(say(code, 50, options)).rejects.toThrow(cause);
    }
    expect(await stockOf(id)).toBe(9);
  });
});

test('an import with no stock figures refuses the options that are about them', async () => {
  await expect(load('products', ['codigo;precio', 'P1;5'], { full: true })).rejects.toThrow(
    'need a stock column',
  );
  await expect(load('offers', ['codigo;descuento', 'P1;5'], { asOfChange: 0 })).rejects.toThrow(
    'takes no --as-of-change',
  );
});

test('stale files, changes and cancellations never sell a unit twice', async () => {
  const step = fc.record({
    does: fc.constantFrom('order', 'order', 'lower', 'cancel', 'receive', 'write', 'send', 'send'),
    pick: fc.nat(20),
    units: fc.integer({ min: 1, max: 6 }),
  });
  const plan = fc.record({
    byCentre: fc.boolean(),
    byChange: fc.boolean(),
    steps: fc.array(step, { minLength: 12, maxLength: 20 }),
  });
  const property = fc.asyncProperty(plan, async ({ byCentre, byChange, steps }) => {
    const { id, code } = await addListed(0);
    const shelves = (byCentre ? ['CABA', 'ROS'] : ['']).map((centre) => ({ centre, received: 8 }));
    const placed: { orderNumber: string; confirmed: number; shelf: number }[] = [];
    const sold = (shelf: number) =>
      sumOf(placed, (one) => (one.shelf === shelf ? one.confirmed : 0));
    const write = async () => ({
      received: shelves.map(({ received }) => received),
      rows: shelves.map(({ centre, received }, at) => `${code};${centre};${received - sold(at)}`),
      moment: byChange ? { asOfChange: await lastChange() } : { asOf: await lastOrder() },
    });
    const files = [await write()];
    let known = shelves.map(() => 0);

    for (const { does, pick, units } of [{ does: 'send', pick: 0, units: 0 }, ...steps]) {
      const [buyer, shelf] = [[caba, ros][pick % 2]!, pick % shelves.length];
      const live = placed.filter(({ confirmed }) => confirmed > 0);
      const chosen = live[pick % live.length];
      if (does === 'order' && (await unitsFor(buyer, id)) > 0) {
        placed.push({ ...(await order(buyer, id, units)), shelf });
      } else if (does === 'lower' && chosen && units < chosen.confirmed) {
        await lower(chosen, id, (chosen.confirmed = units));
      } else if (does === 'cancel' && chosen) {
        await cancel(chosen);
        chosen.confirmed = 0;
      } else if (does === 'receive') {
        shelves[shelf]!.received += units;
        files.push(await write());
      } else if (does === 'write') {
        files.push(await write());
      } else if (does === 'send') {
        const { rows, moment, received } = files[pick % files.length]!;
        const kind = units % 2 ? 'stock' : 'products';
        expect((await load(kind, ['codigo;centro;stock', ...rows], moment)).rejected).toEqual([]);
        known = received;
      }
      const offered = await inCentres(id);
      for (const [at, { received }] of shelves.entries()) {
        expect(sold(at) + offered[at]!).toBeLessThanOrEqual(received);
        if (byChange) expect(offered[at]).toBe(Math.max(known[at]! - sold(at), 0));
      }
    }
  });
  await fc.assert(property, {
    seed: 2026,
    numRuns: process.env.TEST_FULL ? 150 : 12,
    endOnFailure: true,
  });
}, 300_000);
