import { expect, test, type Page } from '@playwright/test';
import { getFileResponse } from '../../src/core/contract/orderFiles';
import { expectAccessible, serveGateway } from '../support/browser';
import { button, confirm, first, gone, second } from '../support/ordering';
import { openPortal } from '../support/portal';

const gateway = serveGateway();

const openUpload = (page: Page) =>
  button(page, /^Subir (otro )?archivo$/)
    .first()
    .click();

test('a chat by name asks which product and how many, and remembers the choice', async ({
  page,
}) => {
  const paste = async (...lines: string[]) => {
    await openUpload(page);
    await page.getByRole('tab', { name: 'Pegar una lista' }).click();
    await page.getByLabel('Un producto por línea').fill(lines.join('\n'));
    await button(page, 'Subir').click();
  };
  const line = (number: number) => page.getByRole('row', { name: `Línea ${number}` });
  await openPortal(page, gateway, '/order-upload');
  await paste('Hola, buen día!', `3 ${first.drug}`, second.title.toLowerCase(), 'Gracias');
  await expect(line(2)).toContainText('¿Cuál es?');
  await expect(line(3)).toContainText(second.title);
  await expect(line(3)).toContainText('¿Cuántas unidades?');
  await expectAccessible(page);
  await button(page, 'Elegir el producto de la línea 2').click();
  await expect(page.getByLabel('Recordar mi elección')).toBeChecked();
  await button(page, `Elegir ${first.title}`).click();
  await expect(page.getByLabel(`Cantidad de ${first.title}`, { exact: true })).toHaveValue('3');
  await page.getByLabel(`Cantidad de ${second.title}`, { exact: true }).fill('2');
  await confirm(page);
  await expect(page.getByRole('heading', { name: /^Pedido N/ })).toBeVisible();

  await paste(`${first.drug} - 4 cajas`);
  await expect(line(1)).toContainText('Como elegiste');
  await expect(page.getByLabel(`Cantidad de ${first.title}`, { exact: true })).toHaveValue('4');
});

test('a file for three branches makes three right orders, through a lost reply and a reload', async ({
  page,
}) => {
  const rows = [
    'Sucursal;EAN;Cantidad',
    `100001;${first.ean};5`,
    `Norte;${first.ean};3`,
    `Estación;${first.ean};4`,
    `Norte;${gone.ean};2`,
    `;${second.ean};6`,
    `Farmacia La Vecina;${first.ean};9`,
  ];
  await openPortal(page, gateway, '/home');
  await openUpload(page);
  await page.locator('input[type=file]').setInputFiles({
    name: 'cadena.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(rows.join('\n')),
  });
  await button(page, 'Subir').click();
  await expect(page.getByText('«Farmacia La Vecina» no es tu farmacia')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Sucursal de la línea 6').selectOption('0000100003');
  await button(page, 'Asignar la línea 6').click();
  await expect(page.getByText('Líneas sin sucursal: 1.')).toBeVisible();

  const numbers: string[] = [];
  const order = async (name: string) => {
    await button(page, `Revisar el pedido de ${name}`).click();
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    await confirm(page);
    const result = await page.getByRole('heading', { name: /^Pedido N/ }).innerText();
    numbers.push(/\d+/.exec(result)![0]);
  };
  await order('Farmacia del Parque');
  await page.route('**/sendorder', (route) => route.fetch().then(() => route.abort()));
  await order('Del Parque Norte');
  await expect(page.getByRole('table', { name: 'Faltas' })).toContainText(gone.title);
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await order('Del Parque Estación');
  await button(page, 'Descartar estas líneas').click();
  await expect(page.getByText('Líneas sin sucursal')).toHaveCount(0);
  await expect(page.getByText('Confirmados: 3 de 3')).toBeVisible();

  const owner = await gateway.signIn('titular');
  const placed = await Promise.all(
    numbers.map((orderNumber) => owner.call(getFileResponse, { orderNumber })),
  );
  expect(placed).toMatchObject([
    { totalUnits: 5, faltas: [] },
    { totalUnits: 3, faltas: [{ line: 5, missing: 2 }] },
    { totalUnits: 10, faltas: [] },
  ]);
  await expect(page.getByRole('table', { name: 'Pedidos por sucursal' })).toContainText(
    new RegExp(numbers.map((number, at) => `10000${at + 1}Pedido N.º ${number}`).join('.*')),
  );
  expect(numbers.map((number) => Number(number) - Number(numbers[0]))).toEqual([0, 1, 2]);
});
