import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { demoProducts } from '../../demo/data/products';
import config from '../../playwright.config';
import { emptyCart, getCart } from '../../src/core/contract/cart';
import { getProduct } from '../../src/core/contract/productDetail';
import { searchProducts } from '../../src/core/contract/search';
import { barcodeVideo } from '../support/barcodeVideo';
import {
  expectAccessible,
  openHostPage,
  serveGateway,
  startSignedIn,
  watchFaults,
} from '../support/browser';
import { madeUpBarcode } from '../support/orderFiles';
import { realCatalogue } from '../support/processes';

const demo = demoProducts('2026-01-01').map(({ product }) => ({
  ...product,
  ean: product.gtin!.slice(1),
  title: `${product.name} ${product.presentation}`,
}));
const plain = demo.filter(
  (one) =>
    one.pvp &&
    one.stock! > 100 &&
    !one.minOrder &&
    !one.maxSales &&
    !one.packSize &&
    !one.offerTiers,
);
const [first, second, third] = plain as [(typeof demo)[0], (typeof demo)[0], (typeof demo)[0]];
const gone = demo.find(
  (one) => one.stock === 0 && one.drug && one.pvp && !one.packSize && !one.minOrder,
)!;

const video = barcodeVideo(first.ean);
const { launchOptions } = config.use!;
const fakeCamera = [
  '--use-fake-ui-for-media-stream',
  '--use-fake-device-for-media-stream',
  `--use-file-for-fake-video-capture=${video}`,
];
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions!.args!, ...fakeCamera] } });
test.afterAll(() => rmSync(dirname(video), { recursive: true, force: true }));

const gateway = serveGateway();
const owner = () => gateway.signIn('titular');
const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
const asFile = (name: string, lines: string[]) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(lines.join('\r\n')),
});

async function cartUnits() {
  const { rowList } = (await (await owner()).call(getCart)).productList;
  return Object.fromEntries(rowList.map((line) => [line.barcode, line.cartUnits]));
}

async function openPortal(page: Page, path: string) {
  await startSignedIn(page, gateway, 'titular');
  await page.goto(gateway.address + path);
}

async function openWidgets(page: Page) {
  await startSignedIn(page, gateway, 'titular', 'gpsfarma');
  await openHostPage(
    page,
    gateway,
    '<input aria-label="Host field"><botica-search></botica-search><botica-cart></botica-cart>',
  );
}

async function confirm(page: Page) {
  await button(page, 'Confirmar compra').last().click();
  await expect(
    page.getByRole('dialog', { name: '¿Confirmás' }).getByText('Crédito libre'),
  ).toContainText('$');
  await button(page, 'Confirmar').click();
}

test.beforeEach(async () => void (await (await owner()).call(emptyCart)));

test('thirty scans give thirty units wherever the focus is, and press nothing', async ({
  page,
}) => {
  const faults = watchFaults(page);
  await openWidgets(page);
  await page.getByRole('searchbox').fill(third.ean);
  const quantity = page.locator('botica-search').getByLabel(`Cantidad de ${third.title}`);
  await expect(quantity).toBeVisible();
  await page.getByLabel('Lector EAN').check();
  const places = [
    page.getByLabel('Lector EAN'),
    quantity,
    button(page, 'Subir archivo'),
    page.getByRole('searchbox'),
    button(page, 'Confirmar compra'),
  ];
  const scans = [
    [first.ean, 'Enter'],
    [first.ean, 'Tab'],
    [`]d201${second.gtin}1727063010L2301`, 'Enter'],
    [second.gtin!, 'Enter'],
    [first.ean],
    [first.ean],
  ];
  for (const place of places) {
    await expect(place).toBeEnabled();
    await place.focus();
    for (const [code, ending] of scans) {
      await page.keyboard.type(code!);
      // The scanner's own pace: the next scan follows this one by 100 ms.
      await page.keyboard.press(ending ?? 'Shift', { delay: 100 });
    }
  }
  await expect(page.getByText('Agregados: 30')).toBeVisible();
  expect(await cartUnits()).toEqual({ [first.ean]: 20, [second.ean]: 10 });
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('searchbox')).toHaveValue(third.ean);
  await expectAccessible(page);

  await button(page, /^Deshacer el escaneo/)
    .first()
    .click();
  await quantity.focus();
  await page.keyboard.type('12\n');
  await page.getByLabel('Host field').pressSequentially(first.ean);
  await expect(page.getByLabel('Host field')).toHaveValue(first.ean);
  await expect.poll(cartUnits).toEqual({ [first.ean]: 19, [second.ean]: 10, [third.ean]: 12 });
  expect(faults).toEqual([]);
});

