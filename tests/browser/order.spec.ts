import { expect, test, type Page } from '@playwright/test';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { serveGateway, signInByPopup, watchFaults } from '../support/browser';
import { realCatalogue, type ServedGateway } from '../support/processes';

async function orderFromPartnerPage(
  page: Page,
  gateway: ServedGateway,
  text: string,
  product: string,
) {
  const faults = watchFaults(page);
  const address = `${gateway.partnerOrigin}/demo/gpsfarma`;
  const response = await page.goto(address);
  expect(response?.headers()['content-security-policy']).toContain('require-trusted-types-for');
  await signInByPopup(page, 'titular');
  const otherTab = await page.context().newPage();
  await otherTab.goto(address);
  await expect(otherTab.getByText('No hay productos en el carrito')).toBeVisible();

  const box = page.getByRole('searchbox');
  await box.focus();
  await page.keyboard.type(text);
  await page.keyboard.press('ArrowDown');
  await expect(page.getByLabel(`Cantidad de ${product}`)).toBeFocused();
  await page.keyboard.type('12');
  await page.keyboard.press('Enter');
  await expect(box).toBeFocused();
  const cart = page.locator('botica-cart');
  for (const tab of [page, otherTab]) {
    await expect(tab.locator('botica-cart').getByLabel(`Cantidad de ${product}`)).toHaveValue('12');
  }

  // No pause between the typing and the click: the debounce must not lose the 24.
  await cart.getByLabel(`Cantidad de ${product}`).fill('24');
  await cart.getByRole('button', { name: 'Confirmar compra' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Confirmar' }).click();
  await expect(page.getByText('El pedido fue agregado con éxito.')).toBeVisible();
  await expect(cart.getByRole('row', { name: product }).getByRole('cell').nth(2)).toHaveText('24');
  // A tab that reads its cart while the confirmation is on its way finds the order, and shows it too.
  await expect(otherTab.getByText(/^(No hay productos en el carrito|Pedido N\.º)/)).toBeVisible();
  await expect(otherTab.getByLabel(`Cantidad de ${product}`)).toHaveCount(0);
  const orderNumber = (await cart.getByRole('heading').innerText()).replace(/\D/g, '');
  expect(faults).toEqual([]);

  await gateway.kill();
  await gateway.start();
  const { rowList } = await (await gateway.signIn('titular')).call(searchOrders);
  expect(rowList[0]).toMatchObject({ orderNumber, totalUnits: 24 });
}

const gateway = serveGateway();

test('a pharmacy orders from the demo catalogue on a partner page', async ({ page }) => {
  await orderFromPartnerPage(
    page,
    gateway,
    'cardon solar 120',
    'CARDÓN PROTECTOR SOLAR FPS 50 120 ml',
  );
});

test("a pharmacy orders from PAMI's catalogue on a partner page", async ({ page }) => {
  const file = realCatalogue('pami-2026-07.xlsx');
  test.skip(!file, 'Needs pami-2026-07.xlsx, which is not in the repository.');
  const report = (await gateway.run('import', 'products', file!, '--json')).json();
  expect(report).toMatchObject({ read: 8711, imported: 8711 });
  await orderFromPartnerPage(page, gateway, 'betaserc 16 30', 'BETASERC 16 mg comp.x 30');
});
