/** The portal when calls fail or there is nothing to show, and what it keeps or forgets from one visit to the next. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { changeUserSettings } from '../../src/core/contract/userSettings';
import { serveGateway, watchFaults } from '../support/browser';
import {
  choosePassword,
  field,
  goByMenu,
  heading,
  openPortal,
  settled,
  signInByForm,
} from '../support/portal';

const gateway = serveGateway();

const main = (page: Page) => page.getByRole('main');
const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });

test('each screen says so in an outage, and fills in by itself afterwards', async ({ page }) => {
  test.slow();
  const faults = watchFaults(page);
  let isDown = true;
  await page.route('**/*', (route) =>
    isDown && route.request().resourceType() === 'fetch' ? route.abort() : route.fallback(),
  );
  await openPortal(page, gateway, '/home');
  const screens = [
    'Devoluciones',
    'Gestión',
    'Historiales',
    'Pagos',
    'Catálogos',
    'GPS Farma',
    'Esencia',
    'Enlaces externos',
    'Contacto',
    'Configuración',
  ];
  for (const name of screens) {
    await goByMenu(page, name);
    await expect(heading(page)).toHaveText(name);
    await expect(main(page).getByRole('alert').first()).toContainText('No hay conexión');
    await expect(main(page).getByRole('button', { name: 'Reintentar' }).first()).toBeVisible();
  }
  isDown = false;
  await expect(field(page, 'Filas por página')).toHaveValue('10');
  await expect(field(page, 'Sucursal')).toBeVisible();
  await expect(page.getByRole('contentinfo')).toContainText('Droguería Botica');
  expect(faults).toEqual([]);
});

test('an account whose status is unknown is not told that it is disabled', async ({ page }) => {
  await page.route('**/getcustomerstatusbykunnr*', (route) => route.abort());
  await page.routeWebSocket(/notificationsHub/, (socket) => socket.close());
  await openPortal(page, gateway, '/bonusfarma');
  await expect(main(page).getByRole('alert')).toContainText('No hay conexión');
  await page.unrouteAll();
  await expect(heading(page)).toHaveText('Bonus Farma');
});

test('a banner that fails leaves the one on screen', async ({ page }) => {
  await page.route(/getbannerssuperior\?.*pagina=2/, (route) => route.abort());
  await openPortal(page, gateway, '/home');
  const dot = (number: number) => page.getByRole('button', { name: `Promoción ${number} de 3` });
  await dot(3).click();
  await expect(dot(3)).toHaveAttribute('aria-current', 'true');
  await Promise.all([page.waitForEvent('requestfailed'), dot(2).click()]);
  await page.waitForTimeout(200);
  await expect(dot(3)).toHaveAttribute('aria-current', 'true');
});

test('a filter that is taken back starts again from the first page', async ({ page }) => {
  await openPortal(page, gateway, '/records?view=precios');
  await page.getByRole('button', { name: 'Página siguiente' }).click();
  await expect(page.getByText(/^11–20 de/)).toBeVisible();
  await field(page, 'Buscar').fill('ningunproducto');
  await expect(page.getByText('No hay resultados para «ningunproducto»')).toBeVisible();
  await field(page, 'Buscar').clear();
  await expect(page.getByText(/^1–10 de/)).toBeVisible();
});

test("orders and invoices keep the user's order without the settings", async ({ page }) => {
  const user = await gateway.signIn('consulta');
  await user.call(changeUserSettings, {
    historialPedidosOrden: 'A',
    historialFacturacionOrden: 'A',
  });
  const byDate = page.getByRole('columnheader', { name: 'Fecha' });
  await openPortal(page, gateway, '/records', 'consulta');
  await expect(byDate).toHaveAttribute('aria-sort', 'ascending');

  // A call that never ends: the orders do not wait for it.
  await page.route('**/getlistparameters*', () => undefined);
  await page.reload();
  await expect(byDate).toHaveAttribute('aria-sort', 'ascending');

  await page.route('**/getlistparameters*', (route) => route.abort());
  await page.goto(`${gateway.address}/records?view=facturas`);
  await expect(byDate).toHaveAttribute('aria-sort', 'ascending');
});

test('signing out forgets the returns history and a payment under way', async ({ page }) => {
  await openPortal(page, gateway, '/returns?his');
  await field(page, 'Tipo').selectOption('expired');
  await settled(page);
  await page.reload();
  await expect(field(page, 'Tipo')).toHaveValue('expired');
  await goByMenu(page, 'Pagos');
  await tab(page, 'Pagar un importe').click();
  await field(page, 'Importe a pagar').fill('1.500');
  await page.getByRole('button', { name: 'Continuar' }).click();
  await goByMenu(page, 'Ayuda');
  // A store stops following the session a second after its last screen.
  await page.waitForTimeout(2500);

  await page.getByRole('button', { name: 'Mi cuenta' }).click();
  await page.getByRole('button', { name: 'Salir' }).click();
  await signInByForm(page, 'titular');
  await goByMenu(page, 'Devoluciones');
  await expect(field(page, 'Tipo')).toHaveValue('');
  await goByMenu(page, 'Pagos');
  await expect(tab(page, 'Elegir comprobantes')).toHaveAttribute('aria-selected', 'true');
});

test.describe('before there is any data', () => {
  const empty = serveGateway('empty');

  test('each screen says that it has nothing to show', async ({ page }, { outputDir }) => {
    const faults = watchFaults(page);
    mkdirSync(outputDir, { recursive: true });
    const customers = join(outputDir, 'customers.csv');
    writeFileSync(customers, 'cliente;nombre\n1001;Farmacia Muñoz\n');
    await empty.run('import', 'customers', customers);
    const invitation = 'user invite ana@example.com --kunnr 1001 --firstname Ana --lastname Muñoz';
    const { stdout } = await empty.run(...invitation.split(' '));
    await page.goto(/^http\S+$/m.exec(stdout)![0]);
    await choosePassword(page, 'Primera2026');
    await signInByForm(page, 'ana@example.com', 'Primera2026');
    await expect(main(page)).toContainText('No hay ofertas vigentes.');

    const screens = {
      '/returns?com': 'No tenés facturas dentro del plazo.',
      '/missing-list': 'No hay productos para devolver',
      '/management': 'No tenés comprobantes por pagar.',
      '/management?view=transfers': 'No compraste transfers en estos meses.',
      '/records?view=repartos': 'No hay repartos en curso.',
      '/payments': 'Los pagos por DEBIN no están habilitados.',
      '/catalogues': 'Todavía no hay catálogos publicados.',
      '/marketplace': 'La droguería todavía no habilitó este sitio.',
      '/esencia': 'Todavía no hay notas publicadas.',
    };
    for (const [path, text] of Object.entries(screens)) {
      await page.goto(empty.address + path);
      await expect(main(page)).toContainText(text);
    }
    expect(faults).toEqual([]);
  });
});
