import { expect, test, type Page } from '@playwright/test';
import { addLink } from '../../src/core/contract/finding';
import { expectAccessible, serveGateway } from '../support/browser';
import { madeUpBarcode } from '../support/orderFiles';
import { button, first, gone, openWidgets, second, third } from '../support/ordering';
import { openPortal } from '../support/portal';
import { breakable } from '../support/network';

const gateway = serveGateway();

const SEND_ORDER = '**/shoppingcart/sendorder';

async function paste(page: Page, ...lines: string[]) {
  await button(page, /^Subir (otro )?archivo$/)
    .first()
    .click();
  await page.getByRole('tab', { name: 'Pegar una lista' }).click();
  await page.getByLabel('Un producto por línea').fill(lines.join('\n'));
  await button(page, 'Subir').click();
}

const quantityOf = (page: Page, name: string) =>
  page.getByLabel(`Cantidad de ${name}`, { exact: true });

test('a chat asks how to read it and for its unclear line, and its faltas reach the history', async ({
  page,
}) => {
  await openPortal(page, gateway, '/home');
  await paste(
    page,
    'Buen día, pedido:',
    `1 - ${first.ean} Amoxicilina x 5`,
    `2 - ${second.ean} Enalapril 6 cajas`,
    `3 - ${first.ean} Amoxicilina 2 unidades`,
    `4 - ${third.ean} Losartán 2 packs`,
    `9 - ${madeUpBarcode(1)} Gasas x 3`,
  );
  await page.getByRole('radio', { name: /el último número/ }).check();
  await expectAccessible(page);
  await button(page, 'Subir').click();
  await expect(page.getByText(`En el archivo: 4 - ${third.ean} Losartán 2 packs`)).toBeVisible();
  await quantityOf(page, third.title).fill('4');
  await button(page, 'Quitar la línea 2').click();
  await expect(quantityOf(page, first.title)).toHaveValue('2');
  await page.getByText('Líneas que no piden nada: 1').click();
  await expectAccessible(page);

  await page.getByLabel(/Retiro en droguería/i).check();
  await page.reload();
  await button(page, 'Confirmar compra').last().click();
  await expect(page.getByRole('dialog', { name: '¿Confirmás' })).toContainText(
    /Retiro en droguería.*Unidades: 12.*Líneas con faltas: 1.*Gasas.*Faltan 3 de 3/,
  );
  await button(page, 'Confirmar').click();
  const number = /\d+/.exec(await page.getByRole('heading', { name: /^Pedido N/ }).innerText());

  await page.goto(`${gateway.address}/records?view=pedidos&number=${number}`);
  await expect(page.getByRole('table', { name: 'Faltas del archivo' })).toContainText('Gasas');
  await Promise.all([page.waitForEvent('download'), button(page, 'Bajar respuesta').click()]);
  await expectAccessible(page);
});

test('an older tab neither confirms nor discards the newer draft, and an empty order says so', async ({
  page,
  context,
}) => {
  // With pushes it would not be older.
  await page.route('**/negotiate*', (route) => route.abort());
  await openPortal(page, gateway, '/home');
  await paste(page, `${first.ean} 1`);
  const other = await context.newPage();
  for (const [action, units] of [
    ['Confirmar compra', '2'],
    ['Descartar', '3'],
  ] as const) {
    await expect(button(page, 'Descartar')).toBeVisible();
    await other.goto(`${gateway.address}/home`);
    await paste(other, `${gone.ean} ${units}`);
    await expect(quantityOf(other, gone.title)).toHaveValue(units);
    await button(page, action).last().click();
    if (action === 'Descartar')
      await page.getByRole('dialog').getByText(action, { exact: true }).click();
    await expect(page.getByText('o lo reemplazó otro')).toBeVisible();
    await expect(quantityOf(page, gone.title)).toHaveValue(units);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }

  await button(page, 'Confirmar compra').last().click();
  await button(page, 'Registrar las faltas').click();
  await expect(page.getByRole('heading', { name: 'Nada para entregar' })).toBeVisible();
  await expect(page.getByText('agregado con éxito')).toHaveCount(0);
});

test("a review that another tab's file replaces says so", async ({ page, context }) => {
  await openPortal(page, gateway, '/home');
  await paste(page, `${first.ean} 1`);
  await expect(quantityOf(page, first.title)).toHaveValue('1');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(quantityOf(other, first.title)).toHaveValue('1');
  await paste(other, `${second.ean} 2`);
  await expect(page.getByText('desde otra pestaña')).toBeVisible();
  await expect(quantityOf(page, second.title)).toHaveValue('2');
  await expect(quantityOf(other, second.title)).toHaveValue('2');
  await expect(other.getByText('desde otra pestaña')).toHaveCount(0);
});

test('a confirmation shows that it is working, and its lost reply is found after a reload', async ({
  page,
}) => {
  await openWidgets(page, gateway);
  await paste(page, `${second.ean} 7`);
  const review = page.getByRole('dialog').getByRole('button', { name: 'Confirmar compra' });
  await expect(review).toBeEnabled();
  // A push may ask for the draft too, so every such call is held.
  const network = await breakable(page.context(), /getfileshoppingcartresults/);
  await network.set('hung');
  await review.click();
  await expect(review).toHaveAttribute('aria-busy', 'true');
  await network.set('up');
  await button(page, 'Cancelar').click();
  await expect(review).toBeFocused();

  await page.route('**/orderbykey*', (route) => route.abort());
  await page.route(SEND_ORDER, (route) => route.fetch().then(() => route.abort()));
  await review.click();
  await button(page, 'Confirmar').click();
  await expect(page.getByText('No recibimos la respuesta').first()).toBeVisible();
  await page.reload();
  await page.unrouteAll();
  await button(page, 'Subir archivo').click();
  await expect(page.getByText('El pedido fue agregado con éxito.')).toBeVisible();
  await button(page, 'Ver respuesta').click();
  await expect(page.getByText('Todos los productos quedaron confirmados.')).toBeVisible();
});

test('linking a code that is in use asks first', async ({ page }) => {
  const owner = await gateway.signIn('titular');
  await owner.call(addLink, { idClientProduct: 'LEVOC', idProduct: first.ean });
  await openPortal(page, gateway, '/user/materials');
  await button(page, 'Asociar un código').click();
  await page.getByRole('dialog').getByLabel('Tu código').fill('levoc');
  await page.getByRole('searchbox', { name: 'Buscar el producto' }).fill(second.ean);
  await button(page, `Elegir ${second.title}`).click();
  await expect(page.getByRole('dialog', { name: '¿Cambiar' })).toContainText(first.title);
  await button(page, 'Cambiar').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByRole('row', { name: 'LEVOC' })).toContainText(second.title);
});
