/** The console one step off the happy path: two people, lost replies and reloads. */
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { readWorkbook } from '../../server/platform/files/readWorkbook';
import { searchEntries } from '../../src/core/contract/operator/billing';
import { setCreditLimit, showCustomer } from '../../src/core/contract/operator/customers';
import { runCutoff, showDelivery } from '../../src/core/contract/operator/deliveries';
import { importFile } from '../../src/core/contract/operator/imports';
import { searchAllOrders, showOrder } from '../../src/core/contract/operator/orders';
import { placeForCustomer } from '../../src/core/contract/operator/phoneOrders';
import { editProduct, showProduct } from '../../src/core/contract/operator/products';
import { startRecall } from '../../src/core/contract/operator/recalls';
import { serveGateway, watchFaults } from '../support/browser';
import {
  act,
  dialog,
  fillAction,
  findInConsole,
  goToSection,
  memberOf,
  openConsole,
  scan,
  submit,
  toast,
} from '../support/console';
import { breakable } from '../support/network';
import { button } from '../support/ordering';
import { field } from '../support/portal';

const gateway = serveGateway();
const kunnr = '100001';
const [TALC, SOAP] = ['2000000001005', '2000000002002'];

let admin: Awaited<ReturnType<typeof memberOf>>;

test.beforeAll(async () => {
  admin = await memberOf(gateway);
  const file = `codigo;nombre;ean;pvp;stock\nT1;TALCO ZORZAL;${TALC};1.000,00;900\nT2;JABON ZORZAL;${SOAP};500,00;900`;
  await admin.call(importFile, { kind: 'products' }, { file });
});

const openOrders = async (of = kunnr) =>
  (await admin.call(searchAllOrders, { kunnr: of, status: 'open' })).rowList;

test("a second editor is shown the first's change, and keeps what they typed", async ({ page }) => {
  await openConsole(page, gateway, `/products/${TALC}`);
  await fillAction(page, 'Editar', { 'Venta máxima': '50', Motivo: 'Poco stock' });
  await admin.call(editProduct, { code: TALC, price: 1200 });
  await submit(page);
  await expect(dialog(page).getByRole('alert')).toContainText(
    'PVP: era 1.000,00, y ahora es 1.200,00',
  );
  expect(await admin.call(showProduct, { code: TALC })).toMatchObject({ maxSales: 9999 });
  await submit(page);
  await expect(dialog(page)).toHaveCount(0);
  expect(await admin.call(showProduct, { code: TALC })).toMatchObject({
    maxSales: 50,
    price: 1200,
  });

  await findInConsole(page, kunnr, /Farmacia/);
  await fillAction(page, 'Cambiar el límite', {
    'Límite de crédito': '90000000.5',
    Motivo: 'Aval',
  });
  await submit(page);
  await expect(dialog(page).getByRole('alert')).toContainText('con coma para los centavos');
  await field(page, 'Límite de crédito').fill('90.000.000,5');
  await admin.call(setCreditLimit, { kunnr, creditLimit: 80_000_000 });
  await submit(page);
  await expect(dialog(page).getByRole('alert')).toContainText('y ahora es 80.000.000,00');
  await submit(page);
  await expect(toast(page)).toContainText('$90.000.000,50');
  await goToSection(page, 'Auditoría');
  await expect(page.getByRole('row').nth(1)).toContainText(
    /\$80\.000\.000,00 → \$90\.000\.000,50.*Aval.*operador/,
  );
});

test('an order for a branch whose reply is lost is placed once, through a reload', async ({
  page,
  context,
}) => {
  const branch = '100002';
  const before = (await openOrders(branch)).length;
  const network = await breakable(context, /customers\/\d+\/orders/);
  await openConsole(page, gateway, `/customers/${branch}/order`, 'ventas');
  await act(page, 'Pegar una lista', { Lista: `${TALC};3\n${SOAP};2\n7790001000019;1` });
  await expect(page.getByText('Ningún producto tiene ese código.')).toBeVisible();
  await field(page, 'Cantidad de JABON ZORZAL').fill('1.5');
  await expect(button(page, 'Confirmar el pedido')).toBeDisabled();
  await field(page, 'Cantidad de JABON ZORZAL').fill('4');
  await network.set('deaf');
  await fillAction(page, 'Confirmar el pedido');
  await dialog(page).locator('[type=submit]').dblclick();
  await expect(dialog(page).getByRole('alert')).toContainText('No sabemos si se guardó');
  await page.reload();
  await expect(field(page, 'Cantidad de JABON ZORZAL')).toBeDisabled();
  await network.set('up');
  await button(page, 'Reintentar').click();
  await expect(page.getByText('Ventas Demo (droguería)')).toBeVisible();
  const orders = await openOrders(branch);
  expect([orders.length - before, orders[0]!.totalUnits]).toEqual([1, 7]);
  await page.goBack();
  await expect(page.getByText('Buscá un producto o pegá una lista.')).toBeVisible();
});

test('a payment whose reply is lost is recorded once, and can be reversed', async ({
  page,
  context,
}) => {
  const debt = async () => (await admin.call(showCustomer, { kunnr })).credit!.debt;
  const before = await debt();
  const network = await breakable(context, /operator\/v1\/payments$/);
  await openConsole(page, gateway, `/customers/${kunnr}?tab=account`, 'cobranzas');
  await fillAction(page, 'Registrar un pago', {
    Importe: '1.500',
    'Número del pago': 'T-9',
    Motivo: 'Extracto',
  });
  await expect(dialog(page)).toContainText('Registrás $1.500,00');
  await network.set('deaf');
  await submit(page);
  await expect(dialog(page).getByRole('alert')).toBeVisible();
  await network.set('up');
  await submit(page);
  await expect(toast(page)).toContainText('ya estaba registrado');
  expect(await debt()).toBeCloseTo(before - 1500);
  const { receiptNumber } = (await admin.call(searchEntries, { kunnr })).rowList[0]!.receipt!;
  await act(page, `Anular: recibo ${receiptNumber}`, { Motivo: 'Era de otro cliente' });
  expect(await debt()).toBeCloseTo(before);
});