test('a scan whose reply is lost counts once, and an unknown one says so', async ({ page }) => {
  await openPortal(page, '/home');
  await page.route('**/additem', async (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.getByLabel('Lector EAN').check();
  await page.keyboard.type(`${first.ean}\n${first.ean}\n${madeUpBarcode(9)}\n`);
  await expect(page).toHaveURL(/\/search\?All$/);
  await expect(page.getByText('Con error: 1')).toBeVisible();
  expect(await cartUnits()).toEqual({ [first.ean]: 2 });
});

test('the camera reads a barcode that stays in view once', async ({ page }) => {
  const faults = watchFaults(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await openPortal(page, '/search?All');
  await page.getByLabel('Lector EAN').check();
  await button(page, 'Usar la cámara').click();
  await expect(page.getByRole('dialog').getByText(first.title)).toBeVisible();
  const filmed = () => page.locator('video').evaluate((film: HTMLVideoElement) => film.currentTime);
  await expect.poll(filmed).toBeGreaterThan((await filmed()) + 3);
  await button(page, 'Listo').click();
  expect(await cartUnits()).toEqual({ [first.ean]: 1 });
  expect(faults).toEqual([]);
});

test('a pasted list is mended in place and ordered from a partner page, and warns the second time', async ({
  page,
}) => {
  await openWidgets(page);
  const paste = async () => {
    await page.getByRole('tab', { name: 'Pegar una lista' }).click();
    await page
      .getByLabel('Un producto por línea')
      .fill(`${first.ean} x 2\n${second.ean}\nMIO-77001 3\n${gone.ean} 4`);
    await button(page, 'Subir').click();
  };
  await button(page, 'Subir archivo').click();
  await paste();
  await expect(page.getByRole('group', { name: 'Mostrar' })).toHaveText(
    /Todas 4.*Listas 1.*Sin stock 1.*Sin identificar 1.*Ilegibles 1/,
  );
  await expectAccessible(page);
  await button(page, 'Buscar el producto de la línea 3').click();
  await page.getByRole('searchbox', { name: 'Buscar el producto' }).fill(third.ean);
  await button(page, `Elegir ${third.title}`).click();
  await expect(page.getByLabel(`Cantidad de ${third.title}`)).toHaveValue('3');
  // No pause between the typing and the click: the 7 must be in the order.
  await page.getByLabel(`Cantidad de ${second.title}`).fill('7');
  await page.getByRole('dialog').getByRole('button', { name: 'Confirmar compra' }).click();
  await expect(page.getByRole('dialog', { name: '¿Confirmás' })).toContainText('Unidades: 12');
  await button(page, 'Confirmar').click();
  await expect(page.getByText('Líneas con faltas: 1 de 4')).toBeVisible();

  await button(page, 'Subir otro archivo').click();
  await paste();
  await page.getByRole('dialog').getByRole('button', { name: 'Confirmar compra' }).click();
  await expect(page.getByRole('dialog', { name: '¿Confirmás' })).toContainText(
    'Ya pediste este archivo',
  );
  await expect(button(page, 'Confirmar')).toBeDisabled();
});

test('a dropped file that is ambiguous asks, and a wrong one says why', async ({ page }) => {
  await openPortal(page, '/home');
  await button(page, 'Subir archivo').click();
  await expect(page.getByText(/Formatos admitidos: CSV/)).toBeVisible();
  await page.locator('[type=file]').setInputFiles(asFile('pedido.pdf', ['x']));
  await expect(page.getByText('La extensión de tu archivo es inválida.')).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'PEDIDO.TXT'));
    return dragged;
  }, `${first.ean}0020500 MG X 21`);
  await page.getByText('Arrastrá el archivo').dispatchEvent('drop', { dataTransfer });
  await button(page, 'Subir').click();
  await page.getByRole('radio', { name: /SIFACO/ }).check();
  await expectAccessible(page);
  await button(page, 'Subir').click();
  await expect(page).toHaveURL(/order-upload$/);
  await expect(page.getByLabel(`Cantidad de ${first.title}`)).toHaveValue('2');
});

