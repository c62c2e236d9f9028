/** Ordering at the pace of a practised hand. */
import { expect, test, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { setCartLine } from '../../src/core/contract/cart';
import { expectAccessible, signInByPopup } from '../support/browser';
import { loaderTag, openMarkup, startAsBuyer } from '../support/hostPage';
import { breakable } from '../support/network';
import { button } from '../support/ordering';
import { openPortal } from '../support/portal';
import { CODES, handsOn, serveShop } from '../support/shop';

const { gateway, openShop, load } = serveShop();

test.beforeAll(async () => {
  await load('offers', `ean;minimo;descuento\n${CODES.oferta};10;50\n${CODES.cupo};6;80`);
  // An unmissable offer is on the first page of cards.
  await load('products', 'codigo;nombre;precio;imperdible\n9;Zeta cupo;100;Prueba');
});

const focusedWidget = (page: Page) => page.evaluate(() => document.activeElement!.localName);
const buyButton = (code: string) =>
  `${loaderTag(gateway)}<botica-buy-button code="${code}"></botica-buy-button>`;

for (const site of ['gpsfarma', 'bonusfarma']) {
  test(`Ctrl+Enter confirms from the search on ${site}'s page`, async ({ page }) => {
    const { add, cart, field } = await openShop(page, site);
    await add('común', '3');
    // On an empty quantity it adds nothing.
    await field('máximo').press('Control+Enter');
    await expect(page.getByRole('dialog')).toContainText('Productos: 1 · Unidades: 3');
    await page.keyboard.press('Escape');
    await page.getByRole('searchbox').press('Control+Enter');
    await expect(page.getByRole('dialog')).toBeVisible();
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await expect(cart.getByRole('heading', { name: /^Pedido N/ })).toBeVisible();
  });
}

test('quantities typed before their results arrive go to those results', async ({
  page,
  context,
}) => {
  const { saved, field } = await openShop(page);
  await expect(field('común')).toBeVisible();
  const network = await breakable(context, /materiales/);
  await network.set('hung');
  const box = page.getByRole('searchbox');
  await box.selectText();
  await page.keyboard.type('zeta comun\n\n59');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('\nzeta maximo\n3\n');
  await expect(box).toHaveValue('zeta comun');
  await network.set('up');
  await expect.poll(saved).toEqual({ común: 5, máximo: 3 });
  await expect(box).toBeFocused();

  for (const text of ['qqqqqq', 'ypsilom']) {
    await network.set('hung');
    await box.selectText();
    await page.keyboard.type(`${text}\n4\n`);
    await network.set('up');
    await expect(page.getByText('No cargamos «4».')).toBeVisible();
    await button(page, 'Cerrar').last().click();
  }
  expect(await saved()).toEqual({ común: 5, máximo: 3 });
});

test("the portal's top bar takes a name and a quantity from any page", async ({ page }) => {
  const buyer = await startAsBuyer(page, gateway);
  await openPortal(page, gateway, '/home');
  await page.getByRole('searchbox').focus();
  await page.keyboard.type('zeta maximo\n7\n');
  await expect(page.getByRole('table', { name: 'Pedido' }).getByRole('textbox')).toHaveValue('7');
  await expect(page.getByText('Producto agregado con éxito')).toBeVisible();
  expect(
    (await buyer.call(setCartLine, { idProduct: CODES.común, quantity: 0 })).shoppingCartSummary
      .totalUnits,
  ).toBe(7);
});

test('typing 12 slowly warns of no minimum, and a 2 that stays does', async ({ page }) => {
  const { field, saved } = await openShop(page);
  const warning = page.getByText('La cantidad mínima es de 5');
  await Promise.all([page.waitForResponse(/additem/), field('mínimo').pressSequentially('1')]);
  await page.keyboard.type('2\n', { delay: 200 });
  await expect(page.getByText('Producto agregado con éxito')).toBeVisible();
  expect(await warning.count()).toBe(0);
  expect(await saved()).toEqual({ mínimo: 12 });
  await field('mínimo').fill('2');
  await expect(warning).toBeVisible();
});

test("the focus stays in the cart through a colleague's edit and a removal", async ({ page }) => {
  const { add, buyer, cart, confirmButton, line, saved, hubReady } = await openShop(page);
  await hubReady;
  for (const name of ['común', 'máximo', 'oferta']) await add(name, '2');
  await expect.poll(saved).toEqual({ común: 2, máximo: 2, oferta: 2 });
  await confirmButton.focus();
  await buyer.call(setCartLine, { idProduct: CODES.común, quantity: 6 });
  await expect(line('común')).toHaveValue('6');
  await expect(confirmButton).toBeFocused();

  await line('común').focus();
  await buyer.call(setCartLine, { idProduct: CODES.común, quantity: 9 });
  await expect(line('común')).toHaveValue('9');
  await page.keyboard.type('6\n');
  await expect.poll(saved).toMatchObject({ común: 6 });

  // Keys that were meant for the line that went must reach no other.
  await line('oferta').focus();
  await buyer.call(setCartLine, { idProduct: CODES.oferta, quantity: 0 });
  await expect(cart.getByRole('row', { name: 'Zeta máximo' })).toBeFocused();
  await page.keyboard.type('9\n');
  await button(page, 'Quitar Zeta máximo').press('Enter');
  await expect(cart.getByRole('row', { name: 'Zeta común' })).toBeFocused();
  await expect.poll(saved).toEqual({ común: 6 });
  await button(page, 'Quitar Zeta común').press('Enter');
  await expect(cart.getByText('No hay productos')).toBeVisible();
  expect(await focusedWidget(page)).toBe('botica-cart');
});

test('a double click presses one button once', async ({ page }) => {
  const { add, saved } = await openShop(page);
  for (const name of ['común', 'máximo']) await add(name, '2');
  await button(page, 'Quitar Zeta máximo').dblclick({ delay: 60 });
  await expect.poll(saved).toEqual({ común: 2 });

  // The left of the button becomes '−', and further right '+'.
  for (const x of [12, 95]) {
    const buyer = await gateway.signIn('vecina');
    await buyer.call(setCartLine, { idProduct: CODES.común, quantity: 0 });
    await openMarkup(page, buyButton(CODES.común));
    await button(page, 'Agregar al carrito').dblclick({ position: { x, y: 18 }, delay: 60 });
    await expect(page.getByRole('textbox')).toHaveValue('1');
    await expect.poll(saved).toEqual({ común: 1 });
  }
  await button(page, 'Agregar Zeta común').dblclick();
  await expect.poll(saved).toEqual({ común: 3 });
});

test('the buy button shows the offer, the limits and the price that is charged', async ({
  page,
  context,
}) => {
  const buyer = await startAsBuyer(page, gateway);
  const { edited } = await buyer.call(setCartLine, { idProduct: CODES.oferta, quantity: 10 });
  // The product's own reply already says what the cart holds.
  await (await breakable(context, /getallshoppingcart/)).set('hung');
  await openMarkup(page, buyButton(CODES.oferta));
  await expect(page.getByRole('textbox')).toHaveValue('10');
  await expect(page.getByText('Oferta 50% desde 10 u.')).toBeVisible();
  await expect(page.getByText('Máx. 20')).toBeVisible();
  const price = async () =>
    Number((await page.locator('[part=price]').textContent())!.replace(/\D/g, '')) / 100;
  expect(await price()).toBe(edited.discountPrice / 2);
  await button(page, 'Restar Zeta oferta').click();
  await expect.poll(price).toBe(edited.discountPrice);
  await expectAccessible(page);
});

test("an offer's card promises no tier that the cap forbids", async ({ page }) => {
  await openPortal(page, gateway, '/highlightedoffers');
  await page.getByRole('searchbox').fill('zeta cupo');
  const row = page
    .getByRole('table', { name: 'Resultados' })
    .getByRole('row', { name: 'Zeta cupo' });
  await expect(row).toContainText('Cupo: quedan 4');
  await expect(row).not.toContainText('80%');
  await page.goBack();
  const card = page.getByRole('listitem').filter({ hasText: 'Zeta cupo' });
  await expect(card).toContainText('Tu límite de compra no alcanza las 6 u. de la oferta.');
  await expect(card.getByRole('button', { name: /Agregar 6/ })).toHaveCount(0);
});

test('the first of two sign-in windows works, and the search then has the focus', async ({
  page,
}) => {
  await page.goto(`${gateway.partnerOrigin}/demo/gpsfarma`);
  const signIn = handsOn(page).search.getByRole('button', { name: 'Ingresar' });
  const open = async () => (await Promise.all([page.waitForEvent('popup'), signIn.click()]))[0];
  const [first, second] = [await open(), await open()];
  await first.getByLabel('Usuario').fill('vecina');
  await first.getByLabel('Contraseña').fill(DEMO_PASSWORD);
  await Promise.all([
    second.waitForEvent('close'),
    first.getByRole('button', { name: 'Ingresar' }).click(),
  ]);
  await expect(page.getByRole('searchbox')).toBeFocused();
});

test("a search's text waits for its own user, and is not shown to the next", async ({ page }) => {
  await openShop(page);
  for (const [username, text] of [
    ['vecina', 'Zeta'],
    ['titular', ''],
  ]) {
    await button(page, /Salir/).click();
    await signInByPopup(page, username!);
    await expect(page.getByRole('searchbox')).toHaveValue(text!);
  }

  await openPortal(page, gateway, '/search?All&q=zeta');
  await expect(page.getByRole('searchbox')).toHaveValue('zeta');
  await page.evaluate(() => window.botica!.signOut());
  await page.getByLabel('Usuario').fill('vecina');
  await page.getByLabel('Contraseña', { exact: true }).fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('searchbox')).toHaveValue('');
  expect(await focusedWidget(page)).toBe('botica-portal');
});

