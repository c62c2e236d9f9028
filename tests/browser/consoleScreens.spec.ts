/** Every screen of the console, and every dialog that it opens, passes axe and works by keyboard. */
import { expect, test, type Page } from '@playwright/test';
import { searchEntries } from '../../src/core/contract/operator/billing';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { importFile } from '../../src/core/contract/operator/imports';
import { createKey } from '../../src/core/contract/operator/keys';
import { showOrder } from '../../src/core/contract/operator/orders';
import { placeForCustomer } from '../../src/core/contract/operator/phoneOrders';
import { startRecall } from '../../src/core/contract/operator/recalls';
import { createReturn } from '../../src/core/contract/returns';
import { expectAccessible, serveGateway, watchFaults } from '../support/browser';
import { dialog, memberOf, openConsole } from '../support/console';
import { SUNSCREEN } from '../support/hostPage';
import { button } from '../support/ordering';
import { field, heading, settled } from '../support/portal';
import { expectTabbable } from '../support/tabbing';

const gateway = serveGateway();
const kunnr = '100001';
const { code } = SUNSCREEN;

/** What `{name}` stands for in an address. */
const ids: Record<string, string> = {};

test.beforeAll(async () => {
  const { call } = await memberOf(gateway);
  const place = async () =>
    (await call(placeForCustomer, { kunnr, lines: [{ code, quantity: 3 }] })).orderNumber;
  const close = async (orderNumber: string) => {
    await call(runCutoff, { orderNumber });
    return call(showOrder, { orderNumber });
  };
  const { orderNumber, deliveryNumber, invoiceNumbers, lines } = await close(await place());
  await call(moveDelivery, { deliveryNumber, status: 'dispatched', lots: [{ code, lot: 'L9' }] });
  const line = {
    type: 'missing',
    idProduct: lines[0]!.idProduct,
    invoiceNumber: invoiceNumbers[0],
    quantity: 1,
  };
  const load = (kind: string, file: string) => call(importFile, { kind }, { file });
  await load(
    'products',
    'codigo;alfabeta;nombre;pvp\nZ1;9901;TALCO ZORZAL x 100 g;1500\nZ2;9901;TALCO ZORZAL 100 GR;1500',
  );
  await load('products', 'codigo;pvp\nZ1;15\nZ2;150000');
  await load('discounts', `Cliente;Sector;Descuento;Hasta\n${kunnr};Perfumería;12;31/12/2099`);
  await call(createKey, { name: 'erp', scopes: ['orders', 'billing'] });
  Object.assign(ids, {
    shipped: orderNumber,
    sent: deliveryNumber,
    packing: (await close(await place())).deliveryNumber,
    open: await place(),
    return: (await (await gateway.signIn('titular')).call(createReturn, { ...line, lines: [line] }))
      .orderNumber,
    recall: (await call(startRecall, { code, lot: 'L9', reason: 'Inventado' })).recallNumber,
    document: (await call(searchEntries, { kunnr })).rowList[0]!.documentId,
  });
});

/** Each address, and the buttons whose dialogs are opened there. */
const SCREENS: Record<string, Record<string, string[]>> = {
  orders: {
    '': ['Cerrar ahora'],
    '/search?q=farmacia': [],
    '/orders': [],
    '/orders/{open}': ['Modificar', 'Cancelar el pedido'],
    '/orders/{shipped}': [],
    '/deliveries': [],
    '/deliveries/{packing}': ['Cargar lote', 'Despachar'],
    '/deliveries/{sent}': [],
    '/documents/{document}': [],
  },
  customers: {
    '/customers': [],
    '/customers/100001': ['Cambiar el límite'],
    '/customers/100001?tab=account': ['Registrar un pago'],
    '/customers/100001?tab=users': ['Invitar un usuario'],
    '/customers/100001?tab=notices': ['Enviar un aviso'],
    '/customers/100001?tab=discounts': [],
    '/returns': [],
    '/returns/{return}': ['Aprobar'],
    '/recalls': ['Iniciar un retiro'],
    '/recalls/{recall}': [],
    [`/lots?code=${code}&lot=L9`]: [],
  },
  'catalogue and settings': {
    '/products': [],
    [`/products/${code}`]: [
      'Editar',
      'Subir una imagen',
      'Discontinuar',
      'Unir a otro',
      'Quitar un código',
    ],
    '/duplicates': ['Unir a otro'],
    '/prices': ['Aceptar', 'Cambiar los límites', 'Deshacer la última lista'],
    '/content': ['Publicar un banner'],
    '/content?tab=articles': ['Publicar una nota'],
    '/content?tab=company': [],
    '/settings': ['Invitar al equipo'],
    '/settings?tab=rules': [],
    '/settings?tab=keys': ['Crear una clave'],
    '/settings?tab=partners': [],
    '/settings?tab=webhook': [],
    '/audit': [],
  },
};

