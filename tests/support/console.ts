import { expect, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { signInAsStaff } from '../../src/core/contract/operator/staffIdentity';
import { clientOf, overHttp } from './client';
import { button } from './ordering';
import { field, heading } from './portal';
import type { ServedGateway } from './processes';

export const dialog = (page: Page) => page.getByRole('dialog');
export const toast = (page: Page) => page.locator('[part=toast]').last();

/** One of the demo's staff, calling the gateway from outside the browser. */
export async function memberOf({ address }: ServedGateway, username = 'operador') {
  const tokens = await clientOf(overHttp(address)).call(signInAsStaff, {
    username,
    password: DEMO_PASSWORD,
  });
  return { ...clientOf(overHttp(address), tokens.access_token), tokens };
}

/** Skips the sign-in. A sign-out in the test is not undone by the next page. */
export async function openConsole(
  page: Page,
  gateway: ServedGateway,
  path = '',
  username = 'operador',
) {
  const { tokens } = await memberOf(gateway, username);
  await page.addInitScript(
    ([key, given]) => {
      if (location.protocol === 'about:' || sessionStorage.getItem(given.refresh_token)) return;
      sessionStorage.setItem(given.refresh_token, 'given');
      localStorage.setItem(key, JSON.stringify(given));
    },
    [`botica:${gateway.address}::staff:tokens`, tokens] as const,
  );
  await page.goto(`${gateway.address}/console${path}`);
}

/** Opens a button's dialog, and fills its fields by their labels. */
export async function fillAction(page: Page, label: string, values: Record<string, string> = {}) {
  await button(page, label).click();
  for (const [name, value] of Object.entries(values))
    await dialog(page).getByLabel(name, { exact: true }).fill(value);
}

export const submit = (page: Page) => dialog(page).locator('[type=submit]').click();

export async function act(page: Page, label: string, values: Record<string, string> = {}) {
  await fillAction(page, label, values);
  await submit(page);
  await expect(dialog(page)).toHaveCount(0);
}

export const goToSection = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

export async function findInConsole(page: Page, text: string, title: string | RegExp) {
  await field(page, 'Buscar en la consola').fill(text);
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText(title);
}

/** As a scanner types it. */
export async function scan(page: Page, code: string) {
  await page.keyboard.type(code);
  await page.keyboard.press('Enter');
}
