/** Discontinued products and their successors. */
import { expect, test } from 'vitest';
import { addCartLines } from '../../src/core/contract/addMany';
import { setCartLine } from '../../src/core/contract/cart';
import { getCart } from '../../src/core/contract/cartContents';
import { getAlternatives, getFacets } from '../../src/core/contract/finding';
import { listOffers } from '../../src/core/contract/offers';
import { quoteForCustomer } from '../../src/core/contract/operator/phoneOrders';
import { searchAllProducts, setRetirement } from '../../src/core/contract/operator/products';
import { getDraft } from '../../src/core/contract/orderFiles';
import { getPriceList } from '../../src/core/contract/priceList';
import { searchGoods } from '../../src/core/contract/returns';
import { catalogueOf, namesFound, productFor } from '../support/catalogue';
import { csv, fileOrdering } from '../support/fileOrdering';
import { openTestGateway } from '../support/gateway';
import { invoiceFor } from '../support/invoices';
import { madeUpBarcode } from '../support/orderFiles';

const app = await openTestGateway('empty');
const { operator, addBuyer } = app;
const { loadAll } = catalogueOf(app);
const { upload } = fileOrdering(app);

const cartOf = async (buyer) =>
  (await buyer.call(getCart)).productList.rowList.map((row) => [row.productName, row.cartUnits]);

test('a retired product leaves search and lists, keeps its history, and names its successor', async () => {
  await loadAll('products', [
    'codigo;nombre;pvp;laboratorio',
    'V1;Jarabe Viejo;100;Ocaso',
    'V2;Jarabe Nuevo;120;Alba',
    'V3;Jarabe Último;130;Alba',
  ]);
  await loadAll('offers', ['codigo;descuento', 'V1;10']);
  const buyer = await addBuyer();
  const { invoiceNumber } = await invoiceFor(app, buyer, { V1: 1 });
  await buyer.call(setCartLine, { idProduct: 'V1', quantity: 2 });
  const retire = (code: string, successor?: string) =>
    operator.call(setRetirement, { code, isRetired: true, successor });
  await retire('V1', 'V2');
  await retire('V1', 'V2');
  const told = 'Discontinuado. Lo reemplaza Jarabe Nuevo.';

  expect(await namesFound(buyer, 'jarabe')).toEqual(['Jarabe Nuevo', 'Jarabe Último']);
  expect(await namesFound(buyer, '', { lab: 'Ocaso' })).toEqual([]);
  expect(JSON.stringify(await buyer.call(getFacets, {}))).not.toContain('Ocaso');
  expect((await buyer.call(listOffers, {})).totalRows).toBe(0);
  expect((await buyer.call(getPriceList, { format: 'csv' })).bytes.toString()).not.toContain(
    'Viejo',
  );
  expect(
    (await operator.call(searchAllProducts, { searchText: 'jarabe viejo' })).rowList,
  ).toMatchObject([{ isRetired: true }]);
  expect((await buyer.call(searchGoods, { invoiceNumber, searchText: 'viejo' })).totalRows).toBe(1);

  expect((await buyer.call(getCart)).productList.rowList).toMatchObject([
    { retirement: told, shortage: { units: 0 } },
  ]);
  await expect(buyer.call(setCartLine, { idProduct: 'V1', quantity: 3 })).rejects.toThrow(told);
  expect(
    (await buyer.call(addCartLines, { items: [{ code: 'V1', quantity: 1 }] })).lines,
  ).toMatchObject([{ outcome: 'refused', reason: expect.stringContaining(told) }]);
  await upload(buyer, csv(['V1', 1]));
  expect((await buyer.call(getDraft)).rowList).toMatchObject([{ status: 'blocked', note: told }]);
  expect(
    (
      await operator.call(quoteForCustomer, {
        kunnr: buyer.kunnr,
        lines: [{ code: 'V1', quantity: 1 }],
      })
    ).lines,
  ).toMatchObject([{ note: told }]);
  expect((await buyer.call(getAlternatives, { matnr: 'V1' })).rowList).toMatchObject([
    { product: { productName: 'Jarabe Nuevo' } },
  ]);
  expect(await cartOf(buyer)).toEqual([['Jarabe Viejo', 2]]);

  await expect(retire('V2', 'V1')).rejects.toThrow('retired too');
  await retire('V2', 'V3');
  await loadAll('products', ['codigo;nombre;pvp;discontinuado', 'V1;Jarabe Antiguo;110;NO']);
  expect((await productFor(buyer, 'V1')).retirement).toContain('Jarabe Último');
  expect(await namesFound(buyer, 'jarabe')).toEqual(['Jarabe Último']);
  await operator.call(setRetirement, { code: 'V1', isRetired: false });
  expect(await namesFound(buyer, 'antiguo')).toEqual(['Jarabe Antiguo']);
});

test('a list retires what it marks, and adds none of them', async () => {
  await loadAll('products', ['codigo;nombre;pvp', 'W1;Gotas Ocaso;100']);
  const report = await loadAll('products', [
    'codigo;nombre;pvp;stock;discontinuado',
    'W1;Gotas Ocaso;100;1;SI',
    'W2;Gotas Nunca;100;1;SI',
  ]);
  expect(report.changes).toMatchObject({ added: 0, changed: 1, unchanged: 1 });
  expect(await namesFound(await addBuyer(), 'gotas')).toEqual([]);
});

test('a withdrawn record does not retire the product that has its barcode now', async () => {
  const barcode = madeUpBarcode(9);
  await loadAll('products', ['codigo;nombre;pvp;ean', `Y1;Crema Actual;100;${barcode}`]);
  await loadAll('products', [
    'alfabeta;nombre;pvp;ean;discontinuado',
    `801;Crema Antigua;5;${barcode};SI`,
    `802;Crema Actual;110;${barcode};NO`,
  ]);
  expect(await productFor(await addBuyer(), 'Y1')).toMatchObject({
    pvp: 110,
    noComercializa: false,
  });
});
