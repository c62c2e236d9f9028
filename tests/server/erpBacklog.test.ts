import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { changesAfter } from '../../server/erp/exportChanges';
import { ordersAfter } from '../../server/erp/exportOrders';
import { orders } from '../../server/orders/tables';
import { exportChanges, exportOrders } from '../../src/core/contract/operator/erp';
import { openTestGateway } from '../support/gateway';
import { rowsRead } from '../support/rowsRead';

const { db, operator, addPharmacy } = await openTestGateway('empty');
const kunnr = await addPharmacy();

const HISTORY = 3500;

const addOrders = (count: number) =>
  db.execute(sql`
    with placed as (insert into orders (kunnr, user_id, type_order, pick_up_in_store, created_at, total_products, total_units, total)
    select kunnr, id, 1, false, now(), 0, 0, 0 from users, generate_series(1, ${count}::int)
    where kunnr = ${kunnr} returning id)
    insert into order_revisions (order_id, revision, change, made_at, actor, total)
    select id, 1, 'placed', now(), '{"kind": "user", "name": "titular"}', 0 from placed order by id`);

async function readFrom(after: number) {
  const numbered: [number, number][] = [];
  for (let page = { cursor: after, hasMore: true }; page.hasMore;) {
    const next = await operator.call(exportOrders, { after: page.cursor, take: 500 });
    for (const order of next.orders) numbered.push([order.sequence, Number(order.orderNumber)]);
    page = next;
  }
  return numbered;
}

const inOrder = (first: number, length: number) =>
  Array.from({ length }, (_, index) => [first + index, 1_000_000 + first + index]);

await addOrders(HISTORY);
await db.execute(sql`analyze`);
const history = await readFrom(0);

test('a long history is exported whole, in order and without gaps', () => {
  expect(history).toEqual(inOrder(1, HISTORY));
});

test.each(['orders', 'exported_orders'])('a caught-up poll does not scan %s', async (table) => {
  expect(await rowsRead(db, table, (tx) => ordersAfter(tx, { after: HISTORY }))).toBeLessThan(5);
});

test('the export of changes numbers a long history, and a caught-up poll does not scan it', async () => {
  const last = await operator.call(exportChanges, { after: HISTORY - 1 });
  expect(last).toMatchObject({
    changes: [{ orderNumber: String(1_000_000 + HISTORY) }],
    hasMore: false,
  });
  await db.execute(sql`analyze`);
  const read = await rowsRead(db, 'order_revisions', (tx) => changesAfter(tx, { after: HISTORY }));
  expect(read).toBeLessThan(10);
});

test('orders that were exported before they had a mark keep their numbers', async () => {
  await db.update(orders).set({ isSequenced: false });
  await addOrders(2);
  expect(await readFrom(HISTORY - 1)).toEqual(inOrder(HISTORY, 3));
});
