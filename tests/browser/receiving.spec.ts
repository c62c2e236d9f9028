import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import config from '../../playwright.config';
import { getCart } from '../../src/core/contract/cart';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { searchReceptions } from '../../src/core/contract/receiving';
import { getReturn, searchReturns } from '../../src/core/contract/returns';
import { barcodeVideo } from '../support/barcodeVideo';
import { expectAccessible, serveGateway, watchFaults } from '../support/browser';
import { scan } from '../support/console';
import { dialogOf, load, operatorOf } from '../support/distributor';
import { orderLines } from '../support/invoices';
import { breakable } from '../support/network';
import { madeUpBarcode } from '../support/orderFiles';
import { button } from '../support/ordering';
import { field, heading, openPortal } from '../support/portal';

const video = join(tmpdir(), `botica-receiving-${process.pid}.y4m`);
const { launchOptions } = config.use!;
const fakeCamera = [
  '--use-fake-ui-for-media-stream',
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${video}`,
];
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions!.args!, ...fakeCamera] } });
test.afterAll(() => rmSync(video, { force: true }));

const gateway = serveGateway();
const NAMES = ['ALFEX', 'BETEX', 'GAMEX', 'DELTEX'];
const [ALFEX, BETEX, GAMEX, DELTEX] = NAMES.map((_, at) => madeUpBarcode(700 + at));
const owner = () => gateway.signIn('titular');

test.beforeAll(async () => {
  const rows = NAMES.map((name, at) => `${madeUpBarcode(700 + at)};${name};1000;500`);
  await load(gateway, 'products', ['ean;nombre;pvp;stock', ...rows].join('\n'));
  writeFileSync(video, await barcodeVideo(ALFEX));
});

/** Thirty boxes, on their way. */
async function dispatch() {
  const [buyer, operator] = [await owner(), operatorOf(gateway)];
  await orderLines(buyer, { [ALFEX]: 12, [BETEX]: 10, [GAMEX]: 8 });
  await operator.call(runCutoff);
  const { rowList } = await buyer.call(searchReceptions);
  const deliveryNumber = String(Math.max(...rowList.map((row) => Number(row.deliveryNumber))));
  const lots = [{ code: BETEX, lot: 'B1', expiresOn: '2040-06-30' }];
  await operator.call(moveDelivery, { deliveryNumber, status: 'dispatched', lots });
  return deliveryNumber;
}

async function claimsOf(deliveryNumber: string) {
  const { call } = await owner();
  const { rowList } = await call(searchReturns);
  const own = rowList.filter((row) => row.remittanceNumber === deliveryNumber);
  const details = await Promise.all(own.map(({ orderNumber }) => call(getReturn, { orderNumber })));
  return details
    .map(({ type, lines }) => [
      type,
      ...lines.flatMap((one) => [one.barcode, one.quantity, one.lot]),
    ])
    .sort();
}

const line = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Productos' }).getByRole('listitem').filter({ hasText: name });
const lastScan = (page: Page) => page.locator('main p[role=status]').last();
const review = (page: Page) => dialogOf(page, 'Terminar la recepción');

async function scanTimes(page: Page, code: string, times: number) {
  for (let box = 0; box < times; box++) await scan(page, code);
}

test('30 boxes with two missing and one extra become two claims, through an outage and a lost reply', async ({
  page,
  context,
}) => {
  const faults = watchFaults(page);
  await page.setViewportSize({ width: 1366, height: 768 });
  const number = await dispatch();
  const cart = await (await owner()).call(getCart);
  await openPortal(page, gateway, `/records?view=repartos&number=${number}`);
  await page.getByRole('dialog').getByRole('button', { name: 'Recibir' }).click();
  await expect(heading(page)).toHaveText(`Reparto ${number}`);
  await expect(page.getByText('0 de 30')).toBeVisible();
  await page.getByLabel('Lector EAN').check();

  await scanTimes(page, ALFEX, 10);
  await expect(line(page, 'ALFEX')).toContainText('10 de 12');
  await scan(page, '2990000000000');
  await expect(lastScan(page)).toHaveText('El código se leyó mal. Escanealo de nuevo.');
  await scan(page, DELTEX);
  await expect(lastScan(page)).toHaveText('DELTEX No facturado');
  await button(page, 'Deshacer').click();
  await expect(line(page, 'DELTEX')).toHaveCount(0);

  // The gateway's replies are lost, and then it is not reached at all, even after a reload.
  const network = await breakable(context, /\/delivery\/v1\/receiving\//);
  await network.set('deaf');
  const serialized = (serial: number) => `(01)0${BETEX}(17)400630(10)B1(21)S${serial}`;
  for (let box = 1; box <= 10; box++) await scan(page, serialized(box));
  await scan(page, serialized(3));
  await expect(lastScan(page)).toContainText('Serie repetida');
  await network.set('down');
  await page.reload();
  await expect(line(page, 'BETEX')).toContainText('10 de 10');
  await scanTimes(page, GAMEX, 9);
  await expect(lastScan(page)).toHaveText('GAMEX 9 de 8 De más');
  await expect(page.getByText('28 de 30 Faltan 2 · 1 de más')).toBeVisible();
  await expect(page.getByText(/Sin conexión. Podés seguir contando/)).toBeVisible();
  await button(page, 'Terminar').click();
  await expect(review(page)).toContainText('Para terminar hace falta conexión');

  await network.set('up');
  await expect(page.getByRole('region', { name: 'Faltantes' })).toContainText('2 u. ALFEX');
  await expect(page.getByRole('region', { name: 'Sobrantes' })).toContainText('1 u. GAMEX');
  await button(page, 'Terminar y reclamar').click();
  await expect(review(page).getByRole('alert')).toHaveText('Es un medicamento: indicá su lote.');
  await field(page, 'Lote de GAMEX').fill('g7');
  await network.set('deaf');
  await button(page, 'Terminar y reclamar').click();
  await expect(review(page)).toContainText('No sabemos si se envió');
  await network.set('up');
  await button(page, 'Terminar y reclamar').click();
  await expect(page.getByRole('link', { name: /^Faltantes N.º \d+ \(2 u.\)/ })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await scan(page, ALFEX);
  await expect(page.getByText(/^No se contó: la recepción está terminada/)).toBeVisible();
  expect(await claimsOf(number)).toEqual([
    ['leftovers', GAMEX, 1, 'G7'],
    ['missing', ALFEX, 2, null],
  ]);
  expect(await (await owner()).call(getCart)).toEqual(cart);
  expect(faults).toEqual([]);
});

test('on phones, a Comprador and the owner share a delivery, and the owner claims', async ({
  page,
  browser,
}) => {
  const faults = watchFaults(page);
  const viewport = { width: 360, height: 740 };
  const number = await dispatch();
  const other = await browser.newPage({ viewport });
  await page.setViewportSize(viewport);
  await openPortal(other, gateway, `/receiving?delivery=${number}`, 'comprador');
  await openPortal(page, gateway, '/receiving');
  await page.getByRole('link', { name: number }).click();

  await button(page, 'Usar la cámara').click();
  await expect(page.getByRole('dialog')).toContainText('ALFEX 1 de 12');
  await button(page, 'Listo').click();
  await expect(line(other, 'ALFEX')).toContainText('1 de 12');
  await button(other, 'ALFEX').click();
  await field(other, 'Unidades').fill('9');
  await button(other, 'Sumar al conteo').click();
  await field(other, 'Llegó completo: GAMEX').check();
  await field(page, 'Llegó completo: BETEX').check();
  await scan(page, `(01)0${DELTEX}(10)D4`);
  for (const one of [page, other])
    await expect(one.getByText('28 de 30 Faltan 2 · 1 de más')).toBeVisible();
  await expectAccessible(page);

  await button(other, 'Terminar').click();
  await expect(review(other)).toContainText('No tenés permiso para reclamar');
  await button(other, 'Terminar el conteo').click();
  await expect(page.getByText(/Comprador Demo terminó el conteo.*por reclamar/)).toBeVisible();
  expect(await claimsOf(number)).toEqual([]);
  await button(page, 'Revisar').click();
  await expect(page.getByRole('region', { name: 'Sobrantes' })).toContainText('1 u. DELTEX');
  await expectAccessible(page);
  await button(page, 'Terminar y reclamar').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await claimsOf(number)).toEqual([
    ['leftovers', DELTEX, 1, 'D4'],
    ['missing', ALFEX, 2, null],
  ]);
  await page.getByRole('link', { name: 'Recepción' }).click();
  await expect(page.getByRole('row', { name: number })).toContainText('Recibido');
  await other.close();
  expect(faults).toEqual([]);
});
