import { expect, test, type Browser, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { serveGateway, watchFaults } from '../support/browser';
import {
  act,
  dialog,
  fillAction,
  findInConsole,
  goToSection,
  submit,
  toast,
} from '../support/console';
import { button } from '../support/ordering';
import { choosePassword, field, heading, signInByForm } from '../support/portal';
import { realCatalogue, type ServedGateway } from '../support/processes';

const GUIDE = readFileSync('docs/getting-started.md', 'utf8');
const PAMI = realCatalogue('pami-2026-07.xlsx');

function fileOfGuide(name: string) {
  const [, text] = new RegExp(`ave this as \`${name}\`:\\s+\`\`\`csv\\n([^\`]+)`).exec(GUIDE)!;
  return { name, mimeType: 'text/csv', buffer: Buffer.from(text!) };
}

/** Runs the guide's one command, and signs in by the link that it prints. */
async function inviteOneself(page: Page, gateway: ServedGateway) {
  const commands = [...GUIDE.matchAll(/^npx botica (?!serve)(.+)$/gm)];
  expect(commands).toHaveLength(1);
  const words = [...commands[0]![1]!.matchAll(/"(.*?)"|(\S+)/g)].map(
    ([, quoted, bare]) => quoted ?? bare!,
  );
  await page.goto(/^http\S+$/m.exec((await gateway.run(...words)).stdout)![0]);
  await field(page, 'Contraseña').fill('Primera2026');
  await field(page, 'Repetí la contraseña').fill('Primera2026');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Usuario')).toHaveValue('marta@example.com');
  await signInByForm(page, 'marta@example.com', 'Primera2026');
}

async function apply(page: Page, file: string | ReturnType<typeof fileOfGuide>) {
  await page.locator('input[type=file]').setInputFiles(file);
  await button(page, 'Aplicar el archivo').click({ timeout: 60_000 });
  await submit(page);
  await expect(page.getByText(/^Guardamos [\d.]+ filas/)).toBeVisible({ timeout: 60_000 });
}

async function invitePharmacy(page: Page) {
  await goToSection(page, 'Archivos');
  await field(page, 'Qué trae el archivo').selectOption('Clientes');
  await apply(page, fileOfGuide('customers.csv'));
  await findInConsole(page, 'farmacia muñoz', 'Farmacia Muñoz');
  await page.getByRole('tab', { name: 'Usuarios' }).click();
  await fillAction(page, 'Invitar un usuario', {
    Email: 'ana@example.com',
    Nombre: 'Ana',
    Apellido: 'Muñoz',
  });
  await submit(page);
  const link = await field(page, 'Enlace para elegir la contraseña').inputValue();
  await button(page, 'Listo').click();
  return link;
}

/** By keyboard. Resolves to the product's name. */
async function takeOrder(page: Page, hasMany: boolean) {
  await button(page, 'Tomar un pedido').click();
  await expect(field(page, 'Buscar un producto')).toBeFocused();
  await page.keyboard.type('ibuprofeno\n');
  if (hasMany) {
    await expect(button(page, /^Agregar /).first()).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(page.getByLabel(/^Cantidad de (?!Producto)/)).toBeFocused();
  await page.keyboard.type('10\n');
  await expect(field(page, 'Buscar un producto')).toBeFocused();
  await act(page, 'Confirmar el pedido');
  await expect(heading(page)).toHaveText(/^Pedido N\.º/);
  return page.getByRole('table').getByRole('link').innerText();
}

async function claimAsPharmacy(browser: Browser, link: string, product: string) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(link);
  await choosePassword(page, 'Primera2026');
  await signInByForm(page, 'ana@example.com', 'Primera2026');
  await page.getByRole('link', { name: 'Devoluciones', exact: true }).click();
  await page.getByRole('tab', { name: 'Faltantes' }).click();
  await page.getByPlaceholder('Producto o código').fill(product.split(' ')[0]!);
  await button(page, `Agregar ${product}`).click();
  await page.getByLabel('Cantidad').fill('2');
  await dialog(page).getByRole('button', { name: 'Agregar' }).click();
  await button(page, 'Devolución 1').click();
  await button(page, 'Devolver productos').click();
  await page.getByRole('dialog', { name: 'Confirmar reclamo' }).getByRole('button').last().click();
  await expect(page.getByRole('img', { name: /^Código de barras \d+/ })).toBeVisible();
  await page.context().close();
}

for (const list of ["the guide's list", "PAMI's list"]) {
  test.describe(list, () => {
    const isPami = list.startsWith('PAMI');
    test.skip(isPami && !PAMI, "PAMI's list is not beside this checkout.");
    const gateway = serveGateway('empty');

    test('leads from an empty database to a decided return, in the console', async ({
      page,
      browser,
    }) => {
      test.slow();
      page.setDefaultTimeout(30_000);
      const faults = watchFaults(page);
      await inviteOneself(page, gateway);
      await page.getByRole('link', { name: 'Cargar la lista de precios' }).click();
      await apply(page, isPami ? PAMI! : fileOfGuide('products.csv'));
      const link = await invitePharmacy(page);

      const product = await takeOrder(page, isPami);
      if (!isPami) await expect(toast(page)).toContainText(/\$29\.750,00/.exec(GUIDE)![0]);
      await act(page, 'Modificar', { [product]: '8', Motivo: 'Lo pidió Ana' });
      await act(page, 'Cerrar ahora', { Motivo: 'Sale hoy' });
      await page
        .getByRole('link', { name: /^5\d{6}$/ })
        .first()
        .click();
      await act(page, `Cargar lote: ${product}`, { Lote: 'L-2026' });
      await act(page, 'Despachar');
      await expect(page.getByRole('row', { name: /Lote L-2026 \(8\)/ })).toBeVisible();

      await goToSection(page, 'Hoy');
      await claimAsPharmacy(browser, link, product);
      await page.getByRole('link', { name: '1 Devoluciones por resolver' }).click();
      await page.getByRole('link', { name: /^7\d{6}$/ }).click();
      await act(page, 'Aprobar', {
        [`${product}, lote L-2026`]: '1',
        'Motivo (opcional)': 'La otra figura en el remito',
      });
      await expect(page.getByText('Aprobada en parte')).toBeVisible();
      await expect(page.getByText(/^NC-\d+$/)).toBeVisible();
      if (!isPami) await expect(toast(page)).toContainText('$2.975,00');
      expect(faults).toEqual([]);
    });
  });
}
