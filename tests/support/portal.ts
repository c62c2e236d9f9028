import { expect, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { startSignedIn } from './browser';
import type { ServedGateway } from './processes';

export const heading = (page: Page) => page.getByRole('heading', { level: 1 });
export const menu = (page: Page) => page.getByRole('navigation', { name: 'Menú' });
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

export async function signInByForm(page: Page, username: string, password = DEMO_PASSWORD) {
  await field(page, 'Usuario').fill(username);
  await field(page, 'Contraseña').fill(password);
  await page.getByRole('button', { name: 'Ingresar' }).click();
}

/** Fills the form that a mailed link leads to, and waits for the sign-in form that follows it. */
export async function choosePassword(page: Page, password: string) {
  await field(page, 'Nueva contraseña').fill(password);
  await field(page, 'Repetir nueva contraseña').fill(password);
  await page.getByRole('button', { name: 'Guardar contraseña' }).click();
  await expect(heading(page)).toHaveText('Ingresá a tu cuenta');
}

export const settled = (page: Page) =>
  expect(page.getByRole('status', { name: 'Cargando…' })).toHaveCount(0);

export const goByMenu = (page: Page, name: string) =>
  menu(page).getByRole('link', { name, exact: true }).click();

export async function openPortal(
  page: Page,
  gateway: ServedGateway,
  path: string,
  username = 'titular',
) {
  await startSignedIn(page, gateway, username);
  await page.goto(gateway.address + path);
}
