import { setTimeout as sleep } from 'node:timers/promises';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { lockPharmacy } from '../../server/accounts/pharmacies';
import { cartLines } from '../../server/cart/tables';
import { productCodes, products } from '../../server/catalogue/tables';
import { preparedQuery } from '../../server/platform/database/prepared';
import { only, query } from '../../server/platform/database/sql';
import { together } from '../../server/platform/database/together';
import { addCartLines } from '../../src/core/contract/addMany';
import { getCart, setCartLine } from '../../src/core/contract/cart';
import { sendOrder } from '../../src/core/contract/orders';
import { searchProducts } from '../../src/core/contract/search';
import { openTestGateway } from '../support/gateway';
import { onPostgres } from '../support/templates';

const { db, gateway, addBuyer, addProduct, changeProduct, stockOf } =
  await openTestGateway('empty');

const WAITING = sql`select from pg_stat_activity
  where datname = current_database() and wait_event_type = 'Lock'`;

const waiting = async () => (await query(db, WAITING)).length;
const longList = (code: string) => Array.from({ length: 20 }, () => ({ code, quantity: 1 }));

test('prepared reads that travel together succeed or fail alone', async () => {
  const divide = preparedQuery(
    'divide',
    { by: 'int' },
    ({ by }) => sql`select 12 / ${by} as share`,
  );
  const shares = (divisors: unknown[]) =>
    Promise.all(divisors.map((by) => divide(db, { by }).then(only, () => 'failed')));
  const expected = [{ share: 6 }, 'failed', { share: 4 }, 'failed', { share: null }];
  for (let round = 0; round < 2; round++)
    expect(await shares([2, 0, 3, 'x', null])).toEqual(expected);
  await expect(db.transaction((tx) => divide(tx, { by: 0 }))).rejects.toThrow();
  expect(await db.transaction((tx) => divide(tx, { by: 1 }))).toEqual([{ share: 12 }]);
});

test('a prepared read gives each caller its own text back', async () => {
  const echo = preparedQuery('echo', { text: 'text' }, ({ text }) => sql`select ${text} as text`);
  const texts = Array.from({ length: 70 }, (_, at) => `${at} "\\ud83d" \\\\ 💊`);
  const answers = await Promise.all([...texts, '\\\ud83d'].map((text) => echo(db, { text })));
  expect(answers.map((rows) => only(rows).text)).toEqual([...texts, '\\\uFFFD']);
});

test('a read that is asked for after a write sees it, though an earlier one is under way', async () => {
  let [stored, sent] = ['old', 0];
  const read = together(async (_, questions) => {
    const seen = stored;
    sent++;
    await sleep(10);
    return questions.map(() => seen);
  });
  const early = [read(db, 'same'), read(db, 'same')];
  await expect.poll(() => sent, { interval: 1 }).toBe(1);
  stored = 'new';
  const late = [read(db, 'same'), read(db, 'same')];
  expect(await Promise.all([...early, ...late])).toEqual(['old', 'old', 'new', 'new']);
  expect(sent).toBe(2);
});

test('pharmacies that search at once get what each gets alone', async () => {
  const ids = [await addProduct({ name: 'ZOLPRAN' }), await addProduct({ name: 'ZOLPRAX' })];
  const searches = [];
  for (const [at, searchText] of [
    'zolp',
    'zolprax',
    'zlopran',
    ids[0],
    'zolp',
    'a𠀀𠀀𠀀',
  ].entries()) {
    const buyer = await addBuyer({ discountPercentage: at });
    await buyer.call(setCartLine, { idProduct: ids[at % 2], quantity: 1 + at });
    if (at >= 3) await buyer.call(sendOrder);
    searches.push(async () => ({
      ...(await buyer.call(searchProducts, { searchText })),
      rankedAt: 0,
    }));
  }
  const alone = [];
  for (const search of searches) alone.push(await search());
  expect(alone.map(({ rowList }) => rowList[0]?.discountPercentage)).toEqual([
    0,
    1,
    2,
    3,
    4,
    undefined,
  ]);
  expect(await Promise.all(searches.map((search) => search()))).toEqual(alone);
});

test('searches past those that go on at once get their turn, and so does an add behind them', async () => {
  const [buyer, code] = [await addBuyer(), await addProduct({ name: 'TURNOL' })];
  const texts = Array.from({ length: 200 }, (_, at) => (at % 2 ? 'turnol' : 't'));
  const searches = texts.map((searchText) =>
    buyer.call(searchProducts, { searchText }).then(
      (found) => found.totalRows,
      (refusal) => refusal.statusCode,
    ),
  );
  const cart = await buyer.call(addCartLines, { items: longList(code) });
  expect(cart.shoppingCartSummary.totalUnits).toBe(20);
  expect(await Promise.all(searches)).toEqual(texts.map((text) => (text === 't' ? 400 : 1)));
});

test('the cart that adding lines answers with is the one that is then read', async () => {
  const buyer = await addBuyer();
  const [kept, soldOut] = [await addProduct(), await addProduct()];
  const added = [
    await addProduct({ stock: 2 }),
    await addProduct({ stock: 0 }),
    await addProduct({ minOrder: 9 }),
  ];
  await buyer.call(setCartLine, { idProduct: kept, quantity: 1 });
  await buyer.call(sendOrder);
  for (const idProduct of [kept, soldOut])
    await buyer.call(setCartLine, { idProduct, quantity: 1 });
  await changeProduct(soldOut, { stock: 0 });
  const items = [added[0], kept, added[1], added[2]].map((code) => ({ code, quantity: 3 }));
  const { lines, ...cart } = await buyer.call(addCartLines, { items });
  expect(lines.map((line) => line.cartUnits)).toEqual([3, 4, 3, 9]);
  expect(cart).toEqual(await buyer.call(getCart));
});

