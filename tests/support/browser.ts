import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { ServedGateway } from './processes';
import type { Contents } from './templates';

/** One gateway for the tests of a file, or of a `describe`. */
export function serveGateway(contents?: Contents, env?: Record<string, string>) {
  const gateway = new ServedGateway(contents, env);
  test.beforeAll(() => {
    process.env.BOTICA_RENDERER = test.info().project.name;
    return gateway.start();
  });
  test.afterAll(() => gateway.remove());
  return gateway;
}

export async function signInByPopup(page: Page, username: string) {
  const opened = page.waitForEvent('popup');
  await page
    .getByRole('button', { name: /^Ingres/ })
    .first()
    .click();
  const popup = await opened;
  await popup.getByLabel('Usuario').fill(username);
  await popup.getByLabel('Contraseña').fill(DEMO_PASSWORD);
  await Promise.all([
    popup.waitForEvent('close'),
    popup.getByRole('button', { name: 'Ingresar' }).click(),
  ]);
  await expect(page.getByRole('button', { name: /^Ingres/ })).toHaveCount(0);
}

/** Skips the sign-in, for tests that are about something else. */
export async function startSignedIn(
  page: Page,
  gateway: ServedGateway,
  username: string,
  partner = '',
) {
  const { tokens } = await gateway.signIn(username);
  const stored = { ...tokens, expires_at: Date.now() + 3_000_000 };
  await page.addInitScript(
    ([prefix, values]) => {
      if (location.protocol === 'about:' || sessionStorage.getItem(values.refresh_token)) return;
      sessionStorage.setItem(values.refresh_token, 'given');
      for (const [name, value] of Object.entries(values)) {
        localStorage.setItem(prefix + name, JSON.stringify(value));
      }
    },
    [`botica:${gateway.address}:${partner}:`, stored] as const,
  );
}

/** Opens a page of the test's own making on a second origin, with the loader in its head. */
export async function openHostPage(
  page: Page,
  gateway: ServedGateway,
  body: string,
  partner = 'gpsfarma',
) {
  const address = `${gateway.partnerOrigin}/host-page`;
  const loader = `<script async src="${gateway.address}/widgets/v1/loader.js" data-partner="${partner}"></script>`;
  // Chromium counts a page that a test makes up as public, and asks before it may reach this machine.
  await page.context().grantPermissions(['local-network-access']);
  await page.context().route(`${address}*`, (route) =>
    route.fulfill({
      contentType: 'text/html; charset=utf-8',
      body: `<!doctype html><html lang="es"><title>Host</title><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">${loader}<main><h1>Host</h1>${body}</main></html>`,
    }),
  );
  await page.goto(address);
}

/** Collects uncaught errors and CSP violations, for a test to assert that there were none. */
export function watchFaults(page: Page) {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (/Content Security Policy|Trusted/.test(message.text())) faults.push(message.text());
  });
  return faults;
}

/** Passes axe as it is, and has no sideways scroll on a phone. */
export async function expectAccessible(page: Page, fromShadowDom?: string[]) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const axe = new AxeBuilder({ page }).withTags(tags);
  const { violations } = await (fromShadowDom ? axe.include({ fromShadowDom }) : axe).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual(
    [],
  );
  const size = page.viewportSize()!;
  await page.setViewportSize({ width: 360, height: 740 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
    .toBeLessThanOrEqual(360);
  await page.setViewportSize(size);
}
