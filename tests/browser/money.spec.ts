import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { addDays, dayAt } from '../../server/platform/time';
import { setCartLine } from '../../src/core/contract/cart';
import { getCreditLimit } from '../../src/core/contract/debt';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { importFile } from '../../src/core/contract/operator/imports';
import { addPartner } from '../../src/core/contract/operator/partners';
import { listDebins } from '../../src/core/contract/payments';
import { searchGoods, searchReturns } from '../../src/core/contract/returns';
import { formatMoney } from '../../src/core/rules/format';
import { toCentavos } from '../../src/core/rules/money';
import {
  expectAccessible,
  openHostPage,
  serveGateway,
  startSignedIn,
  watchFaults,
} from '../support/browser';
import { operatorOf } from '../support/distributor';
import { textOfPdf } from '../support/documents';
import { orderLines } from '../support/invoices';
import { addAccount } from '../support/money';
import { button } from '../support/ordering';

const gateway = serveGateway();
const BARCODE = '7795312020763';
const PRODUCT = 'DEVOLVEX 10 mg';

test.beforeAll(async () => {
  const operator = operatorOf(gateway);
  await operator.call(
    importFile,
    { kind: 'products' },
    { file: `ean;nombre;pvp;stock\n${BARCODE};${PRODUCT};1000,00;500` },
  );
  await operator.call(addPartner, {
    key: 'cuentas',
    name: 'Cuentas',
    origins: [gateway.partnerOrigin],
    allow: ['returns', 'payments'],
  });
  await orderLines(await gateway.signIn('vecina'), { [BARCODE]: 50 });
  await operator.call(runCutoff);
});

const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

async function pressInDemo(page: Page, name: string, outcome: RegExp) {
  const index = await page.context().newPage();
  await index.goto(`${gateway.address}/demo/`);
  await index.getByRole('button', { name }).click();
  await expect(index.getByRole('status')).toHaveText(outcome);
  await index.close();
}

const TYPES = [
  { tab: 'Sobrantes', code: 'RTS', dialog: 'Confirmar devolución' },
  { tab: 'Vencidos', code: 'RTV', dialog: 'Confirmar devolución' },
  { tab: 'Faltantes', code: 'RTM', dialog: 'Confirmar reclamo' },
  { tab: 'Mercadería', code: 'RTG', dialog: 'Remito de la devolución' },
];

/** Takes two units through a type's own dialog, and prints its voucher. */
async function giveBack(page: Page, { tab, code, dialog }: (typeof TYPES)[number]) {
  await page.getByRole('tab', { name: tab }).click();
  await page.getByPlaceholder('Producto o código').fill('devolvex');
  await button(page, `Agregar ${PRODUCT}`).click();
  await page.getByLabel('Cantidad').fill('2');
  if (code !== 'RTM') await page.getByLabel('Lote').fill('L77');
  if (code === 'RTV')
    await page
      .getByLabel('Vencimiento')
      .fill(dayAt(new Date()).split('-').slice(0, 2).reverse().join('/'));
  await inDialog(page, 'Agregar').click();
  await button(page, 'Devolución 1').click();
  await button(page, 'Devolver productos').click();
  const confirm = page.getByRole('dialog', { name: dialog }).getByRole('button').last();
  if (code === 'RTG') {
    await expect(confirm).toBeDisabled();
    await page.getByRole('dialog').getByLabel('Número de remito').fill('0001-123');
  }
  await confirm.dblclick();
  await expect(page.getByRole('img', { name: /^Código de barras \d+/ })).toBeVisible();
  await button(page, 'Imprimir').click();
  await expect
    .poll(() => page.evaluate(() => document.documentElement.dataset.printed))
    .toMatch(new RegExp(`${tab} \\(${code}\\).*${PRODUCT}`));
}

