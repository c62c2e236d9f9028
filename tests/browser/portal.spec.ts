import { expect, test } from '@playwright/test';
import { setCartLine } from '../../src/core/contract/cart';
import { forgotPassword } from '../../src/core/contract/passwords';
import { searchProducts } from '../../src/core/contract/search';
import { expectAccessible, serveGateway, startSignedIn, watchFaults } from '../support/browser';
import { field, goByMenu, heading, menu, openPortal, settled } from '../support/portal';

const gateway = serveGateway();

test('each screen of the shell is accessible, and fits a phone', async ({ page }) => {
  test.slow();
  const faults = watchFaults(page);
  await startSignedIn(page, gateway, 'titular');
  const screens = {
    '/home': 'Novedades de Esencia',
    '/catalogues': 'novedades.csv',
    '/esencia': 'Tres controles de un minuto',
    '/esencia?id=1': 'Antes de firmar',
    '/externallinks': 'ANMAT',
    '/help': 'Un pedido, paso a paso',
    '/contact': 'Tu centro de distribución',
    '/config': 'Archivo de respuesta',
    '/user': 'Guardar cambios',
    '/user/my-users': 'Representante Demo',
    '/user/change-password': 'Contraseña actual',
    '/gpsfarma': 'Abrir en otra pestaña',
  };
  for (const [path, text] of Object.entries(screens)) {
    await page.goto(gateway.address + path);
    await expect(page.getByText(text)).toBeVisible();
    await settled(page);
    await test.step(path, () => expectAccessible(page));
  }
  await expect(
    page.frameLocator('iframe').getByRole('button', { name: 'Ingresar' }).first(),
  ).toBeVisible();
  await expect(page.getByText('Actualizado al')).toHaveCount(0);
  expect(faults).toEqual([]);
});

test('deep links, Back, the skip link and the phone menu work', async ({ page }) => {
  await openPortal(page, gateway, '/no/such/place');
  await expect(page).toHaveURL(`${gateway.address}/?kunnr=0000100001`);
  await expect(page.getByText('Actualizado al')).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await page.getByRole('button', { name: 'Promoción 3 de 3' }).click();
  await page.getByRole('link', { name: /protectores solares/ }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('solar');
  await goByMenu(page, 'Catálogos');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Descargar Novedades/ }).click();
  expect((await download).suggestedFilename()).toBe('novedades.csv');
  await page.goBack();
  await page.reload();
  await expect(page.getByRole('row', { name: /SOLAR/ }).first()).toBeVisible();

  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('button', { name: 'Menú' }).click();
  await goByMenu(page, 'Perfil');
  await expect(page).toHaveTitle('Perfil · Droguería Botica');
  await page.getByRole('button', { name: 'Términos y condiciones' }).click();
  await expect(page.getByRole('dialog')).toContainText('29 dic 2026');
  await expectAccessible(page);
});

test('a view whose code does not come fails alone, and can be retried', async ({ page }) => {
  await openPortal(page, gateway, '/');
  await expect(page.getByText('Cierra en')).toBeVisible();
  await page.route('**/widgets/**', (route) => route.abort());
  await goByMenu(page, 'Ayuda');
  await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
  await page.unroute('**/widgets/**');
  await page.getByRole('main').getByRole('button', { name: 'Reintentar' }).click();
  await expect(heading(page)).toHaveText('Ayuda');
});

