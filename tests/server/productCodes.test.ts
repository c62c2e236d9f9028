/** One product under many codes: joining, finding and merging. */
import { sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { query } from '../../server/platform/database/sql';
import { addCartLines, addFromOrderHistory } from '../../src/core/contract/addMany';
import { emptyCart, setCartLine } from '../../src/core/contract/cart';
import { getCart } from '../../src/core/contract/cartContents';
import { getAdditionalData, setFavorite } from '../../src/core/contract/finding';
import { moveDelivery, runCutoff, showDelivery } from '../../src/core/contract/operator/deliveries';
import { showOrder } from '../../src/core/contract/operator/orders';
import {
  mergeProducts,
  removeProductCode,
  searchDuplicates,
} from '../../src/core/contract/operator/products';
import { startRecall } from '../../src/core/contract/operator/recalls';
import { getDraft } from '../../src/core/contract/orderFiles';
import { getProductPrices } from '../../src/core/contract/priceHistory';
import { searchGoods } from '../../src/core/contract/returns';
import { surePairsOf } from '../../src/core/rules/surePairs';
import { catalogueOf, namesFound, productFor } from '../support/catalogue';
import { confirm, csv, fileOrdering } from '../support/fileOrdering';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';
import { madeUpBarcode } from '../support/orderFiles';

const app = await openTestGateway('empty');
const { db, operator, addBuyer } = app;
const { load, loadAll, show } = catalogueOf(app);
const { upload, addCode } = fileOrdering(app);

const idOf = async (code: string) => (await show(code)).idProduct;
const cartOf = async (buyer) =>
  (await buyer.call(getCart)).productList.rowList.map((row) => [row.productName, row.cartUnits]);
const merge = (duplicate: string, kept: string) =>
  operator.call(mergeProducts, { pairs: [{ duplicate, kept }] });

test("a row with the distributor's code joins the product of its Alfabeta number or barcode", async () => {
  const barcode = madeUpBarcode(1);
  await loadAll('products', ['alfabeta;nombre;pvp;ean', '501;Uno;100;', `502;Dos;100;${barcode}`]);
  const own = ['codigo;alfabeta;ean;nombre', 'J1;501;;Uno', `J2;;${barcode};Dos`];
  expect((await loadAll('products', own)).changes).toMatchObject({ added: 0, changed: 2 });
  expect((await loadAll('products', own)).changes).toMatchObject({ unchanged: 2 });
  await loadAll('products', ['alfabeta;pvp', '501;150', '502;160']);
  expect([(await show('J1')).price, (await show('J2')).price]).toEqual([150, 160]);
});

test('a row never takes over a product that has another code of its kind', async () => {
  const barcode = madeUpBarcode(2);
  await loadAll('products', ['alfabeta;nombre;pvp;ean', `511;Caja;100;${barcode}`]);
  const report = await loadAll('products', [
    'codigo;alfabeta;ean;nombre',
    `K0;512;${barcode};Otra cosa`,
    'K1;511;;Caja',
    'K2;511;;Caja promo',
  ]);
  expect(report).toMatchObject({
    changes: { added: 2, changed: 1 },
    warnings: [{}, { row: 4, reason: expect.stringContaining('cannot join') }],
  });
  await loadAll('products', ['alfabeta;pvp', '511;150']);
  expect([(await show('K1')).price, (await show('K2')).price]).toEqual([150, null]);
  await merge('K2', 'K1');
  expect(await idOf('K2')).toBe(await idOf('K1'));
});

test("the distributor's code works in search, the cart, a file, a dispatch and a return", async () => {
  await loadAll('products', [
    'codigo;nombre;pvp',
    'A200;Amoxi;100',
    'JBN;Pastilla;100',
    '77;Corto;100',
    'X9;Vitamina A 200;100',
  ]);
  const buyer = await addBuyer();
  expect(await namesFound(buyer, 'a200')).toEqual(['Amoxi']);
  expect(await namesFound(buyer, 'jbn')).toEqual(['Pastilla']);
  await buyer.call(addCartLines, { items: [{ code: ' a200', quantity: 2 }] });
  await buyer.call(setCartLine, { idProduct: 'JBN', quantity: 1 });
  expect(await cartOf(buyer)).toEqual([
    ['Pastilla', 1],
    ['Amoxi', 2],
  ]);

  await upload(buyer, csv(['A200', 3], ['77', 1]));
  expect((await buyer.call(getDraft)).rowList).toMatchObject([
    { status: 'ready', units: 3 },
    { asks: 'match' },
  ]);
  const { orderNumber } = await confirm(buyer);
  await operator.call(runCutoff);
  const { deliveryNumber } = await operator.call(showOrder, { orderNumber });
  await operator.call(moveDelivery, {
    deliveryNumber,
    status: 'dispatched',
    lines: [{ code: 'a200', units: 2 }],
    lots: [{ code: 'A200', lot: 'L1' }],
  });
  expect((await operator.call(showDelivery, { deliveryNumber })).products).toMatchObject([
    { ownCodes: ['A200'], units: 2 },
  ]);
  expect((await buyer.call(searchGoods, { searchText: 'A200' })).totalRows).toBe(1);
});

test("a file's code that is one product's own and another's Alfabeta number is asked about", async () => {
  await loadAll('products', [
    'codigo;nombre;pvp;alfabeta',
    '40400;Propio;100;',
    'Z1;Ajeno;100;40400',
  ]);
  const buyer = await addBuyer();
  await upload(buyer, csv(['40400', 1]));
  expect((await buyer.call(getDraft)).rowList).toMatchObject([
    { status: 'unknown', note: expect.stringContaining('varios') },
  ]);
});

test('a replaced barcode finds its product, until another takes it or it is removed', async () => {
  const [old, current, further] = [3, 4, 5].map((number) => madeUpBarcode(number));
  await loadAll('products', ['codigo;nombre;pvp;ean', `R1;Renovado;100;${old}`]);
  await loadAll('products', [
    'codigo;pvp;ean;Otros códigos de barras',
    `R1;100;${current};${further}`,
  ]);
  await loadAll('products', ['ean;pvp', `${old};120`]);
  const buyer = await addBuyer();
  for (const code of [old, current, further])
    expect(await productFor(buyer, code)).toMatchObject({ barcode: current, pvp: 120 });

  await loadAll('products', ['codigo;nombre;pvp;ean', `R2;Heredero;100;${old}`]);
  expect(await namesFound(buyer, old)).toEqual(['Heredero']);
  const remove = () =>
    operator.call(removeProductCode, { code: 'R1', scheme: 'gtin', removed: further });
  expect([await remove(), await remove()]).toEqual([{ wasHeld: true }, { wasHeld: false }]);
  expect(await namesFound(buyer, further)).toEqual([]);
});

/** As an earlier release stored them. */
async function addDuplicates(number: number) {
  await loadAll(
    'products',
    ['alfabeta;nombre;pvp;trazable', `${number};Gemelo ${number} viejo;100;NO`],
    { date: '2026-01-01' },
  );
  await loadAll('products', ['codigo;nombre;pvp;stock', `G${number};Gemelo ${number};200;50`], {
    date: '2026-02-01',
  });
  const kept = await idOf(`G${number}`);
  await addCode(kept, 'alfabeta', String(number));
  return { kept, duplicate: String(Number(kept) - 1) };
}

test('a merged duplicate gives its codes, orders, lots, carts, rules and prices to the kept product', async () => {
  const { kept, duplicate } = await addDuplicates(601);
  const buyer = await addBuyer();
  const invoice = await invoiceFor(app, buyer, { [duplicate]: 4 });
  await operator.call(moveDelivery, {
    deliveryNumber: String(invoice.deliveryId),
    status: 'dispatched',
    lots: [{ code: duplicate, lot: 'L7' }],
  });
  await buyer.call(setCartLine, { idProduct: duplicate, quantity: 2 });
  await buyer.call(setCartLine, { idProduct: kept, quantity: 3 });
  await buyer.call(setFavorite, { idProduct: duplicate, isFavorite: true });
  await loadAll('discounts', ['Cliente;Código;Descuento', `${buyer.kunnr};${duplicate};25`]);
  expect((await load('products', ['alfabeta;pvp', '601;300'])).rejected).toHaveLength(1);

  const pairs = surePairsOf((await operator.call(searchDuplicates, {})).rowList);
  expect(pairs).toEqual([{ duplicate, kept }]);
  const twice = await Promise.all([1, 2].map(() => operator.call(mergeProducts, { pairs })));
  expect(twice.map(({ merged }) => merged).sort()).toEqual([0, 1]);

  expect(await namesFound(buyer, 'gemelo 601')).toEqual(['Gemelo 601']);
  expect(await productFor(buyer, duplicate)).toMatchObject({ id: kept, discountPrice: 150 });
  expect(await cartOf(buyer)).toEqual([['Gemelo 601', 5]]);
  expect((await buyer.call(getAdditionalData, { matnr: kept })).isFavorite).toBe(true);
  expect((await buyer.call(searchGoods, { searchText: 'G601' })).rowList).toMatchObject([
    { idProduct: kept, available: 4 },
  ]);
  expect(await operator.call(startRecall, { code: 'G601', lot: 'l7' })).toMatchObject({
    units: 4,
    notified: 1,
  });
  await loadAll('products', ['alfabeta;pvp', '601;300']);
  const { prices } = await buyer.call(getProductPrices, { idProduct: kept });
  expect(prices.map(({ pvp }) => pvp).sort()).toEqual([100, 200, 300]);
  await buyer.call(emptyCart, {});
  await buyer.call(addFromOrderHistory, { orderNumber: invoice.orderNumber });
  expect(await cartOf(buyer)).toEqual([['Gemelo 601', 4]]);
});

test('two products in one order are merged only once it has left, and its lines stay apart', async () => {
  const { kept, duplicate } = await addDuplicates(602);
  const buyer = await addBuyer();
  const { orderNumber, deliveryId, invoiceNumber } = await invoiceFor(app, buyer, {
    [duplicate]: 1,
    [kept]: 2,
  });
  await expect(merge(duplicate, kept)).rejects.toThrow(`Order ${orderNumber} has both`);
  await operator.call(moveDelivery, { deliveryNumber: String(deliveryId), status: 'dispatched' });
  await merge(duplicate, kept);
  expect(await operator.call(showOrder, { orderNumber })).toMatchObject({
    total: 500,
    lines: [{}, {}],
  });
  const { rowList } = await buyer.call(searchGoods, { invoiceNumber });
  expect(rowList.map(({ available }) => available).sort()).toEqual([1, 2]);
});

test('a merge moves every table that names a product', async () => {
  const named = await query(
    db,
    sql`select table_name from information_schema.columns where column_name = 'product_id' and table_schema = current_schema()`,
  );
  const source = ['moveHistory', 'moveCatalogueRows']
    .map((name) => readFileSync(`server/catalogue/tidying/${name}.ts`, 'utf8'))
    .join();
  const moved = new Set(source.match(/\w+/g)!.map((word) => toSnakeCase(word)));
  // These last for one import or one session.
  expect(
    named
      .map((row) => row.table_name)
      .filter((name) => !moved.has(name))
      .sort(),
  ).toEqual(['cart_edits', 'staged_prices', 'staged_products']);
});
