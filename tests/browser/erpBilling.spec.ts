import { expect, test, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { addDays, dayAt } from '../../server/platform/time';
import { getCreditLimit } from '../../src/core/contract/debt';
import { setBilling } from '../../src/core/contract/operator/billing';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import {
  sendDocument,
  sendFiscalPdf,
  sendStatement,
} from '../../src/core/contract/operator/documents';
import { cancelOrder } from '../../src/core/contract/orderChanges';
import { getOrderDetail } from '../../src/core/contract/orderHistory';
import { countRecalls } from '../../src/core/contract/recalls';
import { searchProducts } from '../../src/core/contract/search';
import { formatDate, formatMoney } from '../../src/core/rules/format';
import { toCentavos, toPesos } from '../../src/core/rules/money';
import { expectAccessible, serveGateway, startSignedIn, watchFaults } from '../support/browser';
import { dialogOf, figure, load, operatorOf } from '../support/distributor';
import { textOfPdf } from '../support/documents';
import { openMarkup } from '../support/hostPage';
import { orderLines } from '../support/invoices';
import { addAccount } from '../support/money';
import { madeUpBarcode } from '../support/orderFiles';
import { button, confirm } from '../support/ordering';
import { openPortal } from '../support/portal';
import { realCatalogue } from '../support/processes';
import { pinRelease } from '../support/releasedScripts';

const gateway = serveGateway();
const PAMI = realCatalogue('pami-2026-07.xlsx');
const [ALFA, BETA] = [madeUpBarcode(811), madeUpBarcode(812)];
const today = dayAt(new Date());
const erp = () => operatorOf(gateway);

test.beforeAll(async () => {
  const products = `ean;nombre;pvp;stock\n${ALFA};Omega alfa;1000;500\n${BETA};Omega beta;500;500`;
  await load(gateway, 'products', products);
  await erp().call(runCutoff);
  await erp().call(setBilling, { mode: 'erp' });
});

async function saved(page: Page, trigger: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test(`an order that is lowered, shipped short and billed by the ERP is paid as billed, on ${PAMI ? "PAMI's catalogue" : 'made-up data'}`, async ({
  page,
}) => {
  test.slow();
  if (PAMI) expect((await gateway.run('import', 'products', PAMI)).exitCode).toBe(0);
  const [searchText, name] = PAMI
    ? ['betaserc 16 30', 'BETASERC 16 mg comp.x 30']
    : ['omega alfa', 'Omega alfa'];
  const faults = watchFaults(page);
  const buyer = await gateway.signIn('vecina');
  await addAccount(buyer, '30999000025');
  const before = await buyer.call(getCreditLimit);
  const code = (await buyer.call(searchProducts, { searchText })).rowList[0]!.id;

  await openPortal(page, gateway, `/search?q=${searchText}`, 'vecina');
  await page.getByLabel(`Cantidad de ${name}`).first().fill('5');
  await page.keyboard.press('Enter');
  await confirm(page);
  const order = dialogOf(page, /^Pedido N/);
  await button(page, 'Modificar pedido').click();
  await page.getByLabel(`Nueva cantidad de ${name}`).fill('4');
  await button(page, 'Guardar cambios').click();
  await expect(order.locator('[data-label=Confirmadas]')).toHaveText('4');
  const orderNumber = new URL(page.url()).searchParams.get('number')!;

  await erp().call(runCutoff);
  await expect(figure(order, 'Factura')).toHaveText('Todavía sin facturar');
  await expect(button(page, 'Modificar pedido')).toHaveCount(0);
  const closed = await buyer.call(getOrderDetail, { orderNumber });
  const { deliveryNumber, kunnr } = closed;
  expect(await buyer.call(getCreditLimit)).toMatchObject({ debt: before.debt, held: closed.total });

  const lots = [
    { code, lot: 'L-A', units: 2, expiresOn: '2029-03-31', serials: ['S1', 'S2'] },
    { code, lot: 'L-B', units: 1, expiresOn: '2029-09-30' },
  ];
  const lines = [{ code, units: 3 }];
  await erp().call(moveDelivery, { deliveryNumber, status: 'dispatched', lines, lots });
  await expect(order).toContainText('No se enviaron: 1');
  await expect(order.locator('[data-label=Confirmadas]')).toHaveText('3');
  await page.goto(`${gateway.address}/records?view=repartos&number=${deliveryNumber}`);
  const delivery = dialogOf(page, /^Reparto N/);
  await expect(delivery).toContainText('Sin facturar: 3');

  const number = 'A 0003-00000123';
  const net = toPesos(3 * toCentavos(closed.lines[0]!.unitPrice));
  const total = toPesos(toCentavos(net) + 12_345);
  const dueOn = addDays(today, 21);
  await erp().call(sendDocument, {
    ...{ type: 'invoice', number, kunnr, orderNumbers: [orderNumber], total },
    ...{ issuedOn: today, dueOn, cae: '76123456789012' },
    lines: [{ code, units: 3, net, tax: 0 }],
    otherTaxes: [{ name: 'Percepción IIBB', amount: 123.45 }],
  });
  const fiscal = Buffer.from('%PDF-1.4\n% The made-up fiscal invoice\n%%EOF\n');
  await erp().call(sendFiscalPdf, { number }, { file: fiscal });
  await expect(figure(delivery, 'Factura')).toHaveText(number);
  await expect(delivery).not.toContainText('Sin facturar');
  await expect(delivery.locator('[data-label=Unidades]')).toHaveText('3');
  await expect(delivery).toContainText('No se enviaron: 1');
  await expect(delivery).toContainText(/Lote L-A · 2 u. · vence 31\/03\/2029.*Lote L-B · 1 u./);

  await page.goto(`${gateway.address}/records?view=pedidos&number=${orderNumber}`);
  await expect(figure(order, 'Factura')).toHaveText(number);
  await expect(order).toContainText(`Total ${formatMoney(net)}`);

  await page.goto(`${gateway.address}/notifications`);
  await expect(page.getByRole('link', { name: /Faltaron unidades de tu pedido/ })).toBeVisible();
  await page.getByRole('link', { name: `Factura ${number}` }).click();
  await page.locator('a[href*="view=facturas"]').click();
  const invoice = dialogOf(page, `Factura N.º ${number}`);
  await expect(invoice).toContainText(`Total ${formatMoney(total)}`);
  await page.reload();
  for (const [label, value] of Object.entries({
    Pedido: orderNumber,
    CAE: '76123456789012',
    Vencimiento: formatDate(dueOn),
    Exento: formatMoney(net),
    'Percepción IIBB': '$123,45',
  }))
    await expect(figure(invoice, label)).toHaveText(value);
  await invoice.getByText('Números de serie (2)').click();
  await expect(invoice.getByText('S1, S2')).toBeVisible();
  await expect(invoice).toContainText('Lote L-B · 1 u.');
  expect((await saved(page, button(page, 'Descargar PDF'))).bytes).toEqual(fiscal);
  await expectAccessible(page);

  await page.goto(`${gateway.address}/cart`);
  await page.getByRole('tab', { name: /^Faltantes/ }).click();
  await expect(page.getByRole('row', { name })).toContainText('Faltan 1 u.');

  const owed = toPesos(toCentavos(before.debt) + toCentavos(total));
  expect(await buyer.call(getCreditLimit)).toMatchObject({ debt: owed, held: 0 });
  await page.goto(`${gateway.address}/management?view=debt&list=toExpire`);
  await expect(page.getByRole('row', { name: number })).toContainText(formatMoney(total));

  await page.goto(`${gateway.address}/payments`);
  await page.getByRole('checkbox', { name: `Factura ${number}` }).check();
  await button(page, 'Continuar').click();
  await expect(page.getByRole('radio')).toBeChecked();
  await button(page, 'Continuar').click();
  await expect(page.getByRole('main')).toContainText(`Factura ${number}`);
  await button(page, 'Pedir DEBIN').click();
  await expect(page.getByText('Pendiente')).toBeVisible();
  const demo = await page.context().newPage();
  await demo.goto(`${gateway.address}/demo/`);
  await demo.getByRole('button', { name: 'Aceptar los DEBIN' }).click();
  await expect(page.getByText('Acreditado')).toBeVisible();
  expect((await buyer.call(getCreditLimit)).debt).toBe(before.debt);
  await page.goto(`${gateway.address}/management?view=debt&list=canceled`);
  await expect(page.getByRole('row', { name: number })).toContainText(formatMoney(total));

  // Another pharmacy has only the other lot.
  const other = await gateway.signIn('titular');
  const theirs = await orderLines(other, { [code]: 1 });
  await erp().call(runCutoff);
  const sent = await other.call(getOrderDetail, theirs);
  await erp().call(moveDelivery, { ...sent, status: 'dispatched', lines: [], lots: [lots[1]] });
  const recall = await gateway.run('recall', code, 'L-A', '--json');
  expect(JSON.parse(recall.stdout).recipients).toMatchObject([{ kunnr, units: 2 }]);
  await page.goto(`${gateway.address}/recalls`);
  await expect(page.getByRole('main')).toContainText(new RegExp(`${name}.*L-A`));
  expect(await other.call(countRecalls)).toMatchObject({ total: 0 });
  expect(faults).toEqual([]);
});

test('an invoice shows several orders, freight and its notes, and a delivery what it left out', async ({
  page,
}) => {
  const buyer = await gateway.signIn('titular');
  const orders = [
    await orderLines(buyer, { [ALFA]: 2, [BETA]: 4 }),
    await orderLines(buyer, { [ALFA]: 1 }),
  ];
  const orderNumbers = orders.map((order) => order.orderNumber);
  await erp().call(runCutoff);
  const { kunnr, deliveryNumber } = await buyer.call(getOrderDetail, orders[0]);
  const number = 'A 00003-00000124/SUCURSAL-NORTE-2026&#01';
  const head = { kunnr, issuedOn: today };
  const freight = { description: 'Flete <b>urgente</b>', units: 0, net: 100, tax: 21 };
  await erp().call(sendDocument, {
    ...{ ...head, type: 'invoice', number, orderNumbers, partial: true, total: 2221 },
    lines: [{ code: ALFA, units: 3, net: 2100, tax: 0 }, freight],
  });
  for (const type of ['creditNote', 'debitNote']) {
    const note = { type, number: 'A 0003-00000007', invoiceNumber: number };
    await erp().call(sendDocument, { ...head, ...note, lines: [freight], total: 121 });
  }

  await openPortal(page, gateway, `/records?view=repartos&number=${deliveryNumber}`);
  const delivery = dialogOf(page, /^Reparto N/);
  await expect(delivery.getByRole('row', { name: 'Omega beta' })).toContainText('Sin facturar: 4');
  await expect(delivery.getByText('Sin facturar')).toHaveCount(1);
  await delivery.getByRole('button', { name: number }).click();
  const invoice = dialogOf(page, /^Factura N/);
  await expect(figure(invoice, 'Pedidos')).toHaveText(orderNumbers.join(', '));
  await expect(figure(invoice, 'Neto gravado')).toHaveText('$100,00');
  await expect(figure(invoice, 'Exento')).toHaveText('$2.100,00');
  await expect(invoice.getByRole('row', { name: freight.description })).toContainText('$121,00');
  await expect(invoice.getByRole('row', { name: /^Nota de crédito/ })).toContainText('-$121,00');
  for (const kind of ['Nota de crédito', 'Nota de débito']) {
    const { bytes } = await saved(page, invoice.getByRole('button', { name: `PDF de ${kind}` }));
    expect(textOfPdf(bytes)).toContain(`${kind} N.º A 0003-00000007`);
  }
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(delivery).toBeVisible();

  await page.goto(`${gateway.address}/records?view=facturas`);
  await button(page, number).click();
  await page.reload();
  await expect(dialogOf(page, `Factura N.º ${number}`)).toContainText('Total $2.221,00');
});

test('a sale made elsewhere and an adjustment say what they are', async ({ page }) => {
  const [kunnr, number] = ['300001', 'A 0004-00000001'];
  const lines = [{ code: BETA, units: 2, net: 700, tax: 0 }];
  await erp().call(sendDocument, {
    type: 'invoice',
    number,
    kunnr,
    issuedOn: today,
    lines,
    total: 700,
  });
  await erp().call(sendStatement, {
    asOf: new Date().toISOString(),
    customers: [{ kunnr, items: [{ type: 'invoice', number, balance: 750 }] }],
  });
  await openPortal(page, gateway, '/records?view=facturas', 'excedida');
  await expect(page.getByRole('row', { name: number })).toContainText('Venta fuera del portal');
  await page.goto(`${gateway.address}/management?view=debt`);
  const adjustment = page.getByRole('row', { name: `${number} (ajuste)` });
  await expect(adjustment).toContainText(/Diferencia con el resumen de cuenta.*\$50,00/);
  await expectAccessible(page);
});

test("release 1.0.108's pinned scripts show a cancelled order and the ERP's invoice", async ({
  page,
}) => {
  const faults = watchFaults(page);
  const buyer = await gateway.signIn('titular');
  const cancelled = await orderLines(buyer, { [BETA]: 2 });
  await buyer.call(cancelOrder, cancelled);
  const { orderNumber } = await orderLines(buyer, { [ALFA]: 5 });
  await erp().call(runCutoff);
  const number = 'A 0003-00000125';
  const lots = [
    { lot: 'L-C', units: 2 },
    { lot: 'L-D', units: 1 },
  ];
  await erp().call(sendDocument, {
    ...{ type: 'invoice', number, kunnr: '100001', orderNumbers: [orderNumber], issuedOn: today },
    lines: [
      { code: ALFA, units: 3, net: 2100, tax: 0, lots },
      { description: 'Flete', units: 0, net: 100, tax: 21 },
    ],
    otherTaxes: [{ name: 'Percepción IIBB', amount: 50 }],
    total: 2271,
  });

  await startSignedIn(page, gateway, 'titular', 'gpsfarma');
  const views =
    '<botica-history></botica-history><botica-history view="facturas"></botica-history>';
  await openMarkup(page, (await pinRelease(page, gateway, '1.0.108')) + views);
  const orders = page.getByRole('table', { name: 'Pedidos' });
  // The release has no word for a cancelled order.
  await expect(orders.getByRole('row', { name: cancelled.orderNumber })).toContainText(
    'Sin entrega',
  );
  await button(page, cancelled.orderNumber).click();
  await expect(page.getByRole('dialog')).toContainText(/Omega beta.*Total \$0,00/);
  await page.keyboard.press('Escape');
  await button(page, orderNumber).click();
  await expect(page.getByRole('dialog')).toContainText('Faltan 2: sin stock');
  await page.keyboard.press('Escape');
  await button(page, number).click();
  await expect(page.getByRole('dialog')).toContainText(/Lote L-C, L-D.*Flete.*Total \$2\.271,00/);
  expect(faults).toEqual([]);
});
