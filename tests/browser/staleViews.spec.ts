/** One step off the happy path: a second tab, a lost reply, a reload, a session that ended. */
import { expect, test, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { setCartLine } from '../../src/core/contract/cart';
import { saveNamedList } from '../../src/core/contract/cartExtras';
import { signOutEverywhere } from '../../src/core/contract/identity';
import {
  getEcommerceOrder,
  searchEcommerceOrders,
  setEcommerceStatus,
} from '../../src/core/contract/importedHistory';
import { setCustomerDisabled } from '../../src/core/contract/operator/customers';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { reversePayment } from '../../src/core/contract/operator/payments';
import { listDebins } from '../../src/core/contract/payments';
import { getReturnCart } from '../../src/core/contract/returns';
import { updateProfile } from '../../src/core/contract/users';
import { changeUserSettings } from '../../src/core/contract/userSettings';
import { expectAccessible, serveGateway } from '../support/browser';
import { dialogOf, load, operatorOf } from '../support/distributor';
import { orderLines } from '../support/invoices';
import { addAccount } from '../support/money';
import { breakable } from '../support/network';
import { madeUpBarcode } from '../support/orderFiles';
import { button } from '../support/ordering';
import { field, heading, openPortal, signInByForm } from '../support/portal';

const gateway = serveGateway();
const CODE = madeUpBarcode(841);

test.beforeAll(async () => {
  await load(gateway, 'products', `ean;nombre;pvp;stock\n${CODE};FRESQUEX;1000;500`);
  await orderLines(await gateway.signIn('vecina'), { [CODE]: 10 });
  await operatorOf(gateway).call(runCutoff);
});

async function secondTab(page: Page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test('marking all as read in one tab clears the other', async ({ page }) => {
  await openPortal(page, gateway, '/notifications?unread=si');
  const other = await secondTab(page);
  await expect(button(other, /^Notificaciones: \d+ sin leer/)).toBeVisible();
  await button(page, 'Marcar todas como leídas').click();
  await expect(other.getByRole('main')).toContainText('No hay notificaciones nuevas');
  await expect(button(other, /sin leer/)).toHaveCount(0);
});

test("another device's page size and name show without a reload", async ({ page }) => {
  const elsewhere = await gateway.signIn('consulta');
  await openPortal(page, gateway, '/records', 'consulta');
  await expect(page.locator('tbody tr').nth(4)).toBeVisible();
  await elsewhere.call(changeUserSettings, { globalPageSize: 4 });
  await expect(page.getByRole('table', { name: 'Pedidos' }).locator('tbody tr')).toHaveCount(4);
  const details = { idDocument: '30123456', phoneNumber: '1155550100' };
  await elsewhere.call(updateProfile, { ...details, firstname: 'Zoe', lastname: 'Quiroga' });
  await expect(page.getByRole('banner').getByText('ZQ')).toBeVisible();
});

test('a second change shows though it came while the first was being fetched', async ({ page }) => {
  const elsewhere = await gateway.signIn('comprador');
  const details = { idDocument: '30123457', phoneNumber: '1155550101', lastname: 'Yunes' };
  let heard = 0;
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => payload.includes('"topic":"user"') && heard++),
  );
  await openPortal(page, gateway, '/records', 'comprador');
  await expect(page.locator('tbody tr').first()).toBeVisible();
  await page.route(
    '**/connect/token',
    async (route) => {
      const response = await route.fetch();
      const before = heard;
      await elsewhere.call(updateProfile, { ...details, firstname: 'Ximena' });
      await expect.poll(() => heard).toBeGreaterThan(before);
      await route.fulfill({ response });
    },
    { times: 1 },
  );
  await elsewhere.call(updateProfile, { ...details, firstname: 'Wanda' });
  await expect(page.getByRole('banner').getByText('XY')).toBeVisible();
});

test('an open upload hears that the account was unblocked', async ({ page }) => {
  await openPortal(page, gateway, '/order-upload', 'inhabilitada');
  await button(page, 'Subir archivo').first().click();
  await expect(page.getByText(/no dispone de crédito/i)).toBeVisible();
  await operatorOf(gateway).call(setCustomerDisabled, { kunnr: '0000400001', disabled: false });
  await expect(page.getByText(/no dispone de crédito/i)).toHaveCount(0);
});

test('a status chosen before a colleague cancelled the order does not overwrite that', async ({
  page,
}) => {
  const colleague = await gateway.signIn('titular');
  const { rowList } = await colleague.call(searchEcommerceOrders);
  const { number } = rowList.find(({ status }) => !['cancelled', 'delivered'].includes(status))!;
  await openPortal(page, gateway, `/records?view=javit&number=${number}`);
  await page.getByLabel('Cambiar el estado').selectOption('delivered');
  await colleague.call(setEcommerceStatus, { number, status: 'cancelled' });
  await button(page, 'Guardar estado').click();
  await expect(page.getByText('el pedido pasó a «Cancelado»')).toBeVisible();
  expect((await colleague.call(getEcommerceOrder, { number })).status).toBe('cancelled');
});

