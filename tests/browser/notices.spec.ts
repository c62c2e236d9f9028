/** The existing portal's messages, each where a user meets it, for work that succeeds and work that is refused. */
import { expect, test, type Page } from '@playwright/test';
import { emptyCart, getCart, setCartLine } from '../../src/core/contract/cart';
import { setMissingQuantity } from '../../src/core/contract/cartExtras';
import type { Endpoint } from '../../src/core/contract/endpoint';
import { addLink, removeLink } from '../../src/core/contract/finding';
import { getUploadConfig } from '../../src/core/contract/orderFiles';
import { sendOrder } from '../../src/core/contract/orders';
import { deleteReturn } from '../../src/core/contract/returns';
import { serveGateway } from '../support/browser';
import { orderLines } from '../support/invoices';
import { button, demo, first, openWidgets, second } from '../support/ordering';
import { field, openPortal } from '../support/portal';

const gateway = serveGateway();

const says = (page: Page, text: string) => expect(page.getByText(text).first()).toBeVisible();
const quantityOf = (page: Page, { title }: { title: string }) =>
  page.getByLabel(`Cantidad de ${title}`).first();

function refuseOnce(page: Page, { method, path }: Pick<Endpoint, 'method' | 'path'>) {
  let isRefused = false;
  return page.route(new RegExp(path.replace(/{\w+}/g, '\\w+')), (route) => {
    if (isRefused || route.request().method() !== method) return route.fallback();
    isRefused = true;
    const json = { statusCode: 400, code: 'refused', message: 'Rechazado.' };
    return route.fulfill({ status: 400, json, headers: { 'Access-Control-Allow-Origin': '*' } });
  });
}

async function enter(page: Page, product: { title: string }, units: string) {
  await quantityOf(page, product).fill(units);
  await quantityOf(page, product).press('Enter');
}

test.beforeEach(async () => void (await (await gateway.signIn('titular')).call(emptyCart)));

test('searching, adding and confirming', async ({ page }) => {
  const offered = demo.find(
    (one) =>
      one.pvp &&
      one.stock! > 9 &&
      !one.minOrder &&
      !one.packSize &&
      one.offerTiers?.[0]!.minimum > 1,
  )!;
  await openWidgets(page, gateway);
  await says(page, 'Resumen de pedido');
  await page.getByRole('searchbox').fill('zzqqxx');
  await says(page, 'MATERIAL NO ENCONTRADO');
  await page.getByRole('searchbox').fill(offered.ean);
  await refuseOnce(page, setCartLine);
  await enter(page, offered, '1');
  await says(page, '¡Error agregando el producto! Rechazado.');
  await expect(quantityOf(page, offered)).toHaveValue('');
  await enter(page, offered, '1');
  await says(page, `¡Producto en oferta! Agregá ${offered.offerTiers![0]!.minimum} unidades`);
  await page.route(`**/${sendOrder.path}`, () => undefined);
  await button(page, 'Confirmar compra').click();
  await button(page, 'Confirmar').click();
  await says(page, 'Procesando pedido');
});

test("editing last week's missing items", async ({ page }) => {
  const scarce = demo.find(
    (one) => one.stock! > 0 && one.stock! < 9 && one.pvp && !one.monthlyCap,
  )!;
  const buyer = await gateway.signIn('titular');
  await buyer.call(setCartLine, { idProduct: scarce.ean, quantity: 30 });
  await buyer.call(sendOrder);
  await openWidgets(page, gateway);
  await page.getByRole('tab', { name: 'Faltantes' }).click();
  await refuseOnce(page, setMissingQuantity);
  await enter(page, scarce, '5');
  await says(page, '¡Error al editar cantidad!');
  await enter(page, scarce, '6');
  await says(page, 'Cantidad modificada. Recuerda enviar el pedido para actualizar la cantidad');
});

test('uploading a file and editing its rows', async ({ page }) => {
  async function upload(text: string) {
    const file = { name: 'pedido.csv', mimeType: 'text/csv', buffer: Buffer.from(text) };
    await page.locator('[type=file]').setInputFiles(file);
    if (text) await button(page, 'Subir').click();
  }
  await openPortal(page, gateway, '/home');
  await button(page, 'Subir archivo').first().click();
  await says(page, 'Subir archivo maestro');
  await upload('');
  await says(page, 'Archivo vacío. Intentá de nuevo con otro archivo.');
  await upload(`ean;cantidad\n${first.ean};2\nNADA-1;3`);
  await says(page, 'No pudimos determinar a qué material pertenecen algunos productos.');
  await button(page, 'Subir archivo').first().click();
  await upload(`ean;cantidad\n${first.ean};2\n${second.ean};3`);
  await says(page, '¡Archivo subido con éxito! Revisá tu pedido y confirmalo');
  await refuseOnce(page, { method: 'PUT', path: 'updaterowfileshoppingcart' });
  await enter(page, second, '4');
  await says(page, '¡Error editando la cantidad del producto!');
  await enter(page, second, '5');
  await says(page, 'Cantidad editada con éxito');
});