for (const place of ['the portal', "a partner's page"]) {
  test(`each type of return reaches its printed voucher in ${place}, and approval lowers the debt`, async ({
    page,
  }) => {
    const faults = watchFaults(page);
    const vecina = await gateway.signIn('vecina');
    const before = (await vecina.call(searchReturns)).totalRows;
    await page.addInitScript(() => {
      window.print = () =>
        void (top!.document.documentElement.dataset.printed =
          document.body.shadowRoot!.textContent);
    });
    await startSignedIn(page, gateway, 'vecina', place === 'the portal' ? '' : 'cuentas');
    if (place === 'the portal') await page.goto(`${gateway.address}/returns?his`);
    else await openHostPage(page, gateway, '<botica-returns></botica-returns>', 'cuentas');
    await expect(button(page, 'Devolución')).toBeDisabled();
    for (const type of TYPES) {
      await giveBack(page, type);
      if (place === 'the portal')
        await expect(page).toHaveURL(
          new RegExp(`/print-returns\\?orderNumber=\\d+&type=${type.code}`),
        );
      if (type.code === 'RTG') await expectAccessible(page);
      await button(page, 'Volver al histórico').click();
    }
    expect((await vecina.call(searchReturns)).totalRows).toBe(before + 4);

    const { debt } = await vecina.call(getCreditLimit);
    await pressInDemo(page, 'Aprobar las devoluciones', /aprobadas/);
    await expect(page.getByRole('row', { name: /Mercadería/ }).first()).toContainText('Aprobada');
    // Three of the four earn a credit: two units at $720.
    expect(toCentavos(debt) - toCentavos((await vecina.call(getCreditLimit)).debt)).toBe(
      3 * 144_000,
    );
    await expectAccessible(page);
    expect(faults).toEqual([]);
  });
}

test('scanned boxes fill in a line, and a pending request can be deleted', async ({ page }) => {
  const vecina = await gateway.signIn('vecina');
  const available = async () =>
    (await vecina.call(searchGoods, { searchText: BARCODE })).rowList[0]!.available;
  const before = await available();
  const expiry = addDays(dayAt(new Date()), 400);
  const scan = (serial: string) =>
    page.keyboard.type(
      `(01)0${BARCODE}(21)${serial}(17)${expiry.replaceAll('-', '').slice(2)}(10)L2301\n`,
    );
  await startSignedIn(page, gateway, 'vecina');
  await page.goto(`${gateway.address}/returns?com`);
  await page.getByPlaceholder('Producto o código').focus();
  await scan('A1');
  await expect(page.getByLabel('Lote')).toHaveValue('L2301');
  await expect(page.getByLabel('Vencimiento')).toHaveValue(expiry.split('-').reverse().join('/'));
  await scan('A2');
  await expect(page.getByLabel('Cantidad')).toHaveValue('2');
  await scan('A2');
  await expect(page.getByText('Ya escaneaste esa caja.')).toBeVisible();
  await expectAccessible(page);
  await inDialog(page, 'Agregar').click();
  await button(page, 'Revisar y devolver').click();
  await expect(page).toHaveURL(/commodities-list/);
  await button(page, `Editar ${PRODUCT}`).click();
  await page.getByLabel('Cantidad').fill('51');
  await inDialog(page, 'Guardar').click();
  await expect(page.getByText(`Ingresá un número entero de 1 a ${before}.`)).toBeVisible();
  await page.getByLabel('Cantidad').fill('3');
  await inDialog(page, 'Guardar').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByLabel('Número de remito').fill('9');
  await button(page, 'Devolver productos').click();
  await inDialog(page, 'Devolver productos').click();
  await button(page, 'Volver al histórico').click();
  expect(await available()).toBe(before - 3);

  await expect(page.getByRole('row', { name: /Pendiente/ })).toBeVisible();
  await page.route('**/returnorder', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('Estás viendo el último que cargaste.')).toBeVisible();
  await page.unrouteAll();
  await button(page, /^Eliminar la solicitud/).click();
  await inDialog(page, 'Eliminar').click();
  await expect(page.getByText('La solicitud fue eliminada del historial.')).toBeVisible();
  expect(await available()).toBe(before);
});

