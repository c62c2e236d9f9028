import { expect, test, type Page } from '@playwright/test';
import { listLimits, reviewApproval, setLimits } from '../../src/core/contract/approvals';
import { emptyCart, setCartLine } from '../../src/core/contract/cart';
import { exportOrders } from '../../src/core/contract/operator/erp';
import { formatMoney } from '../../src/core/rules/format';
import {
  expectAccessible,
  openHostPage,
  serveGateway,
  startSignedIn,
  watchFaults,
} from '../support/browser';
import { dialogOf, figure, operatorOf } from '../support/distributor';
import { breakable } from '../support/network';
import { button } from '../support/ordering';
import { field, openPortal } from '../support/portal';
import { loadSigma, OFFER, PACK, PLAIN } from '../support/sigma';
import { approve } from '../support/approvals';

const gateway = serveGateway();
test.beforeAll(() => loadSigma(gateway));

async function shoot(page: Page, name: string) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/approvals-${name}.png` });
}

async function fillCart(wanted: Record<string, number>) {
  const buyer = await gateway.signIn('comprador');
  await buyer.call(emptyCart);
  for (const [idProduct, quantity] of Object.entries(wanted))
    await buyer.call(setCartLine, { idProduct, quantity });
}

async function exported(orderNumber: string) {
  const { orders } = await operatorOf(gateway).call(exportOrders, { take: 500 });
  return orders.filter((order) => order.orderNumber === orderNumber);
}

test("a buyer's large order waits, the owner trims and approves it on a phone, and the ERP gets it once", async ({
  page,
  browser,
}) => {
  const phone = await (
    await browser.newContext({ viewport: { width: 360, height: 740 } })
  ).newPage();
  const faults = [watchFaults(page), watchFaults(phone)];
  await page.setViewportSize({ width: 1366, height: 768 });
  await openPortal(phone, gateway, '/approvals?view=limits');
  await phone
    .getByRole('row', { name: /Comprador/ })
    .getByRole('button')
    .click();
  await field(phone, 'Límite por pedido').fill('1000.50');
  await button(phone, 'Guardar').click();
  await expect(phone.getByRole('alert')).toContainText('con coma para los centavos');
  await field(phone, 'Límite por pedido').fill('1.000,50');
  await shoot(phone, 'limit-form');
  await button(phone, 'Guardar').click();
  await expect(phone.getByRole('row', { name: /Comprador/ })).toContainText('$1.000,50');
  await shoot(phone, 'limits');

  await fillCart({ [PLAIN]: 40, [PACK]: 24, [OFFER]: 10 });
  await openPortal(page, gateway, '/cart', 'comprador');
  await button(page, 'Confirmar compra').click();
  await expect(page.getByRole('dialog')).toContainText('Supera el límite de $1.000,50 por pedido.');
  await shoot(page, 'confirm');
  await button(page, 'Enviar a aprobación').click();
  await expect(figure(page, 'Estado')).toHaveText('Esperando aprobación');
  await expect(button(page, 'Aprobar')).toHaveCount(0);
  const orderNumber = new URL(page.url()).searchParams.get('number')!;
  expect(await exported(orderNumber)).toEqual([]);
  await shoot(page, 'waiting');

  await phone.getByRole('tab', { name: 'Pedidos' }).click();
  await shoot(phone, 'list');
  await phone.getByRole('link', { name: orderNumber }).click();
  await field(phone, 'Cantidad de Sigma paquete').fill('7');
  await expect(phone.getByText('Se vende de a 6.')).toBeVisible();
  await expect(button(phone, 'Aprobar')).toBeDisabled();
  await field(phone, 'Cantidad de Sigma paquete').fill('6');
  await field(phone, 'Cantidad de Sigma oferta').fill('0');
  await expect(button(phone, 'Aprobar')).toBeEnabled();
  await expectAccessible(phone);
  await shoot(phone, 'trim');
  await button(phone, 'Aprobar').click();
  const agreeing = dialogOf(phone, /^¿Aprobás/);
  await expect(agreeing).toContainText('Productos recortados: 2.');
  const agreed = await agreeing.textContent();
  await field(phone, 'Comentario para quien lo pidió (opcional)').fill('Queda en <b>depósito</b>');
  await (await breakable(phone.context(), /\/approve$/)).set('deaf');
  await agreeing.getByRole('button', { name: 'Aprobar' }).click();
  for (const screen of [phone, page]) {
    await expect(figure(screen, 'Estado')).toHaveText('Aprobado');
    await expect(figure(screen, 'Motivo')).toHaveText('Queda en <b>depósito</b>');
  }
  await shoot(page, 'approved');
  const received = await exported(orderNumber);
  expect(received).toMatchObject([
    {
      username: 'comprador',
      lines: [
        { barcode: PLAIN, confirmed: 40 },
        { barcode: PACK, confirmed: 6 },
      ],
    },
  ]);
  expect(agreed).toContain(formatMoney(received[0].total));
  expect(faults.flat()).toEqual([]);
  await phone.context().close();
});

test("a partner's page is held to the limit, hears of no order, and finds a waiting one after a lost reply", async ({
  page,
}) => {
  const owner = await gateway.signIn('titular');
  const { id } = (await owner.call(listLimits)).rowList.find(({ role }) => role === 'Comprador')!;
  await owner.call(setLimits, { id, orderLimit: 0, monthLimit: null });
  await fillCart({ [PLAIN]: 2 });
  await startSignedIn(page, gateway, 'comprador', 'gpsfarma');
  await openHostPage(page, gateway, '<botica-cart></botica-cart>');
  await page.evaluate(() =>
    document.addEventListener('botica:order', () => (document.title = 'Ordered')),
  );
  await button(page, 'Confirmar compra').click();
  await (await breakable(page.context(), /sendorder/)).set('deaf');
  await button(page, 'Enviar a aprobación').click();
  const cart = page.locator('botica-cart');
  await expect(cart.getByText(/El pedido espera la aprobación de un titular/)).toBeVisible();
  await expect(page).toHaveTitle('Host');
  await shoot(page, 'partner');
  const orderNumber = (await cart
    .getByRole('heading', { name: /^Pedido N/ })
    .textContent())!.replace(/\D/g, '');

  await openPortal(page, gateway, `/approvals?number=${orderNumber}`);
  await button(page, 'Rechazar').click();
  await field(page, 'Motivo').fill('Ya lo pedimos ayer');
  await page.getByRole('dialog').getByRole('button', { name: 'Rechazar' }).click();
  await expect(figure(page, 'Estado')).toHaveText('Rechazado');
  expect((await owner.call(reviewApproval, { orderNumber })).reason).toBe('Ya lo pedimos ayer');
  expect(await exported(orderNumber)).toEqual([]);
});

test("a file's order waits too, shows on the owner's home, and gets its faltas once approved", async ({
  page,
}) => {
  const owner = await gateway.signIn('titular');
  const { id } = (await owner.call(listLimits)).rowList.find(({ role }) => role === 'Comprador')!;
  await owner.call(setLimits, { id, orderLimit: 0, monthLimit: null });
  await openPortal(page, gateway, '/home', 'comprador');
  await button(page, 'Subir archivo').click();
  const buffer = Buffer.from(`Sucursal;EAN;Cantidad\nNorte;${PLAIN};5\nEstación;${PLAIN};3`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'cadena.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Subir').click();
  await button(page, 'Confirmar compra').click();
  await button(page, 'Enviar a aprobación').click();
  const branches = page.getByRole('table', { name: 'Pedidos por sucursal' });
  await expect(branches).toContainText('Esperando aprobación');
  await expect(button(page, /Descargar/)).toHaveCount(0);
  await shoot(page, 'file');
  const orderNumber = (await page.getByRole('heading', { name: /^Pedido N/ }).innerText()).replace(
    /\D/g,
    '',
  );

  const { now } = await owner.call(reviewApproval, { orderNumber });
  await approve(owner, orderNumber, [{ idProduct: now!.lines[0].idProduct, quantity: 2 }]);
  await expect(page.getByRole('table', { name: 'Faltas' })).toContainText('Lo recortó');
  await expect(branches).toContainText(`Pedido N.º ${orderNumber}`);

  await button(page, 'Revisar el pedido de Del Parque Estación').click();
  await button(page, 'Confirmar compra').click();
  await button(page, 'Enviar a aprobación').click();
  await expect(branches).toContainText('Esperando aprobación');
  await openPortal(page, gateway, '/home');
  await page.getByRole('link', { name: /sin aprobar/ }).click();
  await expect(button(page, 'Aprobar')).toBeVisible();
});