test('filters live in the address, and a product leads to its alternatives and to favourites', async ({
  page,
}) => {
  await openPortal(page, '/search?All');
  await page.getByLabel('Sector').selectOption('Perfumería');
  await page.getByLabel(/^Fragancias \(/).check();
  await expect(page).toHaveURL(/\?All&sector=Perfumer%C3%ADa&fragrance$/);
  await page.reload();
  await expect(page.getByText('24 productos')).toBeVisible();
  await expect(page.getByLabel('Fragancias (24)')).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('searchbox').fill(gone.ean);
  await button(page, 'Alternativas').click();
  await expect(
    page.getByRole('table', { name: 'Alternativas' }).getByRole('row').nth(1),
  ).toContainText(gone.drug!, { ignoreCase: true });
  await Promise.all([page.waitForResponse('**/favorites'), button(page, 'Favorito').click()]);
  await expectAccessible(page);
  await page.goto(`${gateway.address}/user/favorites`);
  await expect(button(page, gone.title)).toBeVisible();

  await page.goto(`${gateway.address}/user/materials`);
  await button(page, 'Asociar un código').click();
  await page.getByRole('textbox', { name: 'Tu código' }).fill('a-1');
  await page.getByRole('searchbox', { name: 'Buscar el producto' }).fill(first.ean);
  await button(page, `Elegir ${first.title}`).click();
  await button(page, 'Borrar el código A-1').click();
  await expect(page.getByText('No hay códigos asociados.')).toBeVisible();
  await page.goto(`${gateway.address}/highlightedoffers`);
  await button(page, /^Agregar \d+ u\. de/)
    .first()
    .click();
  await expect(page.getByText('Producto/s agregado/s con éxito.')).toBeVisible();
  await expectAccessible(page);
});

test("a partner's lines, a named list and last week's missing items each fill the cart", async ({
  page,
}) => {
  const scarce = demo.find(
    (one) => one.stock! > 0 && one.stock! < 9 && one.pvp && !one.monthlyCap,
  )!;
  await openWidgets(page);
  await expect(page.getByText('No hay productos en el carrito')).toBeVisible();
  const lines = [
    { code: scarce.ean, quantity: 30 },
    { code: 'nada', quantity: 1 },
  ];
  const outcomes = await page.evaluate((wanted) => window.botica!.cart.addMany(wanted), lines);
  expect(outcomes.map((line) => line.outcome)).toEqual(['added', 'unknown']);
  await button(page, 'Listas').click();
  await page.getByLabel('Guardar el carrito como').fill('Lunes');
  await button(page, 'Guardar').click();
  await button(page, 'Agregar la lista Lunes').click();
  await expect(page.getByLabel(`Cantidad de ${scarce.title}`)).toHaveValue('60');
  await confirm(page);
  await button(page, 'Nuevo pedido').click();
  await page.getByRole('tab', { name: 'Faltantes' }).click();
  await page.getByLabel(`Cantidad de ${scarce.title}`).fill('5');
  await button(page, 'Enviar al pedido').click();
  await page.getByRole('tab', { name: /Recordatorio \([1-9]/ }).click();
  await expect(page.getByLabel(`Cantidad de ${scarce.title}`)).toHaveValue('5');
});

/** 135 lines in stock, 10 without and 5 unknown, from the chosen file to its response. */
async function orderFromFile(page: Page, barcodes: string[]) {
  const unknown = [1, 2, 3, 4, 5].map(madeUpBarcode);
  const stockFile = join(dirname(video), 'stock.csv');
  writeFileSync(
    stockFile,
    `ean;stock\n${barcodes.map((code, at) => `${code};${at < 10 ? 0 : 50}\n`).join('')}`,
  );
  expect((await gateway.run('import', 'stock', stockFile, '--json')).json().imported).toBe(145);
  const lines = [...barcodes, ...unknown].map(
    (code, at) => `${code}${'ARTÍCULO'.padEnd(30)}00${(at % 3) + 1}`,
  );
  await openPortal(page, '/home');
  await button(page, 'Subir archivo').click();
  await page.locator('[type=file]').setInputFiles(asFile('pedido.txt', lines));
  await button(page, 'Subir').click();
  await expect(page.getByRole('group', { name: 'Mostrar' })).toHaveText(
    /Todas 150.*Listas 135.*Sin stock 10.*Sin identificar 5/,
  );
  await confirm(page);
  await expect(page.getByText('Líneas con faltas: 15 de 150')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Bajar respuesta').click(),
  ]);
  const fields = (line: string) => line.slice(0, 13) + Number(line.slice(43));
  const response = readFileSync(await download.path(), 'latin1')
    .trimEnd()
    .split('\r\n');
  expect(response.map(fields)).toEqual([...lines.slice(0, 10), ...lines.slice(145)].map(fields));
}

test('a file of 150 lines is confirmed in five actions, and its response lists the faltas', async ({
  page,
}) => {
  await orderFromFile(
    page,
    plain.slice(3, 148).map((one) => one.ean),
  );
  await expectAccessible(page);
});

test("so is one of products from ANMAT's catalogue", async ({ page }) => {
  const file = realCatalogue('anmat-2015.csv');
  test.skip(!file, 'Needs anmat-2015.csv, which is not in the repository.');
  test.slow();
  await gateway.run('import', 'products', file!);
  const buyer = await owner();
  const { rowList } = await buyer.call(searchProducts, {
    searchText: 'comprimido recubierto',
    take: 1500,
  });
  const barcodes: string[] = [];
  for (const { barcode: matnr, noComercializa } of rowList) {
    if (barcodes.length === 145 || !matnr?.startsWith('779') || noComercializa) continue;
    // Some barcodes belong to several products.
    await buyer.call(getProduct, { matnr }).then(
      () => barcodes.push(matnr),
      () => undefined,
    );
  }
  await orderFromFile(page, barcodes);
});
