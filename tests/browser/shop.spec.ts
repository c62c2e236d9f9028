import { expect, test } from '@playwright/test';
import { setCartLine } from '../../src/core/contract/cart';
import { expectAccessible } from '../support/browser';
import { serveShop } from '../support/shop';

const { gateway, openShop } = serveShop();

test('each quantity rule says what it did, and the order names its faltas', async ({ page }) => {
  const { add, field, cart, confirm } = await openShop(page);
  await add('mínimo', '2');
  await expect(page.getByText('La cantidad mínima es de 5 unidades.')).toBeVisible();
  await expect(field('mínimo')).toHaveValue('5');
  await add('máximo', '50');
  await expect(
    page.getByText('Cantidad máxima por compra de Zeta máximo son 10 unidades'),
  ).toBeVisible();
  await add('agotado', '1');
  await expect(
    page.getByText('Zeta agotado sin stock. Quedará guardado como recordatorio'),
  ).toBeVisible();
  await add('escaso', '3');
  await expectAccessible(page);
  await cart.getByLabel('Retiro en droguería').check();
  await confirm();
  await expect(cart.getByText('Faltan 1: sin stock')).toBeVisible();
  await expect(cart.getByText(/^Retiro en droguería/)).toBeVisible();
  await cart.getByRole('button', { name: 'Nuevo pedido' }).click();
  await expect(cart.getByRole('tab', { name: 'Recordatorio (1)' })).toBeVisible();
});

test('text that is no quantity leaves the line as it was', async ({ page }) => {
  const { add, field, units } = await openShop(page);
  await add('común', '3');
  for (const typed of ['1.5', '-2', '123456']) {
    await field('común').selectText();
    await page.keyboard.type(typed, { delay: 120 });
    await page.keyboard.press('Enter');
    await expect(page.getByText(`«${typed}» no es una cantidad`)).toBeVisible();
    await expect(field('común')).toHaveValue('3');
  }
  await expect.poll(units).toBe(3);
});

test('a late reply never replaces a newer one, and names stay text', async ({ page }) => {
  const { search, field } = await openShop(page);
  await expect(field('común')).toBeVisible();
  const held = new Promise<import('@playwright/test').Route>((hold) =>
    page.route(/searchText=ibup/, hold),
  );
  await page.getByRole('searchbox').fill('ibup');
  const slow = await held;
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.getByRole('searchbox').fill('ypsilom');
  await expect(search.getByText('Mostramos resultados para «ypsilon»')).toBeVisible();
  await Promise.all([
    page.waitForEvent('requestfinished', (request) => request.url().includes('=ibup')),
    slow.continue(),
  ]);
  await page.keyboard.press('ArrowDown');
  await expect(search.getByLabel('Cantidad de Ypsilon <b>negrita</b>')).toBeFocused();
});

test('with the gateway down the widgets say so, keep what was typed, and recover', async ({
  page,
}) => {
  const { add, cart, search, units } = await openShop(page);
  await add('común', '1');
  await expect.poll(units).toBe(1);
  await gateway.kill();
  await add('común', '8');
  await page.getByRole('searchbox').fill('ypsilon');
  for (const widget of [cart, search])
    await expect(widget.getByText('No hay conexión')).toBeVisible();
  await expect(cart.getByLabel('Cantidad de Zeta común')).toHaveValue('8');
  await gateway.start();
  await expect(search.getByLabel('Cantidad de Ypsilon')).toBeVisible();
  await expect.poll(units).toBe(8);
  await expect(cart.getByText('No hay conexión')).toBeHidden();
});

test('a reply lost on its way makes one order, which the buyer is then shown', async ({ page }) => {
  const { add, cart, confirm, orders } = await openShop(page);
  const before = await orders();
  await add('común', '2');
  await page.route(/sendorder/, async (route) => {
    await page.route(/getallshoppingcart|orderbykey/, (lost) => lost.abort());
    await route.fetch();
    await route.abort();
  });
  await confirm();
  await expect(cart.getByText('No recibimos la respuesta')).toBeVisible();
  await page.unroute(/sendorder/);
  await confirm();
  await expect(cart.getByRole('heading', { name: /^Pedido N/ })).toBeVisible();
  expect(await orders()).toBe(before + 1);
});

test('after a reload, an unanswered confirmation turns out to have gone in', async ({ page }) => {
  const { add, cart, confirm, orders } = await openShop(page);
  const before = await orders();
  await add('común', '2');
  const sent = new Promise((done) => page.route(/sendorder/, (route) => route.fetch().then(done)));
  await confirm();
  await sent;
  await page.reload();
  await expect(cart.getByRole('heading', { name: /^Pedido N/ })).toBeVisible();
  expect(await orders()).toBe(before + 1);
});

test("a colleague's change during the review is shown before anything is ordered", async ({
  page,
}) => {
  const { add, buyer, cart, orders } = await openShop(page);
  const before = await orders();
  await add('común', '2');
  await cart.getByRole('button', { name: 'Confirmar compra' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectAccessible(page);
  await buyer.call(setCartLine, { idProduct: '7795345009582', quantity: 20 });
  await page.getByRole('dialog').getByRole('button', { name: 'Confirmar' }).click();
  await expect(cart.getByText('El carrito o sus precios cambiaron')).toBeVisible();
  await expect(cart.getByLabel('Cantidad de Zeta común')).toHaveValue('20');
  expect(await orders()).toBe(before);
});

test('buy buttons, the dropdown and the page API share one cart', async ({ page }) => {
  const { cart, units } = await openShop(page, 'bonusfarma');
  await expect(page.getByRole('button', { name: 'Agregar al carrito' })).toHaveCount(3);
  await page.getByRole('button', { name: 'Agregar al carrito' }).first().click();
  const heard = await page.evaluate(async () => {
    const events = [];
    addEventListener('botica:cart', (event) => events.push(event.detail));
    const api = await new Promise((ready) => window.boticaQueue.push(ready));
    await Promise.all([api.cart.set('7795345009582', 2), api.cart.add('7795345009582', 3)]);
    return events.at(-1);
  });
  expect(heard).toMatchObject({ totalUnits: 6, totalProducts: 2 });
  await cart.getByRole('button', { name: 'Carrito' }).click();
  await expect(cart.getByLabel('Cantidad de Zeta común')).toHaveValue('5');
  await expectAccessible(page);
  await cart.getByRole('button', { name: 'Ver todo' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Vaciar' }).click();
  await page
    .getByRole('dialog', { name: '¿Vaciar el carrito?' })
    .getByRole('button', { name: 'Vaciar' })
    .click();
  await expect.poll(units).toBe(0);
});

test('signing out in one tab signs the others out', async ({ page }) => {
  await openShop(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole('button', { name: /Salir/ }).click();
  await expect(page.getByText('Ingresá para ver tu carrito.')).toBeVisible();
});

for (const [username, reason] of [
  ['consulta', 'Tu usuario no puede hacer pedidos.'],
  ['representante', 'Un representante no puede confirmar pedidos.'],
  ['excedida', 'El crédito de su cuenta se encuentra excedido.'],
]) {
  test(`${username} is told why the cart cannot be confirmed`, async ({ page }) => {
    const { add, cart, field } = await openShop(page, 'gpsfarma', username);
    if (username === 'consulta') await expect(field('común')).toBeDisabled();
    else await add('común', '1');
    await expect(cart.getByText(reason!)).toBeVisible();
    await expect(cart.getByRole('button', { name: 'Confirmar compra' })).toBeDisabled();
  });
}
