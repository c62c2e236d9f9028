import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { getDebtSummary, listOutstanding } from '../../src/core/contract/debt';
import { searchApf } from '../../src/core/contract/importedHistory';
import { getMailChoices } from '../../src/core/contract/mailChoices';
import { searchInvoices } from '../../src/core/contract/invoiceHistory';
import { formatMoney } from '../../src/core/rules/format';
import { expectAccessible, serveGateway, watchFaults } from '../support/browser';
import { rowsOfWorkbook } from '../support/documents';
import { field, openPortal } from '../support/portal';

const gateway = serveGateway('demo');
const BRANCH = '0000100002';

test('mail is chosen in the settings, which say that this gateway cannot send it', async ({
  page,
}) => {
  const owner = await gateway.signIn('titular');
  const stored = async () => (await owner.call(getMailChoices)).choices;
  await openPortal(page, gateway, '/config');
  const box = (name: RegExp) => page.getByRole('checkbox', { name });
  await expect(page.getByText('todavía no activó el envío de emails')).toBeVisible();
  await box(/^Cada factura/).check();
  await box(/^Cada pedido/).dblclick();
  await box(/^El carrito/).check();
  await expect.poll(stored).toEqual({ order: false, invoice: true, cart: true, branches: false });

  await page.reload();
  await expect(box(/^Cada factura/)).toBeChecked();
  await expect(box(/^Cada pedido/)).not.toBeChecked();
  await expectAccessible(page);

  await page.route('**/parametersuser/v2/mail*', (route) =>
    route.request().method() === 'PUT' ? route.abort() : route.continue(),
  );
  await box(/^Cada factura/).click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(box(/^Cada factura/)).toBeChecked();
});

test('a head office sees its branches together, and opens a row of any', async ({ page }) => {
  const faults = watchFaults(page);
  const owner = await gateway.signIn('titular');
  const [invoice] = (await owner.call(searchInvoices, { kunnr: BRANCH })).rowList;
  await openPortal(page, gateway, '/records?view=facturas');
  const filters = page.getByRole('group', { name: 'Filtros' });
  await filters.getByLabel('Sucursal').selectOption({ label: 'Todas las sucursales' });
  const name = (await filters.locator(`option[value="${BRANCH}"]`).textContent())!;
  await field(page, 'Buscar').fill(invoice!.invoiceNumber);
  await expect(page.locator('tbody tr')).toHaveText([new RegExp(name)]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    filters.getByRole('button', { name: 'Exportar' }).click(),
  ]);
  const [, row] = await rowsOfWorkbook(await readFile(await download.path()));
  expect(row!.slice(0, 3)).toEqual([name, '100002', invoice!.invoiceNumber]);
  await page.getByRole('button', { name: invoice!.invoiceNumber, exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText(formatMoney(invoice!.total));
  await page.keyboard.press('Escape');

  // A settlement's number means something only with its branch.
  const [settlement] = (await owner.call(searchApf, { kunnr: BRANCH })).rowList;
  await page.getByRole('tab', { name: /^APF/ }).click();
  await page.getByRole('row').filter({ hasText: name }).first().getByRole('button').click();
  await page.reload();
  await expect(page.getByRole('dialog')).toContainText(formatMoney(settlement!.amount));

  const [owed] = (await owner.call(listOutstanding, { kunnr: BRANCH })).rowList;
  const { debt } = await owner.call(getDebtSummary, { allBranches: true });
  await page.goto(`${gateway.address}/management`);
  await field(page, 'Todas las sucursales').check();
  await expect(page.getByRole('table', { name: 'Límite de crédito' })).toContainText(name);
  await page.getByRole('tab', { name: 'Deuda', exact: true }).click();
  await expect(page.getByText(formatMoney(debt))).not.toHaveCount(0);
  await page
    .getByRole('button', { name: new RegExp(`${owed!.documentNumber}$`) })
    .last()
    .click();
  await expect(page.getByRole('dialog')).toContainText(formatMoney(Math.abs(owed!.balance)));
  await expectAccessible(page);
  expect(faults).toEqual([]);
});
