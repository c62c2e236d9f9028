import { expect, test, type Page } from '@playwright/test';
import { emptyCart } from '../../src/core/contract/cart';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import {
  cancelAsStaff,
  changeAsStaff,
  setOrderChanges,
} from '../../src/core/contract/operator/orders';
import { getOrder } from '../../src/core/contract/orderChanges';
import { formatMoney } from '../../src/core/rules/format';
import { expectAccessible, serveGateway, watchFaults } from '../support/browser';
import { dialogOf, figure, operatorOf } from '../support/distributor';
import { orderLines } from '../support/invoices';
import { breakable } from '../support/network';
import { button } from '../support/ordering';
import { openPortal } from '../support/portal';
import { loadSigma, OFFER, PACK, PLAIN } from '../support/sigma';

const gateway = serveGateway();
const staff = () => operatorOf(gateway);

test.beforeAll(() => loadSigma(gateway));

async function openOrder(
  page: Page,
  wanted: Record<string, number>,
  username = 'vecina',
  kunnr?: string,
) {
  const buyer = await gateway.signIn(username);
  await buyer.call(emptyCart, { kunnr });
  const { orderNumber } = await orderLines(buyer, wanted, { kunnr });
  await openPortal(page, gateway, `/records?view=pedidos&number=${orderNumber}`, username);
  return {
    orderNumber,
    detail: dialogOf(page, /^Pedido N/),
    stored: () => buyer.call(getOrder, { orderNumber }),
  };
}

const quantity = (page: Page, name: string) => page.getByLabel(`Nueva cantidad de Sigma ${name}`);
const agreeToCancel = (page: Page) =>
  dialogOf(page, /^¿Cancelás/).getByRole('button', { name: 'Cancelar pedido' });

test('a buyer sees a lost tier and the new total before agreeing, by keyboard', async ({
  page,
}) => {
  const faults = watchFaults(page);
  const { detail, stored } = await openOrder(page, { [OFFER]: 10, [PACK]: 12, [PLAIN]: 1 });
  const before = await stored();
  await expect(detail.getByRole('timer')).toContainText(/\d+ (d|h|min)/);
  await button(page, 'Modificar pedido').press('Enter');
  const change = dialogOf(page, /^Modificar/);
  await expect(change.getByRole('textbox').first()).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(quantity(page, 'paquete')).toBeFocused();
  for (const [typed, fault] of [
    ['7', 'Se vende de a 6'],
    ['18', 'solo podés bajar'],
    ['1.5', 'número entero'],
  ] as const) {
    await quantity(page, 'paquete').fill(typed);
    await expect(change).toContainText(fault);
    await expect(button(page, 'Guardar cambios')).toBeDisabled();
  }
  await quantity(page, 'paquete').fill('12');
  await quantity(page, 'común').fill('0');
  await quantity(page, 'oferta').fill('9');
  await expect(change).toContainText(
    'Perdés la oferta desde 10 u.: cada una pasa de $50,40 a $72,00.',
  );
  await expect(change).toContainText('Con menos unidades, el total sube $72,00.');
  await expect(change).toContainText(`Nuevo total ${formatMoney(before.total + 72)}`);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Guardar cambios')).toBeFocused();
  await page.keyboard.press('Enter');

  await expect(figure(detail, 'Cambios')).toContainText('Modificado por la farmacia');
  await expect(detail.getByRole('row', { name: 'Sigma común' })).toContainText(
    'Quitado del pedido',
  );
  expect(await stored()).toMatchObject({ revision: 2, total: before.total + 72 });
  await button(page, 'Agregar todo al carrito').click();
  await expect(detail).toContainText('En el carrito: 9');
  expect(faults).toEqual([]);
});

test("a branch's order is cancelled once by a double click, and another tab follows", async ({
  page,
  context,
}) => {
  const { detail, stored, orderNumber } = await openOrder(
    page,
    { [PLAIN]: 5 },
    'titular',
    '0000100002',
  );
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Modificar pedido').click();
  await quantity(other, 'común').fill('2');
  await button(page, 'Cancelar pedido').click();
  await agreeToCancel(page).dblclick();
  await expect(figure(detail, 'Estado')).toHaveText('Cancelado');
  await expect(button(page, 'Cancelar pedido')).toHaveCount(0);

  await button(other, 'Guardar cambios').click();
  await expect(other.getByRole('alert')).toHaveText('El pedido ya fue cancelado.');
  await expect(button(other, 'Guardar cambios')).toBeDisabled();
  expect(await stored()).toMatchObject({ orderNumber, state: 'cancelled', revision: 2 });
});

