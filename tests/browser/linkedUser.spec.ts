/** A partner with a sign-in of its own, whose page and server are those of the embedding guide. */
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { expect, test, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { expectAccessible, serveGateway, startSignedIn, watchFaults } from '../support/browser';
import { addFromSearch, confirmCart, serveLocally } from '../support/hostPage';
import { giveLinkSecret } from '../support/partnerLinks';

const gateway = serveGateway();

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="40"><rect width="120" height="40" rx="8" fill="#fd0"/><text x="14" y="26" font-size="18">GPS Farma</text></svg>`;

/** The site's own session is a cookie that names its user. `/strict` cuts a popup's opener. */
async function servePartner(secret: string) {
  const guide = readFileSync('docs/embedding.md', 'utf8')
    .split('## Linking your users')[1]
    .replaceAll('https://gateway.example', gateway.address);
  const [markup, route] = [...guide.matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);
  const boticaToken = new Function('process', `return ${route}`)({
    env: { BOTICA_LINK_SECRET: secret },
  });
  const port = await serveLocally(async (request, reply) => {
    if (request.method === 'GET') {
      reply.setHeader('Content-Type', 'text/html; charset=utf-8');
      if (request.url!.startsWith('/strict'))
        reply.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
      return reply.end(`<!doctype html><html lang="es"><title>Socio</title><body>${markup}`);
    }
    const id = /user=(\w+)/.exec(request.headers.cookie ?? '')?.[1];
    const { linkCode } = (await json(request)) as { linkCode?: string };
    reply.end(
      JSON.stringify(await boticaToken(id && { id, email: `${id}@example.com` }, linkCode)),
    );
  });
  return `http://localhost:${port}`;
}

async function openWindow(page: Page) {
  const opened = page.context().waitForEvent('page');
  await page.getByRole('button', { name: 'Ingresar' }).first().click();
  return opened;
}

async function look(page: Page, name: string, widths = [1366, 360]) {
  await expectAccessible(page);
  if (!process.env.SCREENSHOTS) return;
  const size = page.viewportSize()!;
  for (const width of widths) {
    await page.setViewportSize({ width, height: 660 });
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${width}.png` });
  }
  await page.setViewportSize(size);
}

test('staff set a partner up, and its user links in one click, orders, and ends the link', async ({
  page,
  context,
}) => {
  const staff = await context.newPage();
  await staff.goto(`${gateway.address}/console/settings?tab=partners`);
  await staff.getByLabel('Usuario').fill('operador');
  await staff.getByLabel('Contraseña', { exact: true }).fill(DEMO_PASSWORD);
  await staff.keyboard.press('Enter');
  const dialog = staff.getByRole('dialog');
  await staff.getByRole('button', { name: 'Color: GPS Farma' }).click();
  await dialog.getByLabel('Color').fill('#fd0');
  await dialog.getByRole('button', { name: 'Guardar' }).click();
  await staff.getByRole('button', { name: 'Logo: GPS Farma' }).click();
  const file = { name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) };
  await dialog.locator('[type=file]').setInputFiles(file);
  await dialog.getByRole('button', { name: 'Guardar' }).click();
  await staff.getByRole('button', { name: 'Permitir vínculos: GPS Farma' }).click();
  await dialog.getByLabel('Motivo').fill('Lanzamiento');
  await staff.keyboard.press('Enter');
  const site = await servePartner(await dialog.getByLabel('Secreto de vínculos').inputValue());
  await dialog.getByRole('button', { name: 'Listo' }).click();
  await expect(staff.getByText('0 vínculos')).toBeVisible();
  await look(staff, 'partners');
  await staff.close();

  const portal = await context.newPage();
  await startSignedIn(portal, gateway, 'comprador');
  await portal.goto(`${gateway.address}/user/links`);
  await expect(portal.getByText('No hay sitios vinculados')).toBeVisible();

  const faults = watchFaults(page);
  await context.addCookies([{ name: 'user', value: 'ana', url: site }]);
  await page.goto(site);
  const popup = await openWindow(page);
  const go = popup.getByRole('button', { name: /^Continuar como/ });
  await expect(go).toHaveCSS('background-color', 'rgb(255, 221, 0)');
  await expect(popup.locator('header img')).toHaveJSProperty('naturalWidth', 120);
  await look(popup, 'window', [440, 360]);
  await Promise.all([popup.waitForEvent('close'), go.click()]);
  await addFromSearch(page, '6');
  await confirmCart(page);

  await page.reload();
  await expect(page.getByRole('searchbox')).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/token|signIn/);

  await expect(portal.getByText('ana@example.com')).toBeVisible();
  await look(portal, 'links');
  await portal.getByRole('button', { name: /^Desvincular GPS Farma/ }).click();
  await portal.getByRole('dialog').getByRole('button', { name: 'Desvincular' }).click();
  await expect(portal.getByText('No hay sitios vinculados')).toBeVisible();
  await page.getByRole('searchbox').fill('ibuprofeno');
  await expect(page.getByText('Ingresá para ver tu carrito.')).toBeVisible();
  expect(faults).toEqual([]);
});

test('a link is made by password where the window loses its opener, and needs a user of the site', async ({
  page,
  context,
}) => {
  const site = await servePartner(await giveLinkSecret(gateway));
  const plain = await gateway.run('partner', 'look', 'gpsfarma', '--accent=6334c0', '--no-logo');
  expect(plain.stdout).toContain('#6334c0  linked users: 0');
  async function agree() {
    const popup = await openWindow(page);
    await popup.getByLabel('Usuario').fill('vecina');
    await expect(popup.getByRole('button', { name: /^Continuar/ })).toHaveCount(0);
    await popup.getByLabel('Contraseña').fill(DEMO_PASSWORD);
    await popup.getByRole('button', { name: 'Ingresar y vincular' }).click();
  }
  await page.goto(site);
  await agree();
  await expect(page.getByText('Este sitio no completó el vínculo')).toBeVisible();

  await context.addCookies([{ name: 'user', value: 'luis', url: site }]);
  await page.goto(`${site}/strict`);
  await agree();
  await expect(page.getByRole('searchbox')).toBeVisible();
  await expect.poll(() => context.pages().length).toBe(1);

  await page.evaluate('botica.signOut()');
  await page.getByRole('button', { name: 'Ingresar' }).first().click();
  await expect(page.getByRole('searchbox')).toBeVisible();
  expect(context.pages()).toHaveLength(1);
});

test('a link whose reply was lost is found by the next click, with no second window', async ({
  page,
  context,
}) => {
  const site = await servePartner(await giveLinkSecret(gateway));
  const portal = await context.newPage();
  await startSignedIn(portal, gateway, 'vecina');
  await portal.goto(`${gateway.address}/user/links`);
  await context.addCookies([{ name: 'user', value: 'sinrespuesta', url: site }]);
  await page.goto(site);
  await page.route('**/botica-token', (route) =>
    route.request().postData()?.includes('linkCode')
      ? route.fetch().then(() => route.abort())
      : route.continue(),
  );
  await (await openWindow(page)).getByRole('button', { name: /^Continuar como/ }).click();
  await expect(page.getByText('Ha ocurrido un error.')).toBeVisible();
  await page.getByRole('button', { name: 'Ingresar' }).first().click();
  await expect(page.getByRole('searchbox')).toBeVisible();
  await portal.reload();
  await expect(portal.getByRole('row', { name: /sinrespuesta@example\.com/ })).toHaveCount(1);
});
