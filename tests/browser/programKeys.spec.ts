import { expect, test } from '@playwright/test';
import { quoteLines } from '../../src/core/contract/programOrders';
import { expectAccessible, serveGateway } from '../support/browser';
import { clientOf, overHttp } from '../support/client';
import { act, dialog, openConsole } from '../support/console';
import { field, heading, openPortal } from '../support/portal';
import { refusalOf } from '../support/programs';

const gateway = serveGateway();

test('an owner makes a key, hears of one whose reply was lost, and the distributor turns them off', async ({
  page,
  context,
}) => {
  const create = () => page.getByRole('button', { name: 'Crear clave' }).last().click();
  const rows = page.locator('[part=row]');
  await openPortal(page, gateway, '/user');
  await page.getByRole('link', { name: 'Claves de programas' }).click();
  await expect(page.getByText('Todavía no hay claves')).toBeVisible();
  await create();
  await field(page, 'Nombre').fill('Caja <b>1</b>');
  await dialog(page).getByLabel('Pedir').uncheck();
  await dialog(page).getByLabel('Todas').uncheck();
  await create();
  await expect(dialog(page).getByText('Elegí al menos una sucursal.')).toBeVisible();
  await dialog(page).getByLabel('Del Parque Norte').check();
  await expectAccessible(page);
  await create();
  const key = await field(page, 'Clave de Caja <b>1</b>').inputValue();
  await page.getByRole('button', { name: 'Ya la guardé' }).click();
  const quote = () => clientOf(overHttp(gateway.address), key).call(quoteLines, { lines: [] });
  expect((await quote()).kunnr).toBe('0000100002');

  await page.route('**/userbff/v2/keys', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await create();
  await field(page, 'Nombre').fill('Perdida');
  await create();
  await expect(dialog(page).getByText('la clave pudo haberse creado')).toBeVisible();
  await create();
  await expect(dialog(page).getByText('Ya hay una clave llamada «Perdida»')).toBeVisible();
  await page.getByRole('button', { name: 'Cancelar' }).click();
  await expect(rows).toHaveText([
    /Caja <b>1<\/b>Cotizar · ConsultarDel Parque Norte.*\d\d:\d\d/,
    /PerdidaCotizar · Pedir · ConsultarTodas.*Nunca/,
  ]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Revocar Perdida' }).click();
  await dialog(page).getByRole('button', { name: 'Revocar', exact: true }).click();
  await expect(rows).toHaveCount(1);

  const desk = await context.newPage();
  await openConsole(desk, gateway, '/customers/0000100001?tab=keys');
  await expect(desk.getByRole('row', { name: 'Caja <b>1</b>' })).toBeVisible();
  await act(desk, 'Desactivar las claves', { Motivo: 'Uso indebido' });
  await expectAccessible(desk);
  expect(await refusalOf(quote())).toBe('403 keys_off');
  await expect(page.getByText('La droguería desactivó las claves')).toBeVisible();
  await page.reload();
  await expect(heading(page)).toHaveText('Claves de programas');
  await expect(page.getByRole('button', { name: 'Crear clave' })).toBeDisabled();
});