test("a return's line is added once through a lost reply, and its remito outlives a reload", async ({
  page,
  context,
}) => {
  await openPortal(page, gateway, '/returns?com&q=fresquex', 'vecina');
  await button(page, 'Agregar FRESQUEX').click();
  await page.getByLabel('Cantidad').fill('6');
  await page.getByRole('dialog').getByLabel('Lote').fill('L1');
  const add = page.getByRole('dialog').getByRole('button', { name: 'Agregar', exact: true });
  const network = await breakable(context, /return\/addcart/);
  await network.set('deaf');
  await add.click();
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await network.set('up');
  await add.click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const stored = await (
    await gateway.signIn('vecina')
  ).call(getReturnCart, { type: 'commodities' });
  expect(stored.totalUnits).toBe(6);

  await button(page, 'Revisar y devolver').click();
  await page.getByLabel('Número de remito').fill('0001-77');
  await page.reload();
  await expect(page.getByLabel('Número de remito')).toHaveValue('0001-77');
});

test('one payment draft in two tabs makes one DEBIN, which says so when it is reversed', async ({
  page,
}) => {
  const buyer = await gateway.signIn('vecina');
  await addAccount(buyer, '30999000025');
  const before = (await buyer.call(listDebins)).totalRows;
  await openPortal(page, gateway, '/payments', 'vecina');
  await page
    .getByRole('checkbox', { name: /^Factura/ })
    .first()
    .check();
  await button(page, 'Continuar').click();
  await expect(page.getByRole('radio')).toBeChecked();
  await button(page, 'Continuar').click();
  await expect(button(page, 'Pedir DEBIN')).toBeVisible();
  // As the browser's own 'Duplicate' does, it starts with the first tab's storage.
  const [other] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ]);
  await expect(button(other, 'Pedir DEBIN')).toBeVisible();
  for (const tab of [page, other]) {
    await button(tab, 'Pedir DEBIN').click();
    await expect(tab.getByText('Pendiente')).toBeVisible();
  }
  expect((await buyer.call(listDebins)).totalRows).toBe(before + 1);

  await other.goto(`${gateway.address}/demo/`);
  await other.getByRole('button', { name: 'Aceptar los DEBIN' }).click();
  await expect(page.getByText('Acreditado')).toBeVisible();
  const { receiptNumber } = (await buyer.call(listDebins)).rowList[0]!;
  await operatorOf(gateway).call(reversePayment, { receiptNumber, reason: 'Contracargo.' });
  await expect(page.getByRole('main')).toContainText('su importe volvió a tu deuda');
  await expect(page.getByRole('main')).not.toContainText('descontamos');
});

test('a saved list can be seen before it is added', async ({ page }) => {
  const buyer = await gateway.signIn('vecina');
  await buyer.call(setCartLine, { idProduct: CODE, quantity: 7 });
  await buyer.call(saveNamedList, { name: 'Lunes' });
  await openPortal(page, gateway, '/cart', 'vecina');
  await button(page, /listas/i).click();
  await button(page, 'Ver la lista Lunes').click();
  await expect(dialogOf(page, 'Lunes').getByRole('row', { name: /FRESQUEX/ })).toContainText('7');
  await expectAccessible(page);
});

test('a session that was ended elsewhere says why', async ({ page }) => {
  await openPortal(page, gateway, '/records', 'comprador');
  await expect(page.getByRole('table', { name: 'Pedidos' })).toBeVisible();
  await (await gateway.signIn('comprador')).call(signOutEverywhere);
  await page.reload();
  await expect(
    page.getByText('Tu sesión terminó porque saliste de todos los sitios.'),
  ).toBeVisible();
});

test('renewing an expired password goes on to the link that was opened, and remembers the user', async ({
  page,
}) => {
  await page.goto(`${gateway.address}/search?q=fresquex`);
  await page.getByLabel('Recordarme').check();
  await signInByForm(page, 'vencida');
  await expect(page).toHaveURL(/change-password/);
  await field(page, 'Contraseña actual').fill(DEMO_PASSWORD);
  for (const label of ['Nueva contraseña', 'Repetir nueva contraseña'])
    await field(page, label).fill('OtraClave2027');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/search\?q=fresquex/);
  const later = await secondTab(page);
  await expect(later.getByText('FRESQUEX').first()).toBeVisible();
  await expect(heading(later)).not.toHaveText('Ingresá a tu cuenta');
});
