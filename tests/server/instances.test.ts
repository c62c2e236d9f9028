import { sql } from 'drizzle-orm';
import { afterAll, describe, expect, test } from 'vitest';
import { knownMigrations } from '../../server/platform/database/migrations';
import { query } from '../../server/platform/database/sql';
import { getCart, setCartLine } from '../../src/core/contract/cart';
import { revokeToken } from '../../src/core/contract/identity';
import { getDraft } from '../../src/core/contract/orderFiles';
import { sendOrder } from '../../src/core/contract/orders';
import { clientOf, overHttp } from '../support/client';
import { connectToHub } from '../support/hubClient';
import { stockMarket, withDatabase } from '../support/market';
import { uploadThrough } from '../support/orderFiles';
import { ServedGateway } from '../support/processes';
import { blankDatabase, onPostgres } from '../support/templates';

describe.skipIf(!onPostgres)('two instances on one PostgreSQL database', async () => {
  if (!onPostgres) return test('needs the run on PostgreSQL');
  const one = new ServedGateway('empty');
  one.database = await blankDatabase();
  const other = one.twin();
  afterAll(() => other.kill().then(() => one.remove()));
  await Promise.all([one.start(), other.start()]);
  const { products, kunnrs } = await stockMarket(one);
  const ask = (statement) => withDatabase(one, (db) => query(db, statement));

  /** Signs in at one instance, and carries the token to both. */
  async function buyerAtBoth(kunnr: string) {
    const here = await one.signIn(kunnr);
    return { here, there: clientOf(overHttp(other.address), here.token) };
  }

  test('started together on an empty database, they migrate it once', async () => {
    expect(await ask(sql`select stamp from botica_migrations`)).toHaveLength(
      knownMigrations().length,
    );
  });

  test('share sign-ins, carts and files', async () => {
    const { here, there } = await buyerAtBoth(kunnrs[0]!);
    await here.call(setCartLine, { idProduct: products[0], quantity: 4 });
    expect((await there.call(getCart)).shoppingCartSummary.totalUnits).toBe(4);
    await uploadThrough(overHttp(one.address), here.token, `codigo;cantidad\n${products[1]};7\n`);
    expect(JSON.stringify(await there.call(getDraft))).toContain(products[1]);
    await there.call(revokeToken, { token: here.tokens.refresh_token });
    await expect(here.call(getCart)).rejects.toMatchObject({ statusCode: 401 });
  });

  test('share the count of wrong passwords', async () => {
    const fail = (gateway: ServedGateway) =>
      gateway.signIn(kunnrs[1]!, 'wrong').catch((error) => error.statusCode);
    await expect.poll(() => fail(one), { interval: 1, timeout: 30_000 }).toBe(429);
    expect(await fail(other)).toBe(429);
  });

  test('make one order of a confirmation sent to both, and push its one notification to each', async () => {
    const { here, there } = await buyerAtBoth(kunnrs[2]!);
    const hubs = await Promise.all(
      [one, other].map(({ address }) => connectToHub(address, here.token!)),
    );
    const heard = hubs.map((hub) => {
      const subjects: string[] = [];
      hub.on('newNotification', ({ subject }) => void subjects.push(subject));
      return subjects;
    });
    await here.call(setCartLine, { idProduct: products[0], quantity: 1 });
    const headers = { 'idempotency-key': 'both' };
    const [first, second] = await Promise.all(
      [here, there].map((buyer) => buyer.call(sendOrder, {}, { headers })),
    );
    expect(second).toEqual(first);
    await expect
      .poll(() => heard.map((subjects) => subjects.length), { timeout: 30_000 })
      .toEqual([1, 1]);
    expect(await ask(sql`select id from notifications`)).toHaveLength(1);
    await Promise.all(hubs.map((hub) => hub.stop()));
  });

  test('run an overdue cut-off once between them', async () => {
    await ask(sql`update orders set cutoff_at = now() - interval '1 hour'`);
    await Promise.all([one.kill(), other.kill()]);
    await Promise.all([one.start(), other.start()]);
    await expect.poll(() => ask(sql`select from credit_holds`), { timeout: 30_000 }).toEqual([]);
    expect(await ask(sql`select kind from ledger_entries`)).toEqual([{ kind: 'invoice' }]);
  });
});
