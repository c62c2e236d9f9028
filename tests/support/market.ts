/** Buyers ordering without pause through whatever befalls the gateway, and the books afterwards. */
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { readConfig } from '../../server/platform/config';
import { openDatabase } from '../../server/platform/database/openDatabase';
import { query } from '../../server/platform/database/sql';
import { setCartLine } from '../../src/core/contract/cart';
import { sendOrder, type OrderResult } from '../../src/core/contract/orders';
import type { Client } from './client';
import { openFixtures } from './fixtures';
import type { ServedGateway } from './processes';

const STOCK = 1_000_000;

/** Opens the gateway's database directly, which on the embedded engine needs the gateway stopped. */
export async function withDatabase<Result>(gateway: ServedGateway, work: (db) => Promise<Result>) {
  const { dataDir, env } = gateway.database;
  const database = await openDatabase(readConfig({ data: dataDir }, env), true);
  return work(database.db).finally(() => database.close());
}

export function stockMarket(gateway: ServedGateway, pharmacies = 4) {
  return withDatabase(gateway, async (db) => {
    const { addProduct, addPharmacy } = openFixtures(db, null);
    const market = { products: [] as string[], kunnrs: [] as string[] };
    while (market.products.length < 3) market.products.push(await addProduct({ stock: STOCK }));
    while (market.kunnrs.length < pharmacies)
      market.kunnrs.push(await addPharmacy({ creditLimit: 1e14 }));
    return market;
  });
}

/** As a browser does: an outage is retried, a refusal is not. */
async function persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (error.statusCode && error.statusCode !== 503) throw error;
      await sleep(50);
    }
  }
}

export function keepOrdering(buyers: Client[], products: string[]) {
  const acknowledged: OrderResult[] = [];
  let isOpen = true;
  let failure: unknown;
  const loops = buyers.map(async (buyer) => {
    for (let round = 0; isOpen; round++) {
      for (const idProduct of products) {
        await persist(() => buyer.call(setCartLine, { idProduct, quantity: 1 + (round % 5) }));
      }
      const headers = { 'idempotency-key': `round-${round}` };
      acknowledged.push(await persist(() => buyer.call(sendOrder, {}, { headers })));
    }
  });
  const finished = Promise.all(loops).catch((error) => (failure = error));
  return {
    async nextOrder() {
      const count = acknowledged.length;
      while (acknowledged.length === count && !failure) await sleep(5);
      if (failure) throw failure;
    },
    async stop() {
      isOpen = false;
      await finished;
      if (failure) throw failure;
      return acknowledged;
    },
  };
}

/** Every acknowledged order is there once and whole, there is no other, and stock and credit agree. */
export function expectBalancedBooks(gateway: ServedGateway, acknowledged: OrderResult[]) {
  return withDatabase(gateway, async (db) => {
    const stored = await query(
      db,
      sql`select id::text as number, total, (select count(*) from order_lines where order_id = id) as lines
          from orders order by id`,
    );
    const told = acknowledged
      .map(({ orderNumber, total, lines }) => ({
        number: orderNumber,
        total: total * 100,
        lines: lines.length,
      }))
      .sort((one, other) => Number(one.number) - Number(other.number));
    expect(stored).toEqual(told);
    const [books] = await query(
      db,
      sql`select
        (select sum(${STOCK} - stock) from products)::bigint as taken,
        (select sum(confirmed) from order_lines)::bigint as sold,
        (coalesce((select sum(amount) from credit_holds), 0)
          + coalesce((select sum(amount) from ledger_entries), 0))::bigint as owed,
        (select count(*) from events where type = 'order.placed') as events`,
    );
    const lines = acknowledged.flatMap((order) => order.lines);
    const units = lines.reduce((sum, line) => sum + line.confirmed, 0);
    const owed = told.reduce((sum, order) => sum + order.total, 0);
    expect(books).toEqual({ taken: units, sold: units, owed, events: told.length });
  });
}
