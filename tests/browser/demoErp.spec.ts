import { expect, test } from '@playwright/test';
import { runCutoff } from '../../src/core/contract/operator/deliveries';
import { getOrderDetail } from '../../src/core/contract/orderHistory';
import { countRecalls } from '../../src/core/contract/recalls';
import { serveGateway } from '../support/browser';
import { load, operatorOf } from '../support/distributor';
import { orderLines } from '../support/invoices';
import { madeUpBarcode } from '../support/orderFiles';
import { button } from '../support/ordering';

const gateway = serveGateway();
const BETA = madeUpBarcode(812);

test("the demo's stand-in ERP ships short, invoices and recalls", async ({ page }) => {
  await load(gateway, 'products', `ean;nombre;pvp;stock\n${BETA};Omega beta;500;500`);
  await operatorOf(gateway).call(runCutoff);
  const buyer = await gateway.signIn('titular');
  const order = await orderLines(buyer, { [BETA]: 4 });
  await page.goto(`${gateway.address}/demo/`);
  for (const [name, said] of [
    ['Que facture el ERP de prueba', 'los factura el ERP'],
    ['Ejecutar el cierre', 'Falta que el ERP facture.'],
    ['Despachar con una falta (ERP)', 'con una unidad de menos'],
    ['Facturar y acreditar (ERP)', `A 0001-0${order.orderNumber}`],
    ['Retirar el último lote (ERP)', 'Farmacias avisadas: 1.'],
  ] as const) {
    await button(page, name).click();
    await expect(page.getByRole('status').first()).toContainText(said);
  }
  expect(await buyer.call(getOrderDetail, order)).toMatchObject({
    invoiceNumber: `A 0001-0${order.orderNumber}`,
    lines: [{ ordered: 4, confirmed: 3, unsent: 1 }],
  });
  expect(await buyer.call(countRecalls)).toMatchObject({ unanswered: 1 });
});
