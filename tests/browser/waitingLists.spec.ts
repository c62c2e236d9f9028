import { expect, test } from '@playwright/test';
import { dos, record, zipOf } from '../support/alfabeta';
import { serveGateway, watchFaults } from '../support/browser';
import { act, openConsole } from '../support/console';
import { button } from '../support/ordering';
import { field } from '../support/portal';

const gateway = serveGateway();

test("Alfabeta's zip is checked, left waiting for its day, and cancelled", async ({ page }) => {
  const faults = watchFaults(page);
  await openConsole(page, gateway, '/imports');
  const buffer = zipOf({ 'manual.dat': dos([record(), record({ number: 2 }).slice(1)]) });
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'manual.zip', mimeType: 'application/zip', buffer });
  await expect(page.getByText('tiene 155 caracteres en vez de 156')).toBeVisible();

  await field(page, 'Fecha de los precios').fill('01/07/2037');
  await page.getByLabel('Esperar a su fecha').check();
  await button(page, 'Revisar de nuevo').click();
  await act(page, 'Programar la lista');
  const list = page.getByRole('listitem').filter({ hasText: 'Lista 1, del 01/07/2037' });
  await expect(list).toContainText('Espera su fecha.');

  await act(page, 'Cancelar la lista: Lista 1, del 01/07/2037');
  await expect(list).toContainText('Cancelada.');
  expect(faults).toEqual([]);
});
