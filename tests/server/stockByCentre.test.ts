import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { notifyRestocked } from '../../server/notifications/restocked';
import { query } from '../../server/platform/database/sql';
import { emptyCart, getCart, setCartLine } from '../../src/core/contract/cart';
import { getAlternatives } from '../../src/core/contract/finding';
import { listOffers } from '../../src/core/contract/offers';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { getDraft } from '../../src/core/contract/orderFiles';
import { searchBackOrders } from '../../src/core/contract/orderHistory';
import { searchProducts } from '../../src/core/contract/search';
import { fileOrdering } from '../support/fileOrdering';
import { openWarehouses } from '../support/stock';

const app = await openWarehouses();
const { db, caba, ros, load, addListed, addProduct, order, cancel } = app;
const { unitsFor, inCentres, lastOrder } = app;
const centreless = await app.addBuyer();

const HEADER = 'Código;Centro;Stock';
const reasonsOf = (notes: { reason: string }[]) => notes.map(({ reason }) => reason);
const lastEvent = async () =>
  (
    await query<{ data: unknown }>(
      db,
      sql`select data from events where type = 'catalogue.changed' order by id desc limit 1`,
    )
  )[0]!.data;

describe.each(['stock', 'products'])('an import of %s', (kind) => {
  const say = (rows: string[], options = {}) => load(kind, [HEADER, ...rows], options);

  test('gives each centre its figure, and an order returns to where it came from', async () => {
    const { id, code } = await addListed();
    await say([`${code};CABA;5`, `${code};ros;3`]);
    const mover = await app.addBuyer({ centreId: 'ROS' });
    const placed = await order(mover, id, 4);
    expect(placed.confirmed).toBe(3);
    expect(await inCentres(id)).toEqual([5, 0]);
    expect(await unitsFor(centreless, id)).toBe(0);
    await db.execute(sql`update pharmacies set centre_id = 'CABA' where kunnr = ${mover.kunnr}`);
    await cancel(placed);
    expect(await inCentres(id)).toEqual([5, 3]);
  });

  test('leaves an unlisted centre its own figure, but not a share of a common one', async () => {
    const { id, code } = await addListed('');
    await say([`${code};CABA;5`]);
    expect(await inCentres(id)).toEqual([5, 0]);
    await say([`${code};ROS;2`]);
    expect(await inCentres(id)).toEqual([5, 2]);
    expect(await lastEvent()).toMatchObject({ changed: 1, restocked: [Number(id)] });
    const { warnings } = await load(kind, ['codigo;stock', `${code};9`]);
    expect(reasonsOf(warnings).join()).toContain('now all centres share one figure');
    await order(ros, id, 2);
    expect(await inCentres(id)).toEqual([7, 7]);
  });

  test('subtracts a later order from its own centre, and one with no centre from each', async () => {
    const { id, code } = await addListed(50);
    const asOf = await lastOrder();
    await order(caba, id, 4);
    const [unlisted, unplaced] = [await order(ros, id, 3), await order(centreless, id, 1)];
    await say([`${code};CABA;10`], { asOf });
    await cancel(unlisted);
    await cancel(unplaced);
    expect(await inCentres(id)).toEqual([5, 0]);
    expect(await unitsFor(centreless, id)).toBe(0);
  });

  test('rewrites nothing when its figures are the stored ones', async () => {
    const { code } = await addListed();
    const rows = [`${code};ROS;3`, `${code};CABA;5`];
    const versions = () => query(db, sql`select xmin::text, ctid::text from products order by id`);
    await say(rows, { full: true });
    const before = await versions();
    await say(rows.toReversed(), { full: true });
    expect(await versions()).toEqual(before);
  });

  test('rejects an unknown centre, a repeated one, an empty figure and a mix', async () => {
    const [one, other] = [await addListed(), await addListed()];
    const { rejected } = await say([
      ...['MZA;1', 'CABA;2', 'CABA;3', 'ROS;', ';4'].map((rest) => `${one.code};${rest}`),
      ...[';6', 'ROS;7'].map((rest) => `${other.code};${rest}`),
    ]);
    expect(rejected.map(({ row }) => row)).toEqual([2, 4, 5, 6, 8]);
    expect(rejected[0]!.reason).toBe('There is no centre MZA. The centres are: CABA, ROS.');
    expect([await inCentres(one.id), await inCentres(other.id)]).toEqual([
      [2, 0],
      [6, 6],
    ]);
  });

  test('empties absent products only with --full, and never those of rejected rows', async () => {
    const products = [await addListed(), await addListed(), await addListed(''), await addListed()];
    const [listed, absent, , misread] = products;
    const units = () => Promise.all(products.map(({ id }) => unitsFor(caba, id)));
    const rows = ['codigo;stock', `${listed!.code};4`, `${misread!.code};muchos`];
    await load(kind, rows);
    const asOf = await lastOrder();
    const later = await order(caba, absent!.id, 2);
    const dry = await load(kind, rows, { full: true, dryRun: true });
    await load(kind, ['codigo;stock', `${listed!.code};muchos`], { full: true });
    expect(await units()).toEqual([4, 8, Infinity, 10]);
    const { warnings } = await load(kind, rows, { full: true, asOf });
    expect(reasonsOf(warnings).join()).toContain('lose their stock, as the file lacks them');
    expect(dry.warnings).toEqual(warnings);
    await cancel(later);
    expect(await units()).toEqual([4, 0, 0, 10]);
  });

  test('with --full empties only the centres that it names', async () => {
    const [one, other] = [await addListed(), await addListed()];
    await say([one, other].flatMap(({ code }) => [`${code};CABA;5`, `${code};ROS;6`]));
    await say([`${one.code};CABA;4`], { full: true });
    expect([await inCentres(one.id), await inCentres(other.id)]).toEqual([
      [4, 6],
      [0, 6],
    ]);
    await say([`${one.code};CABA;4`, `${other.code};ROS;1`], { full: true });
    expect([await inCentres(one.id), await inCentres(other.id)]).toEqual([
      [4, 0],
      [0, 1],
    ]);
  });
});