test("staff's change is shown before the buyer's goes in, and their cancellation has its reason", async ({
  page,
}) => {
  const { detail, stored, orderNumber } = await openOrder(page, { [PLAIN]: 5, [PACK]: 12 });
  await button(page, 'Modificar pedido').click();
  await quantity(page, 'común').fill('4');
  await staff().call(changeAsStaff, {
    orderNumber,
    reason: 'Caja rota',
    lines: [{ code: PACK, quantity: 6 }],
  });
  await button(page, 'Guardar cambios').click();
  await expect(page.getByRole('alert')).toContainText('El pedido cambió mientras lo revisabas');
  await expect(quantity(page, 'paquete')).toHaveValue('6');
  await expect(quantity(page, 'común')).toHaveValue('4');
  await button(page, 'Guardar cambios').click();
  await expect(detail).toContainText('Total $720,00');
  expect((await stored()).revision).toBe(3);

  await staff().call(cancelAsStaff, { orderNumber, reason: '<b>Duplicado</b>' });
  await expect(detail).toContainText('Modificado por la droguería · Motivo: Caja rota');
  await expect(detail).toContainText('Cancelado por la droguería · Motivo: <b>Duplicado</b>');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('row', { name: orderNumber })).toContainText('Cancelado');
});

test('a change whose reply is lost is looked up, and never made twice', async ({
  page,
  context,
}) => {
  const { detail, stored } = await openOrder(page, { [PLAIN]: 5 });
  const changes = await breakable(context, /orders\/\d+\/(change|cancel)/);
  await button(page, 'Modificar pedido').click();
  await quantity(page, 'común').fill('4');
  await changes.set('down');
  await button(page, 'Guardar cambios').click();
  await expect(page.getByRole('alert')).toContainText('el pedido sigue como estaba');

  // Now the change arrives, and neither its reply nor the order can be read.
  const reads = await breakable(context, /orders\/\d+(\?|$)|orderhistory/);
  await Promise.all([changes.set('deaf'), reads.set('down')]);
  await button(page, 'Guardar cambios').click();
  await expect(dialogOf(page, /^Modificar/)).toContainText('todavía no sabemos');
  await Promise.all([changes.set('up'), reads.set('up')]);
  await button(page, 'Guardar cambios').click();
  await expect(page.getByText('El nuevo total es $288,00.')).toBeVisible();
  expect((await stored()).revision).toBe(2);

  await changes.set('deaf');
  await button(page, 'Cancelar pedido').click();
  await agreeToCancel(page).click();
  await expect(page.getByText(/^Cancelamos el pedido/)).toBeVisible();
  await expect(figure(detail, 'Estado')).toHaveText('Cancelado');
});

test('the controls end when the time runs out, and an early cut-off refuses the change', async ({
  page,
}) => {
  // Only the page's clock moves. A hub that opened after that would ask the gateway for the time left.
  await page.routeWebSocket(/notificationsHub/, (socket) => socket.close());
  const { detail, stored } = await openOrder(page, { [PLAIN]: 5 });
  await button(page, 'Modificar pedido').click();
  await quantity(page, 'común').fill('4');
  await page.clock.setFixedTime(Date.now() + ((await stored()).secondsLeft! + 60) * 1000);
  await expect(button(page, 'Guardar cambios')).toBeDisabled();
  await button(page, 'Volver').click();
  await expect(detail).toContainText('El pedido ya cerró.');
  await expect(button(page, 'Modificar pedido')).toHaveCount(0);

  await page.clock.setSystemTime(Date.now());
  await page.reload();
  await button(page, 'Cancelar pedido').click();
  await expect(agreeToCancel(page)).toBeVisible();
  await staff().call(runCutoff);
  await agreeToCancel(page).click();
  await expect(page.getByRole('alert')).toContainText('El pedido ya cerró.');
  await expect(agreeToCancel(page)).toBeDisabled();
  expect(await stored()).toMatchObject({ state: 'closed', revision: 1 });
});

test('nothing is offered until the operator allows changes', async ({ page }) => {
  await staff().call(setOrderChanges, { allowed: false });
  try {
    const asked = page.waitForResponse(/v2\/orders\/\d+/);
    const { detail } = await openOrder(page, { [PLAIN]: 1 });
    await (await asked).finished();
    await expectAccessible(page);
    await expect(detail.getByRole('button')).toHaveText(['', 'Agregar todo al carrito']);
  } finally {
    await staff().call(setOrderChanges, { allowed: true });
  }
});