test('a switch of branch saves the quantity just typed, and outlasts a reload', async ({
  page,
}) => {
  const owner = await gateway.signIn('titular');
  const { rowList } = await owner.call(searchProducts, { searchText: 'cardon solar 120' });
  await owner.call(setCartLine, { idProduct: rowList[0]!.id, quantity: 12 });
  await openPortal(page, gateway, '/cart');
  const quantity = page.getByLabel(`Cantidad de ${rowList[0]!.productName}`);
  await expect(page.getByLabel('Sucursal')).toBeVisible();
  await quantity.fill('24');
  await page.getByLabel('Sucursal').selectOption('0000100002');
  await expect(page.getByText('No hay productos en el carrito')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Sucursal')).toHaveValue('0000100002');
  await page.getByLabel('Sucursal').selectOption('0000100001');
  await expect(quantity).toHaveValue('24');
});

test('a page size is checked, saved and obeyed, and a photo reaches the top bar', async ({
  page,
}) => {
  await openPortal(page, gateway, '/config', 'comprador');
  await field(page, 'Filas por página').fill('2,5');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Filas por página')).toHaveAccessibleDescription(/entre 3 y 100/);
  await field(page, 'Filas por página').fill('4');
  await page.keyboard.press('Enter');
  await expect(page.getByText('La configuración quedó guardada.')).toBeVisible();
  await page.getByRole('searchbox').fill('ibuprofeno');
  await expect(page.getByRole('row', { name: /IBUPROFENO/ })).toHaveCount(4);

  await page.goto(`${gateway.address}/user`);
  const picker = page.getByRole('main').locator('input[type=file]');
  await picker.setInputFiles({
    name: 'foto.png',
    mimeType: 'image/png',
    buffer: Buffer.from('no'),
  });
  await expect(page.getByText('No pudimos abrir ese archivo.')).toBeVisible();
  await picker.setInputFiles({
    name: 'foto.png',
    mimeType: 'image/png',
    buffer: await page.screenshot(),
  });
  await expect(page.getByRole('button', { name: 'Mi cuenta' }).locator('img')).toHaveAttribute(
    'src',
    /^data:image\/jpeg/,
  );
});

test("the account's status is a banner and a toast, which its poll keeps true", async ({
  page,
}) => {
  await page.clock.install();
  await page.route('**/notificationsHub/**', (route) => route.abort());
  await openPortal(page, gateway, '/bonusfarma', 'inhabilitada');
  const banner = page.getByRole('main').getByRole('alert');
  await expect(banner).toHaveText(
    'Su cuenta se encuentra inhabilitada. Por favor contacte a su Ejecutivo de Cuentas.',
  );
  await expect(heading(page)).toHaveText('Sin permiso');
  await expect(menu(page).getByRole('link', { name: 'Bonus Farma' })).toHaveCount(0);
  await gateway.run('customer', 'enable', '400001');
  await page.clock.fastForward(120_000);
  await expect(page.getByText('Su cuenta se encuentra habilitada')).toBeVisible();
  await expect(banner).toHaveCount(0);
  await expect(heading(page)).toHaveText('Bonus Farma');
});

test('a new version waits for the user to leave what they are typing', async ({ page }) => {
  const checked = page.waitForResponse('**/meta.json');
  await openPortal(page, gateway, '/user/invite');
  await (await checked).finished();
  await field(page, 'Nombre').fill('A medias');
  await page.route('**/meta.json', (route) => route.fulfill({ json: { version: '9.9.9' } }));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('Hay una versión nueva')).toBeVisible();
  await expect(field(page, 'Nombre')).toHaveValue('A medias');
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('link', { name: 'Ir ahora' }).click(),
  ]);
  await expect(heading(page)).toHaveText('Hola, Titular');
  await expect(page.getByText('Hay una versión nueva')).toHaveCount(0);
});

test("/sso replaces the session, spares the site's own storage and leaves no token behind", async ({
  page,
}) => {
  await openPortal(page, gateway, '/');
  await page.evaluate(() => localStorage.setItem('access_token', 'theirs'));
  for (const [mark, username, name] of [
    ['?', 'vecina', 'Vecina'],
    ['#', 'consulta', 'Consulta'],
  ]) {
    const { access_token, refresh_token } = (await gateway.signIn(username!)).tokens;
    await page.goto(
      `${gateway.address}/sso${mark}${new URLSearchParams({ access_token, refresh_token })}`,
    );
    await expect(heading(page)).toHaveText(`Hola, ${name}`);
    await expect(page).toHaveURL(/\/home(\?kunnr=\d+)?$/);
  }
  await page.goBack();
  await expect(page).toHaveURL(/\/home(\?kunnr=\d+)?$/);
  expect(await page.evaluate(() => localStorage.getItem('access_token'))).toBe('theirs');
});

test("the demo's index shows the outbox", async ({ page }) => {
  await (await gateway.signIn('titular')).call(forgotPassword, { email: 'excedida@example.com' });
  await expect(async () => {
    await page.goto(`${gateway.address}/demo/`);
    await page.getByRole('link', { name: /reset-pass/ }).click({ timeout: 2000 });
  }).toPass();
  await expect(field(page, 'Usuario')).toHaveValue('excedida');
});