test('a pharmacy over its limit pays by DEBIN, and can order again without a reload', async ({
  page,
}) => {
  const faults = watchFaults(page);
  const excedida = await gateway.signIn('excedida');
  await excedida.call(setCartLine, { idProduct: BARCODE, quantity: 1 });
  await expect(orderLines(excedida, {})).rejects.toMatchObject({ code: 'credit_exceeded' });
  await startSignedIn(page, gateway, 'excedida');
  await page.goto(`${gateway.address}/payments`);
  const banner = page.getByRole('main').getByText('El crédito de su cuenta se encuentra excedido.');
  await expect(banner).toBeVisible();
  await expect(page.getByText('Banco de prueba: no se mueve dinero real.')).toBeVisible();
  await page.getByLabel('Leí y acepto').check();
  await button(page, 'Aceptar').click();
  await page.getByRole('tab', { name: 'Pagar un importe' }).click();
  for (const [typed, fault] of [
    ['0', 'mayor que cero'],
    ['500000.50', 'con coma'],
    ['9.000.000', 'supera la deuda'],
  ] as const) {
    await page.getByLabel('Importe a pagar').fill(typed);
    await button(page, 'Continuar').click();
    await expect(page.getByText(fault)).toBeVisible();
  }
  await page.getByLabel('Importe a pagar').fill('500.000,50');
  await button(page, 'Continuar').click();
  await button(page, 'Agregar cuenta').click();
  for (const [typed, answer] of [
    ['2810590940090418135201', 'dígito verificador del CBU'],
    ['cuenta.ajena', 'no pertenece al CUIT'],
    ['mi.farmacia', 'Titular'],
  ] as const) {
    await page.getByLabel('CBU, CVU o alias').fill(typed);
    await button(page, 'Verificar cuenta').click();
    await expect(page.getByRole('main').getByText(answer).last()).toBeVisible();
  }
  await button(page, 'Adherir cuenta').click();
  await expect(page.getByRole('radio')).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Continuar').click();
  await expect(page).toHaveURL(/approve-debit/);
  await button(page, 'Pedir DEBIN').dblclick();
  await expect(page.getByText('Pendiente')).toBeVisible();
  expect((await excedida.call(listDebins)).rowList).toMatchObject([{ amount: 500_000.5 }]);
  await expect(banner).toBeVisible();

  await pressInDemo(page, 'Aceptar los DEBIN', /aceptados: 1/);
  await expect(page.getByText('Acreditado')).toBeVisible();
  await expect(banner).toBeHidden();
  await button(page, /^Carrito/).click();
  await button(page, 'Confirmar compra').click();
  await inDialog(page, 'Confirmar').click();
  await expect(page.getByText('El pedido fue agregado con éxito.')).toBeVisible();
  expect(faults).toEqual([]);
});

test('embedded, a DEBIN whose reply is lost is not doubled, and a rejection shows', async ({
  page,
}) => {
  const vecina = await gateway.signIn('vecina');
  await addAccount(vecina, '30999000025');
  await startSignedIn(page, gateway, 'vecina', 'cuentas');
  await openHostPage(page, gateway, '<botica-payments></botica-payments>', 'cuentas');
  await page.getByRole('checkbox').first().check();
  await expectAccessible(page);
  await button(page, 'Continuar').click();
  await expect(page.getByRole('radio')).toBeChecked();
  await button(page, 'Continuar').click();
  await page.route('**/createdebin', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(page, 'Pedir DEBIN').click();
  await expect(page.getByText('No sabemos si el pedido llegó.')).toBeVisible();
  await button(page, 'Pedir DEBIN').click();
  await expect(page.getByText('Pendiente')).toBeVisible();
  expect((await vecina.call(listDebins)).totalRows).toBe(1);
  await pressInDemo(page, 'Rechazar los DEBIN', /rechazados: 1/);
  await expect(page.getByText('No se debitó nada y tu deuda no cambió.')).toBeVisible();
});

test("management shows the ledger's debt, with its lists and statements", async ({ page }) => {
  const faults = watchFaults(page);
  const { debt, free } = await (await gateway.signIn('titular')).call(getCreditLimit);
  expect(free).toBeGreaterThan(100_000_000);
  await startSignedIn(page, gateway, 'titular');
  await page.goto(`${gateway.address}/management`);
  await expect(page.getByText('Deuda total').locator('..')).toContainText(formatMoney(debt));
  await expectAccessible(page);
  for (const tab of ['Deuda', 'Cancelada', 'Recibos y notas de crédito', 'Mentas']) {
    await page.getByRole('tab', { name: tab, exact: true }).click();
    await button(page, /^Detalle de/)
      .first()
      .click();
    await expect(page.getByRole('dialog')).toContainText('$');
    await inDialog(page, 'Cerrar').click();
  }
  for (const tab of ['Transfers', 'Ranking', 'Recibos y saldos']) {
    await page.getByRole('tab', { name: tab, exact: true }).click();
    await expect(page.getByRole('table').last()).toContainText('$');
  }
  await expectAccessible(page);
  const saved = page.waitForEvent('download');
  await page.getByRole('table', { name: 'Saldos mensuales' }).getByRole('button').first().click();
  expect(textOfPdf(readFileSync(await (await saved).path()))).toContain(formatMoney(debt));
  expect(faults).toEqual([]);
});
