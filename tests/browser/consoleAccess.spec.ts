/** Who gets into the console, and from where. */
import { expect, test } from '@playwright/test';
import { removeStaff, setStaffPolicy } from '../../src/core/contract/operator/staff';
import { openHostPage, serveGateway, startSignedIn, watchFaults } from '../support/browser';
import { goToSection, memberOf, openConsole } from '../support/console';
import { trackAttachments } from '../support/leaks';
import { button } from '../support/ordering';
import { field, heading, signInByForm } from '../support/portal';
import { codeAt } from '../support/staff';

const gateway = serveGateway();

test("a salesperson has their own customers alone, and sees a branch's portal read only", async ({
  page,
  context,
}) => {
  await startSignedIn(page, gateway, 'consulta');
  await openConsole(page, gateway, '/customers', 'ventas');
  await expect(page.getByRole('row')).toHaveCount(4);
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'Hoy',
    'Pedidos',
    'Repartos',
    'Clientes',
    'Devoluciones',
    'Productos',
    'Precios',
  ]);
  for (const [path, refusal] of [
    ['/customers/200001', 'no está entre los que tenés asignados'],
    ['/settings', 'Tu rol no permite'],
  ]) {
    await page.goto(`${gateway.address}/console${path}`);
    await expect(page.getByRole('alert')).toContainText(refusal!);
  }
  await page.goto(`${gateway.address}/console/customers/100002`);
  await expect(button(page, 'Tomar un pedido')).toBeVisible();
  await expect(button(page, 'Cambiar el límite')).toHaveCount(0);
  const [portal] = await Promise.all([
    context.waitForEvent('page'),
    button(page, 'Ver su portal').click(),
  ]);
  await expect(portal.getByLabel('Sucursal')).toHaveValue('0000100002');
  await expect(portal.getByText(/no podés hacer cambios|solo lectura/i).first()).toBeVisible();
  expect(portal.url()).toBe(`${gateway.address}/console/portal`);

  // The pharmacy's own session in this browser is untouched, and leaving it leaves the console's.
  await portal.goto(gateway.address);
  await expect(heading(portal)).toHaveText(/^Hola, Consulta/);
  await portal.evaluate('botica.signOut()');
  await page.reload();
  await expect(button(page, 'Tomar un pedido')).toBeVisible();
});

test("it embeds in the distributor's own page and leaves nothing behind, but not in a partner's", async ({
  page,
}) => {
  const faults = watchFaults(page);
  await openHostPage(page, gateway, '<botica-console></botica-console>');
  await expect(page.getByRole('alert')).toHaveText(
    'La consola solo se usa desde los sitios de la droguería.',
  );
  await expect(page.locator('input')).toHaveCount(0);

  await page.addInitScript(trackAttachments);
  const body =
    '<title>Intranet</title><script async src="/widgets/v1/loader.js"></script><botica-console path="/customers"></botica-console>';
  await page.route('**/own-page', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${gateway.address}/own-page`);
  await signInByForm(page, 'atencion');
  await expect(heading(page)).toHaveText('Clientes');
  await goToSection(page, 'Pedidos');
  await expect(heading(page)).toHaveText('Pedidos');
  expect([page.url(), await page.title()]).toEqual([`${gateway.address}/own-page`, 'Intranet']);
  await page.locator('botica-console').evaluate((element) => element.remove());
  const left = "attachments().filter((held) => held !== 'listener selectionchange')";
  await expect.poll(() => page.evaluate(left)).toEqual([]);
  expect(faults).toEqual([]);
});

test('a second factor is set up when it is required, and a removed member is told', async ({
  page,
  context,
}) => {
  const admin = await memberOf(gateway);
  await openConsole(page, gateway, '', 'atencion');
  await expect(heading(page)).toHaveText('Hoy');
  await admin.call(setStaffPolicy, { requiresSecondFactor: true });
  const secret = await field(page, 'Clave para cargar a mano').inputValue();
  await field(page, 'Código de la app').fill(codeAt(secret, new Date()));
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Hoy');
  expect((await gateway.run('staff', 'second-factor', 'optional')).exitCode).toBe(0);

  const other = await context.newPage();
  await other.goto(`${gateway.address}/console/orders`);
  await button(other, 'Salir').click();
  await signInByForm(page, 'atencion');
  await expect(field(page, 'Código de la app')).toBeFocused();
  await page.keyboard.type(`${codeAt(secret, new Date(Date.now() + 30_000))}\n`);
  await expect(heading(other)).toHaveText('Pedidos');
  await other.close();
  await admin.call(removeStaff, { username: 'atencion' });
  await expect(page.getByText('Tu sesión terminó porque dieron de baja tu usuario.')).toBeVisible();
});
