import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completePriceHistory, HISTORY_BATCH } from '../../server/catalogue/import/owedHistory';
import { query } from '../../server/platform/database/sql';
import { importFile } from '../../src/core/contract/operator/imports';
import { getProductPrices, searchPriceChanges } from '../../src/core/contract/priceHistory';
import { searchProducts } from '../../src/core/contract/search';
import { openTestGateway } from '../support/gateway';

const DAY = 24 * 60 * 60_000;

const { db, gateway, operator, addPharmacy, signIn, advance } = await openTestGateway('empty');
const kunnr = await addPharmacy();

const load = (kind: string, rows: string[], options = {}) =>
  operator.call(importFile, { kind, ...options }, { file: `${rows.join('\n')}\n` });
const price = (code: string, pvp: number | string, date?: string) =>
  load('products', ['codigo;nombre;precio', `${code};${code};${pvp}`], { date });

/** A product's price, the day from which it holds, and its changes, as a buyer sees them. */
async function shown(searchText: string, buyer?: Awaited<ReturnType<typeof signIn>>) {
  buyer ??= await signIn(kunnr);
  const [product] = (await buyer.call(searchProducts, { searchText })).rowList;
  const { prices } = await buyer.call(getProductPrices, { idProduct: product!.id });
  const changes = prices.map(({ day, pvp, previousPvp }) => [day, previousPvp, pvp]);
  return { pvp: product!.pvp, since: product!.statusDate, changes };
}

/** Every table's rows by their place and the transaction that wrote them, so a rewrite shows. */
async function rowVersions() {
  const tables = await query<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = current_schema()`,
  );
  const versions: Record<string, unknown> = {};
  for (const { name } of tables) {
    // These note when an import ran.
    const version = ['settings', 'price_lists'].includes(name) ? sql`1` : sql`ctid, xmin::text`;
    versions[name] = await query(db, sql`select ${version} from ${sql.identifier(name)}`);
  }
  return versions;
}

const FILES = {
  products: [
    'codigo;nombre;ean;precio;stock;iva;frio',
    'U1;Igual;7795345009582;10,50;7;10,5;SI',
    'U2;Sin precio;;;;21;NO',
  ],
  stock: ['codigo;stock', 'U1;7'],
  offers: ['codigo;minimo;descuento;hasta', 'U1;5;6;31/12/2099', 'U1;10;10,5;31/12/2099'],
};

test('unchanged files add no row and rewrite none, on the same day or a later one', async () => {
  const loadAll = async () => {
    for (const [kind, rows] of Object.entries(FILES)) {
      expect(await load(kind, rows)).toMatchObject({ imported: rows.length - 1, rejected: [] });
    }
  };
  await loadAll();
  const before = await rowVersions();
  await loadAll();
  advance(3 * DAY);
  await loadAll();
  expect(await rowVersions()).toEqual(before);
});

test('a file with one change rewrites that product alone, and announces it', async () => {
  const list = (second: string) => ['codigo;nombre;precio;stock', 'V1;Quieto;5;3', second];
  await load('products', list('V2;Movido;5;0'));
  const versions = () => query(db, sql`select id, xmin::text from products order by id`);
  const before = await versions();
  await load('products', list('V2;Movido;6;4'));
  const after = await versions();
  expect(after.slice(0, -1)).toEqual(before.slice(0, -1));
  expect(
    await query(
      db,
      sql`select data from events where type = 'catalogue.changed' order by id desc limit 1`,
    ),
  ).toEqual([
    { data: { kind: 'products', changed: 1, repriced: 1, restocked: [after.at(-1)!.id] } },
  ]);
});

test('a list older than one that repeated the price goes only to the history', async () => {
  await price('repetido', 100, '2025-01-01');
  await price('repetido', 100, '2025-03-01');
  await price('repetido', 100, '2025-04-01');
  expect(await shown('repetido')).toMatchObject({ since: '2025-01-01' });
  const { warnings } = await price('repetido', 120, '2025-02-01');
  expect(warnings).toMatchObject([{ reason: expect.stringContaining('kept as history') }]);
  expect(await shown('repetido')).toEqual({
    pvp: 100,
    since: '2025-03-01',
    changes: [
      ['2025-01-01', null, 100],
      ['2025-02-01', 100, 120],
      ['2025-03-01', 120, 100],
    ],
  });
});

test("a later list of other products does not make a product's own list old", async () => {
  await price('propio', 100, '2025-01-01');
  await price('ajeno', 7, '2025-06-01');
  await price('propio', 120, '2025-02-01');
  expect(await shown('propio')).toMatchObject({ pvp: 120, since: '2025-02-01' });
});

test('lists in any order give the latest price, and the changes of the lists in order', async () => {
  const buyer = await signIn(kunnr);
  const list = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom(0, 10, 10, 20, 30));
  let count = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(list, { minLength: 2, maxLength: 7, size: 'max' }), async (given) => {
      // A day's price may be corrected, but not to or from none: that leaves no mark in the history.
      const lists = given.filter(
        ([month, pvp]) => !pvp === !given.find(([other]) => other === month)![1],
      );
      const code = `azar${1000 + ++count}`;
      for (const [month, pvp] of lists) await price(code, pvp, `2025-0${month}-01`);
      const inOrder = [...new Map(lists)].sort(([one], [other]) => one - other);
      const changes = inOrder
        .filter(([, pvp]) => pvp > 0)
        .map(([month, pvp], index, all) => [`2025-0${month}-01`, all[index - 1]?.[1] ?? null, pvp])
        .filter(([, previous, pvp]) => previous !== pvp);
      expect(await shown(code, buyer)).toMatchObject({ pvp: inOrder.at(-1)![1], changes });
    }),
    { numRuns: process.env.TEST_FULL ? 400 : 20 },
  );
});

test('a product priced while the clock ran ahead takes the lists that follow', async () => {
  await price('reloj', 100, '2025-01-01');
  advance(400 * DAY);
  await price('reloj', 200);
  advance(-400 * DAY);
  expect(await price('reloj', 150, '2025-02-01')).toMatchObject({ warnings: [] });
  await price('reloj', 90, '2024-12-01');
  expect(await shown('reloj')).toEqual({
    pvp: 150,
    since: '2025-02-01',
    changes: [
      ['2024-12-01', null, 90],
      ['2025-01-01', 90, 100],
      ['2025-02-01', 100, 150],
    ],
  });
});

test("a long list's history is whole when its import ends, or soon after if that is cut short", async () => {
  const size = HISTORY_BATCH + 50;
  const list = (pvp: number, date: string) => {
    const rows = Array.from({ length: size }, (_, index) => `L${index};Largo;${pvp}`);
    return load('products', ['codigo;nombre;precio', ...rows], { date });
  };
  const buyer = await signIn(kunnr);
  const changes = async () =>
    (await buyer.call(searchPriceChanges, { descriptionSearch: 'largo' })).totalRows;
  await list(1, '2025-01-01');
  await list(2, '2025-02-01');
  expect(await changes()).toBe(2 * size);

  await db.execute(sql`alter table price_history add constraint cut check (pvp <> 300) not valid`);
  expect(await list(3, '2025-03-01')).toMatchObject({ imported: size });
  expect(await changes()).toBe(2 * size);
  await db.execute(sql`alter table price_history drop constraint cut`);
  await completePriceHistory.run(gateway);
  expect(await changes()).toBe(3 * size);
});
