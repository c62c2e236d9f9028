import { expect, test } from '@playwright/test';
import { addDays, dayAt } from '../../server/platform/time';
import { setCartLine } from '../../src/core/contract/cart';
import { setBilling } from '../../src/core/contract/operator/billing';
import { sendDocument } from '../../src/core/contract/operator/documents';
import { recordPayment } from '../../src/core/contract/operator/payments';
import { expectAccessible, serveGateway } from '../support/browser';
import { act, goToSection, openConsole } from '../support/console';
import { operatorOf } from '../support/distributor';
import { first } from '../support/ordering';
import { openPortal } from '../support/portal';

const gateway = serveGateway();
const kunnr = '200001';
const NOTICE = 'Su cuenta tiene deuda vencida hace más de 300 días.';

test('staff block on overdue debt, the open cart says why, and paying lifts it', async ({
  page,
  context,
}) => {
  const operator = operatorOf(gateway);
  await operator.call(setBilling, { mode: 'erp' });
  await operator.call(sendDocument, {
    type: 'invoice',
    number: 'A 0009-00000001',
    kunnr,
    issuedOn: addDays(dayAt(new Date()), -340),
    lines: [{ code: first.ean, units: 1, net: 700, tax: 0 }],
    total: 700,
  });
  await (
    await gateway.signIn('vecina')
  ).call(setCartLine, { idProduct: String(first.id), quantity: 1 });
  await openPortal(page, gateway, '/cart', 'vecina');
  const desk = await context.newPage();
  await openConsole(desk, gateway, '/settings?tab=rules');
  await act(desk, 'Cambiar el bloqueo', {
    'Días de gracia (opcional)': '300',
    Motivo: 'Mora',
  });
  await expect(page.getByRole('main').getByText(NOTICE)).toHaveCount(2);

  await goToSection(desk, 'Hoy');
  await desk.getByRole('link', { name: '1 En mora' }).click();
  await desk.getByRole('table').getByRole('link').click();
  await act(desk, 'Cambiar el plazo', {
    'Días de plazo (opcional)': '45',
    Motivo: 'Acuerdo',
  });
  await expect(desk.getByText('45 días', { exact: true })).toBeVisible();
  await expect(desk.getByText(/^En mora\s*\$700,00$/)).toBeVisible();
  await expectAccessible(desk);

  await operator.call(recordPayment, {
    kunnr,
    amount: 700,
    method: 'cash',
    reference: '1',
  });
  await expect(page.getByRole('main').getByText(NOTICE)).toHaveCount(0);
  await expect(desk.getByText('Habilitado', { exact: true })).toBeVisible();
});
