import { expect, test, type Page } from '@playwright/test';
import { emptyCart, getCart, setCartLine } from '../../src/core/contract/cart';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { expectAccessible, serveGateway } from '../support/browser';
import { dialogOf, figure, load, operatorOf } from '../support/distributor';
import { orderLines } from '../support/invoices';
import { button } from '../support/ordering';
import { openPortal } from '../support/portal';
import { loadSigma, PLAIN, TRANSFER, VALE } from '../support/sigma';

const gateway = serveGateway();
const staff = () => operatorOf(gateway);

test.beforeAll(() => loadSigma(gateway));

const note = (page: Page) => page.getByLabel('Nota para el depósito');
const vale = (page: Page) => page.getByLabel('N.º de vale de Sigma con vale');

test("a cart's note and vale outlast a refusal and a reload, and are not the next order's", async ({
  page,
}) => {
  const buyer = await gateway.signIn('vecina');
  await buyer.call(emptyCart);
  await buyer.call(setCartLine, { idProduct: VALE, quantity: 2 });
  await openPortal(page, gateway, '/cart', 'vecina');
  await button(page, 'Confirmar compra').click();
  await note(page).fill('Tocar <i>timbre</i>');
  await vale(page).fill(' V-0042 ');
  await expectAccessible(page);
  await buyer.call(setCartLine, { idProduct: PLAIN, quantity: 1 });
  await button(page, 'Confirmar').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await button(page, 'Confirmar compra').click();
  await expect(note(page)).toHaveValue('Tocar <i>timbre</i>');
  // A vale's field adds no key to a confirmation.
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  const detail = dialogOf(page, /^Pedido N/);
  await expect(figure(detail, 'Nota para el depósito')).toHaveText('Tocar <i>timbre</i>');
  await expect(detail).toContainText('Vale N.º V-0042');

  await buyer.call(setCartLine, { idProduct: VALE, quantity: 1 });
  await page.goto(`${gateway.address}/cart`);
  await button(page, 'Confirmar compra').click();
  await expect(note(page)).toHaveValue('');
  await expect(vale(page)).toHaveValue('');
  await vale(page).fill('V-0043');
  await page.keyboard.press('Escape');
  // The vale of a product that has left the cart does not hold the order up.
  await buyer.call(emptyCart);
  await buyer.call(setCartLine, { idProduct: PLAIN, quantity: 1 });
  await button(page, 'Confirmar compra').click();
  await button(page, 'Confirmar').click();
  await expect(detail).toContainText('Sigma común');
});

test("a file's order takes a note and a vale, and leads to its detail", async ({ page }) => {
  await openPortal(page, gateway, '/home', 'vecina');
  await button(page, 'Subir archivo').first().click();
  const buffer = Buffer.from(`ean;cantidad\n${VALE};3\n${PLAIN};2\n`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'pedido.csv', mimeType: 'text/csv', buffer });
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^(Subir|Cargar|Enviar)/ })
    .last()
    .click();
  await button(page, 'Confirmar compra').click();
  await note(page).fill('Por la tarde');
  await vale(page).fill('V-0050');
  await page.route('**/sendorder', (route) => route.abort(), { times: 1 });
  await button(page, 'Confirmar').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Confirmar compra').click();
  await button(page, 'Confirmar').click();
  await button(page, 'Ver pedido').click();
  await expect(dialogOf(page, /^Pedido N/)).toContainText(
    /Por la tarde.*Modificar pedido.*Vale N.º V-0050/,
  );
});

test('a back order warns of its lost price, and asks once for the units that still wait', async ({
  page,
}) => {
  const buyer = await gateway.signIn('vecina');
  await buyer.call(emptyCart);
  const { orderNumber } = await orderLines(buyer, { [TRANSFER]: 10 });
  await staff().call(runCutoff);
  await load(gateway, 'stock', `EAN;Stock\n${TRANSFER};100`);
  await orderLines(buyer, { [TRANSFER]: 2 });
  await buyer.call(setCartLine, { idProduct: TRANSFER, quantity: 1 });
  const inCart = async () => (await buyer.call(getCart)).shoppingCartSummary.totalUnits;

  await openPortal(page, gateway, `/records?view=backorder&number=${orderNumber}`, 'vecina');
  const detail = dialogOf(page, /^Backorder/);
  const add = button(page, 'Agregar todo al carrito');
  await expect(detail.locator('[data-label=Pendientes]')).toHaveText('6');
  await expect(detail).toContainText('Hoy cuesta $72,00 por unidad; en el transfer, $57,60.');
  await expect(detail).toContainText('Ya en el carrito: 1');
  await expectAccessible(page);
  for (let visit = 0; visit < 2; visit++) {
    await add.click();
    await expect(detail.getByText('En el carrito: 6', { exact: true })).toBeVisible();
    expect(await inCart()).toBe(6);
    await page.reload();
  }

  // A screen that has not heard of the new order cannot ask for them again.
  await expect(add).toBeEnabled();
  await page.route('**/additemsfrombackorder', (route) =>
    orderLines(buyer, {}).then(() => route.continue()),
  );
  await add.click();
  await expect(page.getByText('Esas unidades ya se pidieron de nuevo.')).toBeVisible();
  await expect(detail.locator('[data-label=Pendientes]')).toHaveText('0');
  await expect(add).toBeDisabled();
  expect(await inCart()).toBe(0);
});