/** With `SCREENSHOTS` naming a folder, it also saves each at a desktop's width and a phone's. */
async function check(page: Page, name: string) {
  await settled(page);
  // The page behind a dialog has been checked, and axe may take the dialog's colours for its background.
  await expectAccessible(
    page,
    (await dialog(page).count()) > 0 ? ['botica-console', 'dialog[open]'] : undefined,
  );
  if (!process.env.SCREENSHOTS) return;
  for (const width of [360, 1366]) {
    await page.setViewportSize({ width, height: 768 });
    await page.screenshot({
      path: `${process.env.SCREENSHOTS}/${width}${name.replace(/\W+/g, '_')}.png`,
    });
  }
}

async function checkScreen(page: Page, name: string) {
  await expect(heading(page)).toBeVisible();
  await check(page, name);
  await page.evaluate(() => {
    document.body.insertAdjacentHTML('beforeend', '<a href="#end">End</a>');
    document.body.insertAdjacentHTML('afterbegin', '<a href="#start">Start</a>');
    document.links[0]!.focus();
  });
  await expectTabbable(page, 'botica-console');
  await page.locator('body > a').evaluateAll((links) => links.forEach((link) => link.remove()));
}

for (const [group, screens] of Object.entries(SCREENS)) {
  test(`the screens of ${group} @preact-only`, async ({ page }) => {
    test.slow();
    const faults = watchFaults(page);
    await openConsole(page, gateway);
    for (const [path, actions] of Object.entries(screens)) {
      await page.goto(
        `${gateway.address}/console${path.replace(/{(\w+)}/, (_, name) => ids[name]!)}`,
      );
      await checkScreen(page, path);
      for (const label of actions) {
        const opener = button(page, new RegExp(`^${label}`)).first();
        await opener.press('Enter');
        await expect(dialog(page)).toBeVisible();
        await check(page, `${path} ${label}`);
        await page.keyboard.press('Escape');
        await expect(opener).toBeFocused();
      }
    }
    expect(faults).toEqual([]);
  });
}

test('the screens that are first filled, and those before signing in @preact-only', async ({
  page,
}) => {
  await openConsole(page, gateway, '/customers/100001/order');
  await field(page, 'Buscar un producto').fill(code);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Confirmar el pedido')).toBeEnabled();
  await field(page, 'Buscar un producto').fill('ibuprofeno');
  await page.keyboard.press('Enter');
  await expect(button(page, /^Agregar /).first()).toBeFocused();
  await checkScreen(page, 'phone');

  await page.goto(`${gateway.address}/console/imports`);
  const buffer = Buffer.from(`ean;pvp;color\n${code};12.345,00;azul\n123;1,00;rojo\n`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'lista.csv', mimeType: 'text/csv', buffer });
  await expect(button(page, 'Descargar las rechazadas')).toBeVisible();
  await checkScreen(page, 'import');

  await page.goto(`${gateway.address}/console/account`);
  await button(page, 'Configurar').click();
  await expect(page.getByRole('img', { name: /^Código QR/ })).toBeVisible();
  await checkScreen(page, 'account');
  await button(page, 'Salir').click();
  await expect(field(page, 'Usuario')).toBeVisible();
  await checkScreen(page, 'sign-in');
  await page.goto(`${gateway.address}/console/password#token=x&user=ana`);
  await checkScreen(page, 'password');
});
