import { expect, test, type Page } from '@playwright/test';
import { emptyCart, getCart, setCartLine } from '../../src/core/contract/cart';
import { getDebtSummary } from '../../src/core/contract/debt';
import { getDeliveryDetail, searchDeliveries } from '../../src/core/contract/invoiceHistory';
import { getOrderDetail } from '../../src/core/contract/orderHistory';
import { getSuggestions, type Suggestion } from '../../src/core/contract/restock';
import { getTodaysDeliveries } from '../../src/core/contract/today';
import { formatMoney } from '../../src/core/rules/format';
import { expectAccessible, serveGateway, watchFaults } from '../support/browser';
import { orderLines } from '../support/invoices';
import { button, first, openWidgets } from '../support/ordering';
import { field, openPortal, settled, signInByForm } from '../support/portal';

const gateway = serveGateway();
const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('in the cart widget, suggestions are edited, silenced and added once', async ({ page }) => {
  const faults = watchFaults(page);
  const owner = await gateway.signIn('titular');
  const { rowList } = await owner.call(getSuggestions);
  const loose = rowList.filter((row) => row.minOrder === 1 && row.paq === 1 && row.suggested > 1);
  const [lowered, skipped, silenced] = loose as [Suggestion, Suggestion, Suggestion];
  const quantity = ({ productName }: Suggestion) => field(page, `Cantidad de ${productName}`);
  const openTab = () => page.getByRole('tab', { name: 'Sugeridos' }).click();
  const add = button(page, 'Agregar al carrito');
  await openWidgets(page, gateway);
  await openTab();
  await expect(page.getByRole('row', { name: lowered.productName })).toContainText(lowered.why);

  await button(page, `No sugerir más ${skipped.productName}`).click();
  await button(page, 'Deshacer').click();
  await quantity(skipped).fill('0');
  await button(page, `No sugerir más ${silenced.productName}`).click();
  await expect(quantity(silenced)).toHaveCount(0);
  await quantity(lowered).fill('1,5');
  await expect(add).toBeDisabled();
  await expectAccessible(page);
  await quantity(lowered).fill('1');
  await page.reload();
  await openTab();
  await expect(quantity(lowered)).toHaveValue('1');

  // The reply is lost. What went in leaves the list, so there is nothing to add twice.
  await page.route('**/suggestions/addtocart*', (route) => route.fetch().then(() => route.abort()));
  await add.click();
  await expect(quantity(lowered)).toHaveValue('0');
  await expect(add).toBeDisabled();
  const { productList } = await owner.call(getCart, {
    pageSetting: { PageIndex: 1, PageSize: 200 },
  });
  expect(Object.fromEntries(productList.rowList.map((line) => [line.id, line.cartUnits]))).toEqual(
    Object.fromEntries(
      rowList
        .filter((row) => row !== skipped && row !== silenced)
        .map((row) => [row.id, row === lowered ? 1 : row.suggested]),
    ),
  );

  await button(page, 'Silenciados (1)').click();
  await button(page, `Volver a sugerir ${silenced.productName}`).click();
  await expect(page.getByText('No hay productos silenciados.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(quantity(silenced)).toHaveValue(String(silenced.suggested));
  expect(faults).toEqual([]);
  await owner.call(emptyCart);
});

test('from signing in to a confirmed restock takes five actions', async ({ page }) => {
  const buyer = await gateway.signIn('comprador');
  const { rowList } = await buyer.call(getSuggestions);
  expect(rowList.length).toBeGreaterThan(10);
  await page.goto(gateway.address);
  const actions = [
    () => signInByForm(page, 'comprador'),
    () => card(page, 'Reposición sugerida').getByRole('link', { name: 'Revisar' }).click(),
    () => button(page, 'Agregar al carrito').click(),
    () => button(page, 'Confirmar compra').click(),
    () => button(page, 'Confirmar').click(),
  ];
  for (const act of actions) await act();
  await expect(page).toHaveURL(/number=\d+/);
  const orderNumber = new URL(page.url()).searchParams.get('number')!;
  const { lines } = await buyer.call(getOrderDetail, { orderNumber });
  expect(Object.fromEntries(lines.map((line) => [line.idProduct, line.ordered]))).toEqual(
    Object.fromEntries(rowList.map((row) => [row.id, row.suggested])),
  );

  await page.goto(gateway.address);
  await expect(card(page, 'Próximo cierre')).toContainText(`Pedido ${orderNumber}, confirmado`);
  await expect(card(page, 'Reposición sugerida')).toContainText('Nada para reponer');
  await expect(card(page, 'Deuda vencida')).toHaveCount(0);
});

test('the home keeps up with the day, and no card moves', async ({ page }) => {
  const owner = await gateway.signIn('vecina');
  let answer!: () => void;
  const answered = new Promise<void>((resolve) => (answer = resolve));
  await page.route(/today|suggestions|missing|recalls|debt|active/, (route) =>
    answered.then(() => route.continue()),
  );
  const places = () =>
    page
      .locator('section[aria-label]:has(h2)')
      .evaluateAll((cards) => cards.map((one) => one.getBoundingClientRect().toJSON()));
  const hubReady = page
    .waitForEvent('websocket')
    .then((hub) =>
      hub.waitForEvent('framereceived', ({ payload }) => payload.includes('"result"')),
    );
  await openPortal(page, gateway, '/home', 'vecina');
  await expect(card(page, 'Deuda vencida').getByRole('status')).toBeVisible();
  const whileLoading = await places();
  expect(whileLoading).toHaveLength(6);
  answer();
  await settled(page);
  const { expired } = await owner.call(getDebtSummary);
  await expect(card(page, 'Deuda vencida')).toContainText(formatMoney(expired));

  await hubReady;
  const cutoff = card(page, 'Próximo cierre');
  await owner.call(setCartLine, { idProduct: first.ean, quantity: 2 });
  await expect(cutoff).toContainText('Carrito sin confirmar (1)');
  const { orderNumber } = await orderLines(owner, {});
  await expect(cutoff.getByRole('link', { name: orderNumber })).toBeVisible();
  await gateway.run('cutoff');
  await expect(cutoff.getByRole('link', { name: orderNumber })).toHaveCount(0);
  const { deliveryNumber } = (await owner.call(getTodaysDeliveries)).rowList[0]!;
  await expect(page.getByRole('link', { name: `Recibir N.º ${deliveryNumber}` })).toHaveAttribute(
    'href',
    `/receiving?delivery=${deliveryNumber}`,
  );
  const past = (await owner.call(searchDeliveries)).rowList.find((one) => one.deliveredAt)!;
  const { idProduct, lot } = (await owner.call(getDeliveryDetail, past)).lines[0]!;
  await gateway.run('recall', idProduct, lot!);
  await expect(card(page, 'Retiros de lotes')).toContainText('1 sin responder');
  expect(await places()).toEqual(whileLoading);

  await page.getByRole('link', { name: 'Ver faltas' }).click();
  await expect(page.getByRole('table', { name: 'Faltantes de la última semana' })).toBeVisible();
  await page.getByRole('tab', { name: 'Sugeridos' }).click();
  await expect(page.getByRole('table', { name: 'Reposición sugerida' })).toBeVisible();
  await expectAccessible(page);
});

test('a pharmacy with no history is told so', async ({ page }) => {
  await openPortal(page, gateway, '/restock', 'excedida');
  await expect(page.getByText('Todavía no conocemos tu ritmo.')).toBeVisible();
  await expect(button(page, 'Agregar al carrito')).toHaveCount(0);
});