test('the warehouse dispatches by scanner, and Today follows it live', async ({
  page,
  browser,
}) => {
  const watcher = await (await browser.newContext()).newPage();
  await openConsole(watcher, gateway);
  const waiting = watcher.getByRole('link', { name: /Repartos por despachar/ });
  const before = parseInt(await waiting.innerText());
  const lines = [
    { code: TALC, quantity: 2 },
    { code: SOAP, quantity: 3 },
  ];
  const { orderNumber } = await admin.call(placeForCustomer, { kunnr, lines });
  await admin.call(runCutoff, { orderNumber });
  await admin.call(startRecall, { code: TALC, lot: 'MALO' });
  await expect(waiting).toHaveText(`${before + 1} Repartos por despachar`);

  const { deliveryNumber } = await admin.call(showOrder, { orderNumber });
  await openConsole(page, gateway, `/deliveries/${deliveryNumber}`, 'deposito');
  await field(page, 'Código de la caja').focus();
  const box = (lot: string, serial: string) => `(01)0${TALC}(17)291231(10)${lot}(21)${serial}`;
  for (const [code, told] of [
    [box('A1', 'S1'), 'TALCO ZORZAL: 1 de 2.'],
    [box('A1', 'S1'), 'Esa caja ya se escaneó'],
    [box('MALO', 'S2'), 'tiene un retiro de mercado'],
    ['7790001000019', 'no va en este reparto'],
    [box('B2', 'S3'), 'TALCO ZORZAL: 2 de 2.'],
    [box('B2', 'S4'), 'Sobran unidades'],
    [SOAP, 'JABON ZORZAL: 1 de 3.'],
  ]) {
    await scan(page, code!);
    await expect(page.getByText(told!)).toBeVisible();
  }
  await page.reload();
  await field(page, 'Unidades que salen de JABON ZORZAL').fill('1');
  await fillAction(page, 'Despachar', { Motivo: 'No había' });
  await expect(dialog(page)).toContainText('JABON ZORZAL: 1 de 3');
  await submit(page);
  await expect(button(page, 'Marcar como entregado')).toBeVisible();
  expect((await admin.call(showDelivery, { deliveryNumber })).products).toMatchObject([
    { units: 2, lots: [{ lot: 'A1', expiresOn: '2029-12-31', serials: ['S1'] }, { lot: 'B2' }] },
    { units: 1, lots: [] },
  ]);
  await expect(waiting).toHaveText(`${before} Repartos por despachar`);
  await watcher.context().close();

  await findInConsole(page, 'b2', 'Resultados para «b2»');
  await page.getByRole('link', { name: 'B2', exact: true }).click();
  await fillAction(page, 'Iniciar un retiro', { Motivo: 'Disposición inventada' });
  await expect(dialog(page)).toContainText('Avisamos ya a 1 farmacia, por 1 unidad.');
  await submit(page);
  await expect(page.getByRole('row', { name: /Sin responder/ })).toBeVisible();
});

test('a file is mapped, tried, and applied, and its rejected rows come back', async ({ page }) => {
  await openConsole(page, gateway, '/imports?kind=stock', 'deposito');
  await expect(field(page, 'Qué trae el archivo').getByRole('option')).toHaveText(['Stock']);
  const buffer = Buffer.from('codigo;quedan\nT2;77\nNADA;5\n');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'stock.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('alert')).toContainText('Elegí la columna de «Stock»');
  await page.getByLabel('Mostrar los datos sin columna').check();
  await field(page, 'Stock').selectOption('quedan');
  await button(page, 'Revisar de nuevo').click();
  await expect(page.getByRole('row', { name: /JABON ZORZAL Stock \d+ 77/ })).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Descargar las rechazadas').click(),
  ]);
  const { sheets } = await readWorkbook(readFileSync(await download.path()), 1e6);
  expect(sheets[0]!.rows[1]!.cells.slice(0, 3)).toEqual(['NADA', '5', 3]);
  expect((await admin.call(showProduct, { code: SOAP })).stock).not.toBe(77);
  await act(page, 'Aplicar el archivo');
  expect((await admin.call(showProduct, { code: SOAP })).stock).toBe(77);
});

test('an article is previewed as text, and then published', async ({ page }) => {
  const faults = watchFaults(page);
  await openConsole(page, gateway, '/content?tab=articles');
  await fillAction(page, 'Publicar una nota', {
    Título: 'Horario de verano',
    Texto: '<p>Abrimos <b>antes</b><img src=x onerror=alert(1)></p>',
  });
  await expect(page.getByRole('region', { name: 'Vista previa' }).locator('strong')).toHaveText(
    'antes',
  );
  await expect(dialog(page)).toContainText('Imágenes que quedan afuera: 1.');
  await submit(page);
  await act(page, 'Quitar: Horario de verano', { Motivo: 'Era una prueba' });
  await expect(page.getByRole('row', { name: /Horario de verano/ })).toHaveCount(0);
  expect(faults).toEqual([]);
});
