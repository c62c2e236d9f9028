import { expect, test } from '@playwright/test';
import { dayAt } from '../../server/platform/time';
import { getCustomers } from '../../src/core/contract/customers';
import { setBilling } from '../../src/core/contract/operator/billing';
import { sendDocument } from '../../src/core/contract/operator/documents';
import { importFile } from '../../src/core/contract/operator/imports';
import { addPartner } from '../../src/core/contract/operator/partners';
import {
  expectAccessible,
  openHostPage,
  serveGateway,
  startSignedIn,
  watchFaults,
} from '../support/browser';
import { operatorOf } from '../support/distributor';
import { breakable } from '../support/network';
import { button } from '../support/ordering';
import { field, openPortal } from '../support/portal';

const gateway = serveGateway();
const CODE = '7795312020763';
const UNITS = 'Unidades que te quedan de este lote';
const operator = () => operatorOf(gateway);

test.beforeAll(async () => {
  const { call } = operator();
  await call(
    importFile,
    { kind: 'products' },
    { file: `ean;nombre;pvp;stock\n${CODE};RETIREX 10 mg;1000,00;500` },
  );
  await call(setBilling, { mode: 'erp' });
  await call(addPartner, {
    key: 'cuentas',
    name: 'Cuentas',
    origins: [gateway.partnerOrigin],
    allow: ['returns'],
  });
});

/** The ERP sells five units of a lot, which is then recalled. Resolves to the command's report. */
async function sellAndRecall(kunnr: string, number: string, lot: string) {
  const lines = [
    { code: CODE, units: 5, net: 4500, tax: 0, lots: [{ lot, units: 5, expiresOn: '2031-06-30' }] },
  ];
  await operator().call(sendDocument, {
    type: 'invoice',
    number,
    kunnr,
    issuedOn: dayAt(new Date()),
    lines,
    total: 4500,
  });
  return (
    await gateway.run(
      'recall',
      CODE,
      lot,
      '--reason',
      'Partículas en el envase (ejemplo inventado).',
      '--json',
    )
  ).json();
}

const reportOf = async (recallNumber: string) =>
  (await gateway.run('recalls', 'show', recallNumber)).stdout;

test("a branch's recall is answered once, through a lost reply and a second tab", async ({
  page,
  context,
}) => {
  const faults = watchFaults(page);
  await openPortal(page, gateway, '/returns?his');
  const { recallNumber, recipients } = await sellAndRecall('0000100002', 'A 0003-00000123', 'L1');
  expect(recipients).toMatchObject([{ kunnr: '0000100002', units: 5 }]);
  await expect(page.getByRole('alert')).toContainText('un retiro de mercado sin responder');
  await button(page, 'Responder').click();
  await field(page, UNITS).fill('6');
  await button(page, 'Confirmar').click();
  await expect(page.getByRole('alert')).toHaveText('Ingresá un número entero de 0 a 5.');
  await expectAccessible(page);

  // With pushes, both tabs would show the answer at once.
  await context.route('**/negotiate*', (route) => route.abort());
  await page.reload();
  const other = await context.newPage();
  await other.goto(page.url());
  await field(other, UNITS).fill('2');
  await field(page, UNITS).fill('3');
  const network = await breakable(context, /v1\/recalls\//);
  await network.set('deaf');
  await button(page, 'Confirmar y devolver 3 unidades').click();
  await expect(page.getByText('No sabemos si tu respuesta llegó.')).toBeVisible();
  await network.set('up');
  await button(other, 'Confirmar y devolver 2 unidades').click();
  await expect(other.getByText('ya se respondió con 3 unidades')).toBeVisible();
  await expect(other.getByText('Respondido')).toBeVisible();
  await button(page, 'Confirmar y devolver 3 unidades').dblclick();
  await expect(page.getByRole('article')).toContainText('Factura A 0003-00000123 · Lote L1');
  expect(await reportOf(recallNumber)).toContain(
    '5 sent, 0 back, 3 pending  acknowledged by titular',
  );

  await gateway.run('returns', 'approve', new URL(page.url()).searchParams.get('orderNumber')!);
  await page.reload();
  await expect(page.getByRole('article')).toContainText('Pendiente de emisión');
  const pdf = page.waitForEvent('download');
  await button(page, 'Descargar PDF').click();
  expect((await pdf).suggestedFilename()).toMatch(/\.pdf$/);
  expect(await reportOf(recallNumber)).toContain('5 sent, 3 back, 0 pending');
  expect(faults).toEqual([]);
});

test('a buyer follows the notification, and cannot answer', async ({ page }) => {
  await sellAndRecall('0000100001', 'A 0003-00000124', 'L2');
  await openPortal(page, gateway, '/notifications', 'comprador');
  await page.getByRole('main').getByText('Retiro de mercado: RETIREX 10 mg, lote L2').click();
  await page.getByRole('article').getByRole('link').click();
  const recall = page.getByRole('region', { name: /lote L2/ });
  await expect(recall).toContainText('Tiene que responderlo un usuario');
  await expect(recall.getByRole('button')).toHaveCount(0);
});

test("in a partner's widget, zero is an answer, and boxes found later go back too", async ({
  page,
}) => {
  const { kunnr } = (await (await gateway.signIn('vecina')).call(getCustomers)).rowList[0]!;
  await sellAndRecall(kunnr, 'A 0003-00000125', 'L3');
  await startSignedIn(page, gateway, 'vecina', 'cuentas');
  await openHostPage(
    page,
    gateway,
    '<botica-returns tab="commodities"></botica-returns>',
    'cuentas',
  );
  await field(page, 'Factura').fill('A 0003-00000125');
  await expect(page.getByRole('row', { name: /RETIREX.*A 0003-00000125/ })).toBeVisible();
  await button(page, 'Agregar RETIREX 10 mg').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Agregar', exact: true }).click();
  await button(page, 'Revisar y devolver').click();
  await button(page, 'Responder').click();
  await field(page, UNITS).fill('0');
  await button(page, 'Confirmar que no me queda ninguna').click();
  await button(page, 'Devolver más unidades').click();
  await field(page, UNITS).fill('1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article')).toContainText('Retiro de mercado');
  const orderNumber = /\d+/.exec(
    await page.getByRole('article').getByRole('heading').innerText(),
  )![0];
  await gateway.run('returns', 'approve', orderNumber);
  await button(page, 'Volver al histórico').click();
  await expect(page.getByRole('row', { name: orderNumber })).toContainText(
    'Nota de crédito pendiente',
  );
  await expect(button(page, 'Ver retiros de mercado')).toBeVisible();
});