test('scans are counted through an outage and a reload, and undoing them all leaves nothing', async ({
  page,
  context,
}) => {
  const { cart, saved } = await openShop(page);
  await page.getByLabel('Lector EAN').check();
  const scan = (code: string, times: number) => page.keyboard.type(`${code}\n`.repeat(times));
  await scan(CODES.paquete, 6);
  await expect(page.getByText('Agregados: 6')).toBeVisible();
  const network = await breakable(context, /shoppingcart/);
  await network.set('deaf');
  await scan(CODES.paquete, 6);
  await expect(cart.getByText('Cambios sin guardar: 6')).toBeVisible();
  await page.reload();
  await network.set('up');
  await expect(page.getByText('12 en el carrito').first()).toBeVisible();
  await expect(page.getByText('Agregados: 6')).toBeVisible();
  expect(await saved()).toEqual({ paquete: 12 });

  await scan(`]d2010${CODES.mínimo}21SERIE1`, 2);
  await scan(CODES.mínimo, 1);
  await expect(page.getByRole('region', { name: 'Escaneos' })).toContainText(
    'ya está contada (serie SERIE1)',
  );
  const undo = button(page, 'Deshacer el escaneo de Zeta mínimo');
  await expect(undo).toHaveCount(2);
  expect(await saved()).toEqual({ paquete: 12, mínimo: 5 });
  for (let left = 2; left > 0; left--) await undo.first().click();
  await expect.poll(saved).toEqual({ paquete: 12 });
});
