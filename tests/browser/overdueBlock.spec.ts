import { expect, test } from '@playwright/test';
import { setCartLine } from '../../src/core/contract/cart';
import { recordPayment } from '../../src/core/contract/operator/payments';
import { expectAccessible, serveGateway } from '../support/browser';
import { act, goToSection, openConsole } from '../support/console';
import { load, operatorOf } from '../support/distributor';
import { first } from '../support/ordering';
import { openPortal } from '../support/portal';

const gateway = serveGateway();
const kunnr = '200001';
const NOTICE = 'Su cuenta tiene deuda vencida hace más de 300 días.';

test('staff block on overdue debt, the open cart says why, and paying lifts it', async ({
  page,
  context,
}) => {
  await load(
    gateway,
    'debts',
    `Cliente;Comprobante;Fecha;Saldo\n${kunnr};FC 9-1;01/01/2020;700,00`,
  );
  await (await gateway.signIn('vecina')).call(setCartLine, { idProduct: first.id, quantity: 1 });
  await openPortal(page, gateway, '/cart', 'vecina');
  const desk = await context.newPage();
  await openConsole(desk, gateway, '/settings?tab=rules');
  await act(desk, 'Cambiar el bloqueo', {
    'Días de tolerancia (opcional)': '300',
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
  await expect(desk.getByRole('main')).toContainText(/Plazo de pago\s*45 días/);
  await expect(desk.getByRole('main')).toContainText(/En mora\s*\$700,00/);
  await expectAccessible(desk);

  await operatorOf(gateway).call(recordPayment, {
    kunnr,
    amount: 700,
    method: 'cash',
    reference: '1',
  });
  await expect(page.getByRole('main').getByText(NOTICE)).toHaveCount(0);
  await expect(desk.getByRole('main')).toContainText('Habilitado');
});