test('a product list takes a row for each centre, however far apart, if the rest of them agrees', async () => {
  const between = Array.from({ length: 300 }, (_, index) => `R${index};Relleno;1;;1`);
  const { rejected } = await load('products', [
    'codigo;nombre;precio;centro;stock',
    ...['N1;Novedoso;10;CABA;5', 'N2;Dispar;10;CABA;1', 'N2;Dispar;11;ROS;2'],
    ...between,
    'N1;;;ROS;7',
  ]);
  expect(rejected).toEqual([
    { row: 4, reason: expect.stringContaining('another "precio" in row 3') },
  ]);
  const { rowList } = await caba.call(searchProducts, { searchText: 'novedoso' });
  expect(rowList).toMatchObject([{ pvp: 10 }]);
  expect(await inCentres(rowList[0]!.id)).toEqual([5, 7]);
});

test('a list older than a price leaves that product its stock, full or not', async () => {
  const { id, code } = await addListed(10);
  const rows = ['codigo;precio;centro;stock', `${code};5;CABA;1`, `${code};5;ROS;2`];
  await load('products', rows, { date: '2020-01-01', full: true });
  expect(await inCentres(id)).toEqual([10, 10]);
});

test("search, offers, alternatives, the cart and order files follow the buyer's centre", async () => {
  const alike = { drug: 'centralina', presentation: '5 mg comp.x 10' };
  const offerTiers = [{ minimum: 2, discountPercentage: 10 }];
  const id = await addProduct({ ...alike, name: 'REPARTIDO', offerTiers });
  const gone = await addProduct({ ...alike, stock: 0 });
  await load('stock', [HEADER, `${id};CABA;3`, `${id};ROS;0`]);
  async function seenBy(buyer: typeof caba) {
    await buyer.call(emptyCart);
    await buyer.call(setCartLine, { idProduct: id, quantity: 5 });
    await fileOrdering(app).upload(buyer, `codigo;cantidad\n${id};5\n`);
    return {
      noStock: (await buyer.call(searchProducts, { searchText: 'repartido' })).rowList[0]!.noStock,
      offers: (await buyer.call(listOffers)).totalRows,
      alternatives: (await buyer.call(getAlternatives, { matnr: gone })).totalRows,
      inCart: (await buyer.call(getCart)).productList.rowList.map(
        ({ shortage }) => shortage?.units,
      ),
      inFile: (await buyer.call(getDraft)).draft!.summary.totalUnits,
    };
  }
  expect(await seenBy(caba)).toEqual({
    noStock: false,
    offers: 1,
    alternatives: 1,
    inCart: [3],
    inFile: 3,
  });
  expect(await seenBy(ros)).toEqual({
    noStock: true,
    offers: 0,
    alternatives: 0,
    inCart: [],
    inFile: 0,
  });
});

test("reminders and back orders wait for stock in the pharmacy's centre", async () => {
  const offerTiers = [{ minimum: 1, discountPercentage: 10 }];
  const id = await addProduct({ isTransfer: true, offerTiers });
  await load('stock', [HEADER, `${id};CABA;1`, `${id};ROS;1`]);
  for (const buyer of [caba, ros]) {
    await order(buyer, id, 4);
    await buyer.call(setCartLine, { idProduct: id, quantity: 1 });
  }
  await db.execute(sql`update orders set cutoff_at = now() - interval '1 hour'`);
  await app.operator.call(runCutoff);
  await load('stock', [HEADER, `${id};ROS;3`]);
  await notifyRestocked.run(app.gateway);
  expect(await query(db, sql`select kunnr from restock_notices`)).toEqual([{ kunnr: ros.kunnr }]);
  expect((await caba.call(searchBackOrders)).rowList).toMatchObject([{ status: 'waiting' }]);
  expect((await ros.call(searchBackOrders)).rowList).toMatchObject([{ status: 'available' }]);
});