test('an empty file is refused though it was chosen before the formats arrived', async ({
  page,
}) => {
  await openPortal(page, gateway, '/home');
  let letThrough = () => {};
  const chosen = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route(`**/${getUploadConfig.path}*`, (route) => chosen.then(() => route.fallback()));
  await button(page, 'Subir archivo').first().click();
  const file = { name: 'pedido.csv', mimeType: 'text/csv', buffer: Buffer.alloc(0) };
  await page.locator('[type=file]').setInputFiles(file);
  await says(page, 'pedido.csv');
  letThrough();
  await says(page, 'Archivo vacío. Intentá de nuevo con otro archivo.');
  await expect(button(page, 'Subir')).toBeDisabled();
});

test("linking and unlinking a code of the pharmacy's", async ({ page }) => {
  await openPortal(page, gateway, '/user/materials');
  await button(page, 'Asociar un código').click();
  await page.getByRole('textbox', { name: 'Tu código' }).fill('A-1');
  await page.getByRole('searchbox', { name: 'Buscar el producto' }).fill(first.ean);
  for (const [call, name, refused, done] of [
    [
      addLink,
      `Elegir ${first.title}`,
      '¡Error asociando el producto!',
      '¡Producto asociado con éxito!',
    ],
    [
      removeLink,
      'Borrar el código A-1',
      '¡Error borrando el producto!',
      '¡Producto borrado con éxito!',
    ],
  ] as const) {
    await refuseOnce(page, call);
    await button(page, name).click();
    await says(page, refused);
    await button(page, name).click();
    await says(page, done);
  }
});

test('filling, emptying, sending and deleting a return', async ({ page }) => {
  const inDialog = (name: string) =>
    page.getByRole('dialog').getByRole('button', { name, exact: true });
  async function addOne(tab: string) {
    await page.getByRole('tab', { name: tab }).click();
    await page.getByPlaceholder('Producto o código').fill(first.title);
    await button(page, `Agregar ${first.title}`).first().click();
    await page.getByRole('dialog').getByLabel('Cantidad').fill('1');
    if (tab === 'Sobrantes') await page.getByLabel('Lote').fill('L1');
    await inDialog('Agregar').click();
    await button(page, 'Devolución 1').click();
  }
  async function send(notice: string) {
    await button(page, 'Devolver productos').click();
    const remito = page.getByRole('dialog').getByLabel('Número de remito');
    await expect(page.getByRole('dialog')).toBeVisible();
    if (await remito.count()) await remito.fill('0001-1');
    await page.getByRole('dialog').getByRole('button').last().click();
    await says(page, notice);
    await button(page, 'Volver al histórico').click();
  }
  await orderLines(await gateway.signIn('titular'), { [first.ean]: 5 });
  await gateway.run('cutoff');
  await openPortal(page, gateway, '/returns?his');
  await addOne('Sobrantes');
  await says(page, 'Resumen de devolución');
  await says(page, 'Productos a devolver');
  await button(page, `Quitar ${first.title}`).click();
  await says(page, 'El producto fue eliminado');
  await page.keyboard.press('Escape');
  await addOne('Sobrantes');
  await button(page, 'Vaciar').click();
  await inDialog('Vaciar').click();
  await says(page, 'Carrito borrado con éxito.');
  await page.keyboard.press('Escape');
  await addOne('Sobrantes');
  await send(
    'Tu devolución fue procesada con éxito. ¡Gracias por informar la mercadería sobrante!',
  );
  await addOne('Faltantes');
  await send('Su reclamo fue procesado con éxito.');
  await refuseOnce(page, deleteReturn);
  await button(page, /^Eliminar la solicitud/)
    .first()
    .click();
  await inDialog('Eliminar').click();
  await says(page, 'Lo sentimos ocurrió un error en el sistema. Intenta de nuevo.');
});

test('a cart that could not be read shows no total, and says why once', async ({ page }) => {
  await page.route(`**/${getCart.path}`, (route) => route.abort());
  await openWidgets(page, gateway);
  const cart = page.locator('botica-cart');
  await expect(cart.getByRole('button', { name: 'Reintentar' })).toBeVisible();
  await expect(cart.getByText('No hay conexión')).toHaveCount(1);
  await expect(cart).not.toContainText('$');
});

test('a new password that breaks a rule', async ({ page }) => {
  await openPortal(page, gateway, '/user/change-password');
  await field(page, 'Contraseña actual').fill('Botica2026');
  await field(page, 'Nueva contraseña').fill('minusculas1');
  await field(page, 'Repetir nueva contraseña').fill('otra');
  await button(page, 'Cambiar contraseña').click();
  await says(page, 'La contraseña debe ser alfanumérica, debe tener entre 8 y 16 caracteres');
  await says(page, 'Las contraseñas no coinciden');
});