test("a code with a list's punctuation stays one code", async () => {
  const buyer = await addBuyer();
  const codes = ['A1,B2', '{C3}', 'D"4', 'E5\\', 'NULL'];
  const ids = [];
  for (const code of codes) {
    ids.push(await addProduct());
    await db.insert(productCodes).values({ code, scheme: 'own', productId: Number(ids.at(-1)) });
  }
  const items = [...codes, 'A1'].map((code) => ({ code, quantity: 1 }));
  const { lines } = await buyer.call(addCartLines, { items });
  expect(lines.map((line) => line.idProduct)).toEqual([...ids, null]);
});

describe.runIf(onPostgres)('while a pharmacy is locked', () => {
  const whileLocked = (kunnr: string, work) =>
    gateway.database.withLock('test', (own) =>
      own.transaction(async (tx) => {
        await lockPharmacy(tx, kunnr);
        await work(tx);
      }),
    );

  test('another types, adds a short list and confirms, though more long lists wait than a pool holds', async () => {
    const [locked, other, code] = [await addBuyer(), await addBuyer(), await addProduct()];
    let adds;
    await whileLocked(locked.kunnr, async () => {
      const items = longList(code);
      adds = Promise.all(Array.from({ length: 12 }, () => locked.call(addCartLines, { items })));
      await expect.poll(waiting).toBeGreaterThanOrEqual(5);
      await other.call(setCartLine, { idProduct: code, quantity: 1 });
      await other.call(addCartLines, { items: [{ code, quantity: 2 }] });
      expect((await other.call(sendOrder)).lines).toMatchObject([{ confirmed: 3 }]);
    });
    await adds;
    expect((await locked.call(getCart)).shoppingCartSummary.totalUnits).toBe(12 * 20);
  });

  test('an add reads the cart and the codes as they are once it has the lock', async () => {
    const [{ kunnr, call }, id] = [await addBuyer(), await addProduct()];
    const productId = Number(id);
    let add;
    await whileLocked(kunnr, async (tx) => {
      add = call(addCartLines, { items: [{ code: 'LATE1', quantity: 2 }] });
      await expect.poll(waiting).toBe(1);
      const typed = [productId, Number(await addProduct())];
      await tx
        .insert(cartLines)
        .values(typed.map((productId) => ({ kunnr, productId, quantity: 5, isReminder: false })));
      await tx.insert(productCodes).values({ code: 'LATE1', scheme: 'own', productId });
    });
    expect((await add).shoppingCartSummary).toMatchObject({ totalProducts: 2, totalUnits: 12 });
  });
});

describe.runIf(onPostgres)('while orders wait for a product', () => {
  /** Has each buyer confirm 4 units, and sets the product's stock once they are waiting for it. */
  async function confirmBehindLock(
    count: number,
    stock: number,
    { before = 100, meanwhile }: { before?: number | null; meanwhile?(): Promise<unknown> } = {},
  ) {
    const idProduct = await addProduct({ stock: before });
    const buyers = await Promise.all(Array.from({ length: count }, () => addBuyer()));
    for (const buyer of buyers) await buyer.call(setCartLine, { idProduct, quantity: 4 });
    let orders;
    await gateway.database.withLock('test', (own) =>
      own.transaction(async (tx) => {
        await tx
          .update(products)
          .set({ stock })
          .where(eq(products.id, Number(idProduct)));
        orders = Promise.all(buyers.map((buyer) => buyer.call(sendOrder)));
        await expect.poll(waiting).toBe(Math.min(count, 10));
        await meanwhile?.();
      }),
    );
    const lines = (await orders).flatMap((order) => order.lines);
    return { lines, left: await stockOf(idProduct), buyers };
  }

  test('a search is answered, though they are more than a pool holds', async () => {
    const searcher = await addBuyer();
    const { left } = await confirmBehindLock(12, 100, {
      async meanwhile() {
        const found = await searcher.call(searchProducts, { searchText: 'prueba' });
        expect(found.totalRows).toBeGreaterThan(0);
      },
    });
    expect(left).toBe(100 - 12 * 4);
  });

  test('a first stock figure that comes meanwhile is the one that they take from', async () => {
    const { lines, left } = await confirmBehindLock(2, 6, { before: null });
    expect(lines.map(({ confirmed }) => confirmed).sort()).toEqual([2, 4]);
    expect(left).toBe(0);
  });

  test('units that are gone by their turn become faltas, and each makes one order', async () => {
    const { lines, left, buyers } = await confirmBehindLock(2, 6);
    expect(lines.map(({ confirmed, reason }) => [confirmed, reason]).sort()).toEqual([
      [2, 'stock'],
      [4, null],
    ]);
    expect(left).toBe(0);
    const books = await query(
      db,
      sql`select total_units as units,
        (select sum(units) from purchases where kunnr = orders.kunnr) as bought,
        total = (select sum(amount) from credit_holds where kunnr = orders.kunnr) as held
      from orders where kunnr in ${buyers.map(({ kunnr }) => kunnr)} order by 1`,
    );
    expect(books).toEqual([
      { units: 2, bought: 2, held: true },
      { units: 4, bought: 4, held: true },
    ]);
  });
});
