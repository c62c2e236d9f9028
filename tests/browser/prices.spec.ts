/** A week of lists, as staff keep it and as a buyer sees it. */
import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { importFile } from '../../src/core/contract/operator/imports';
import { showProduct } from '../../src/core/contract/operator/products';
import { serveGateway } from '../support/browser';
import { act, dialog, fillAction, memberOf, openConsole, submit, toast } from '../support/console';
import { breakable } from '../support/network';
import { button } from '../support/ordering';
import { openPortal } from '../support/portal';

const gateway = serveGateway();

async function load(kind: string, ...lines: string[]) {
  return (await memberOf(gateway)).call(importFile, { kind }, { file: lines.join('\n') });
}

test('staff accept a held price, through a lost reply, and undo the list @preact-only', async ({
  page,
  context,
}) => {
  await load('products', 'codigo;nombre;pvp', 'H1;TALCO ZORZAL;1500', 'H2;JABON ZORZAL;100');
  await load('products', 'codigo;pvp', 'H1;15', 'H2;120');
  const priceOf = async (code: string) =>
    (await (await memberOf(gateway)).call(showProduct, { code })).price;
  const network = await breakable(context, /prices\/undo$/);
  await openConsole(page, gateway);
  await page.getByRole('link', { name: '1 Precios retenidos' }).click();
  await fillAction(page, 'Aceptar: TALCO ZORZAL', { Motivo: 'Liquidación' });
  await expect(dialog(page)).toContainText('de $1.500,00 a $15,00');
  await submit(page);
  await expect(page.getByText('No hay precios retenidos.')).toBeVisible();
  expect(await priceOf('H1')).toBe(15);

  await fillAction(page, 'Deshacer la última lista', { Motivo: 'Era de otro mes' });
  await network.set('deaf');
  await submit(page);
  await expect(dialog(page).getByRole('alert')).toContainText('No sabemos si se guardó');
  await network.set('up');
  await submit(page);
  await expect(toast(page)).toContainText('Restauramos 2 precios');
  expect([await priceOf('H1'), await priceOf('H2')]).toEqual([1500, 100]);
});

test('a buyer is told of a successor, sees how its price is made, and takes the price list', async ({
  page,
  context,
}) => {
  await load(
    'products',
    'codigo;nombre;pvp;sector;iva',
    'A200;CHAMPU ZORZAL x 200 ml;1000;Perfumería;21',
    'A300;CHAMPU ZORZAL x 300 ml;1.400,50;Perfumería;21',
  );
  await load('discounts', 'Cliente;Sector;Descuento', '100001;Perfumería;12,5');
  const staff = await context.newPage();
  await openConsole(staff, gateway, '/products/A200');
  await act(staff, 'Discontinuar', {
    'Código del reemplazo (opcional)': 'a300',
    Motivo: 'Cambió el envase',
  });
  await expect(staff.getByRole('link', { name: 'CHAMPU ZORZAL x 300 ml' })).toBeVisible();

  await openPortal(page, gateway, '/search?All&q=A200');
  await expect(page.getByText('Discontinuado. Lo reemplaza CHAMPU ZORZAL x 300 ml.')).toBeVisible();
  await button(page, 'CHAMPU ZORZAL x 200 ml').click();
  await expect(dialog(page)).toContainText('$1.225,44');
  await button(page, 'CHAMPU ZORZAL x 300 ml').click();
  await expect(dialog(page).last()).toContainText(
    '12,5% sobre el PVP, para el sector Perfumería. Más IVA del 21%.',
  );

  await page.reload();
  const download = page.waitForEvent('download');
  await button(page, 'Lista de precios en CSV').click();
  const list = readFileSync(await (await download).path(), 'utf8');
  expect(list).toMatch(/ZORZAL x 300 ml.*1225,44/);
  expect(list).not.toContain('ZORZAL x 200 ml');
});
