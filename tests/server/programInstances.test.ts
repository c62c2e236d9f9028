import { sql } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import { query } from '../../server/platform/database/sql';
import { createProgramKey } from '../../src/core/contract/programKeys';
import { findOrderByReference, orderByReference } from '../../src/core/contract/programOrders';
import { clientOf, overHttp } from '../support/client';
import { expectBalancedBooks, stockMarket, withDatabase } from '../support/market';
import { ServedGateway } from '../support/processes';
import { onPostgres } from '../support/templates';

const one = new ServedGateway('empty');
let other: ServedGateway | undefined;
afterAll(() => Promise.resolve(other?.kill()).then(() => one.remove()));

test.skipIf(!onPostgres)(
  'twenty sends of one reference, across two instances and a kill, make one order',
  async () => {
    other = (await one.prepare()).twin();
    await Promise.all([one.start(), other.start()]);
    const { products, kunnrs } = await stockMarket(one, 1);
    const { key } = await (await one.signIn(kunnrs[0]!)).call(createProgramKey, { name: 'Caja' });
    const [doomed, survivor] = [one, other].map(({ address }) => clientOf(overHttp(address), key));
    const order = { reference: 'once', lines: products.map((code) => ({ code, quantity: 2 })) };
    let lost = 0;
    const send = (program) =>
      program.call(orderByReference, order).catch((error) => {
        if (error.statusCode) throw error;
        lost++;
        return survivor!.call(orderByReference, order);
      });

    const sends = [];
    await withDatabase(one, (db) =>
      db.transaction(async (tx) => {
        // The first order stops here, with its stock taken and nothing committed, until its instance dies.
        await tx.execute(sql`lock table program_orders`);
        const waiting = () =>
          query(
            db,
            sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
          );
        sends.push(send(doomed));
        await expect.poll(waiting).toHaveLength(1);
        while (sends.length < 20) sends.push(send(sends.length % 2 ? survivor : doomed));
        await expect.poll(async () => (await waiting()).length).toBeGreaterThan(10);
        await one.kill();
      }),
    );
    const answers = await Promise.all(sends);
    const found = await survivor!.call(findOrderByReference, { reference: 'once' });
    expect(lost).toBe(10);
    expect(answers).toEqual(Array(20).fill(found));
    await expectBalancedBooks(one, [found]);
  },
);
