import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { emptyCart, setCartLine } from '../../src/core/contract/cart';
import { impersonate } from '../../src/core/contract/operator/impersonation';
import { clientOf, overHttp } from '../support/client';
import { expectAccessible, serveGateway, signInByPopup, watchFaults } from '../support/browser';
import {
  addFromSearch,
  confirmCart,
  loaderTag,
  openMarkup,
  startAsBuyer,
  SUNSCREEN,
} from '../support/hostPage';

const gateway = serveGateway();
const guide = ['embedding', 'theming'].map((name) => readFileSync(`docs/${name}.md`, 'utf8'));

/** Each section's snippet, by its heading. */
const snippets = new Map(
  guide
    .flatMap((page) => page.split(/^## /m))
    // `linkedUser.spec.ts` runs this one's, with a partner's server.
    .filter((section) => !section.startsWith('Linking your users'))
    .flatMap((section) =>
      [...section.matchAll(/^```\w+\n([^]*?)^```/gm)].map(
        ([, code]) => [section.split('\n')[0], code] as const,
      ),
    ),
);

const SHOP = '<botica-search></botica-search><botica-cart></botica-cart>';
const confirmButton = (page: Page) => page.getByRole('button', { name: 'Confirmar compra' });

async function openSignedIn(page: Page, markup: string, headers = {}) {
  const buyer = await startAsBuyer(page, gateway);
  await openMarkup(page, markup, { headers });
  return buyer;
}

const checks: Record<string, (page: Page, snippet: string) => Promise<void>> = {
  async 'A search and a cart'(page, snippet) {
    await openMarkup(page, snippet);
    await signInByPopup(page, 'titular');
    await addFromSearch(page, '6');
    await confirmCart(page);
  },

  async 'A buy button on your product page'(page, snippet) {
    const whereTheRestIs = `<script>const top0 = document.querySelector('p').offsetTop</script>`;
    await openSignedIn(page, snippet + whereTheRestIs);
    await page.getByRole('button', { name: 'Agregar al carrito', disabled: false }).click();
    await expect(page.getByText('En tu carrito')).toBeVisible();
    expect(await page.evaluate("document.querySelector('p').offsetTop - top0")).toBe(0);
  },

  async 'A page of products'(page, snippet) {
    await openSignedIn(page, snippet);
    await expect(page.locator('#price')).toHaveText(/^\$ \d/);
    await expect(page.locator('#picture')).not.toHaveJSProperty('naturalWidth', 0);
    await expect(page.getByRole('link', { name: 'Consultanos' })).toBeVisible();
    await page.getByRole('button', { name: 'Agregar 6 al carrito' }).click();
    await expect(page.getByRole('textbox')).toHaveValue('6');
  },

  async Settings(page, snippet) {
    await openSignedIn(page, snippet);
    await expect(page.getByPlaceholder('¿Qué necesitás hoy?')).toBeVisible();
  },

  async 'Your own tokens'(page, snippet) {
    const { tokens } = await gateway.signIn('titular');
    const given = [{ access_token: `${tokens.access_token}expired` }, tokens];
    await page.route('**/botica-token', (route) => route.fulfill({ json: given.shift() }));
    await openMarkup(page, snippet);
    await expect(page.getByRole('table')).toBeVisible();
    expect(given).toEqual([]);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('token');
  },

  async 'Calling Botica from your code'(page, snippet) {
    await openSignedIn(page, snippet);
    await expect(page.locator('#units')).toHaveText('0');
    await page.getByRole('button', { name: 'Agregar 6' }).dblclick();
    await expect(page.locator('#units')).toHaveText('12');
  },

  async Events(page, snippet) {
    const buyer = await startAsBuyer(page, gateway);
    await buyer.call(setCartLine, { idProduct: SUNSCREEN.code, quantity: 6 });
    await openMarkup(page, snippet);
    await confirmCart(page);
    await expect(page.locator('#thanks')).toHaveText(/^Gracias por tu pedido \d+$/);
  },

  async 'Pinning a version'(page, snippet) {
    const release = await (await fetch(`${gateway.address}/widgets/release.json`)).json();
    const pinned = snippet
      .replace('/widgets/VERSION-BUILD/loader.js', release.loader)
      .replace('sha384-HASH', release.integrity);
    await openSignedIn(page, pinned.replace('async', 'async nonce="once"'), {
      'Content-Security-Policy': "script-src 'nonce-once' 'strict-dynamic'",
    });
    await addFromSearch(page, '6');
    await expect(page.getByText('Producto agregado con éxito')).toBeVisible();
  },

  async 'Content Security Policy'(page, snippet) {
    const policy = snippet.replaceAll('\n', ' ');
    await openSignedIn(page, loaderTag(gateway) + SHOP, { 'Content-Security-Policy': policy });
    await addFromSearch(page, '6');
    await confirmCart(page);
  },

  async Properties(page, snippet) {
    await openSignedIn(page, snippet + loaderTag(gateway) + SHOP);
    await expect(confirmButton(page)).toHaveCSS('background-color', 'rgb(99, 52, 192)');
    await expect(confirmButton(page)).toHaveCSS('border-radius', '16px');
    await expect(confirmButton(page)).toHaveCSS('font-family', 'Georgia, serif');
    await expect(confirmButton(page)).toHaveCSS('height', '27px');
    const badge = page.locator('[part=badge]').first();
    await expect(badge).toHaveCSS('border-radius', '10px');
    await expect(badge).toHaveCSS('font-size', '13.12px');
  },

  async 'The dark scheme'(page, snippet) {
    await openSignedIn(page, snippet + loaderTag(gateway) + SHOP);
    const panel = page.locator('botica-cart [part=panel]');
    await expect(panel).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(panel).toHaveCSS('background-color', 'rgb(23, 32, 36)');
  },

  async Parts(page, snippet) {
    await openSignedIn(page, snippet + loaderTag(gateway) + SHOP);
    await expect(confirmButton(page)).toHaveCSS('text-transform', 'uppercase');
  },

  async Texts(page, snippet) {
    await openSignedIn(page, snippet + loaderTag(gateway) + SHOP);
    await addFromSearch(page, '6');
    await expect(page.getByText('Listo, ya está en tu pedido')).toBeVisible();
    await expect(page.getByRole('button', { name: `Sacar ${SUNSCREEN.name}` })).toBeVisible();
  },
};

for (const [heading, snippet] of snippets) {
  test(`the snippet under "${heading}" works`, async ({ page }) => {
    const faults = watchFaults(page);
    const local = snippet
      .replaceAll('https://gateway.example', gateway.address)
      .replaceAll('wss://gateway.example', gateway.address.replace('http', 'ws'));
    await checks[heading](page, local);
    expect(faults).toEqual([]);
  });
}

test('the playground shows a themed widget and its events, and its snippet works', async ({
  page,
  context,
}) => {
  const faults = watchFaults(page);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await (await gateway.signIn('titular')).call(emptyCart);
  await page.goto(`${gateway.address}/demo/playground`);
  await page.getByRole('button', { name: 'Ingresar' }).first().click();
  await page.getByRole('dialog').getByLabel('Usuario').fill('titular');
  await page.getByRole('dialog').getByLabel('Contraseña', { exact: true }).fill('Botica2026');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('table')).toBeVisible();

  await page.getByLabel('Elemento').selectOption('botica-buy-button');
  await page.getByRole('combobox', { name: /^Tema/ }).selectOption('Oscuro');
  await expect(page.getByLabel('Vista previa')).toHaveCSS('background-color', 'rgb(15, 22, 25)');
  await page.getByRole('combobox', { name: /^Tema/ }).selectOption('Violeta');
  await page.getByLabel('Texto original').selectOption('buy.add');
  await page.getByLabel('Reemplazo').fill('Lo quiero </script>');
  await page.getByRole('combobox', { name: /^Forma/ }).selectOption('pinned');
  const button = page.getByRole('button', { name: 'Lo quiero </script>', disabled: false });
  await expect(button).toHaveCSS('background-color', 'rgb(99, 52, 192)');
  await expect(page.getByRole('list', { name: 'Eventos' })).toContainText(
    /botica:cart \{"totalUnits":0.*botica:session.*"titular".*botica:ready/,
  );
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Copiar' }).click();
  await expect(page.getByText('Copiado')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const others = [];
  for (const name of ['history', 'returns', 'payments']) {
    await page.getByLabel('Elemento').selectOption(`botica-${name}`);
    others.push(await page.locator('#snippet').innerText());
  }

  await openMarkup(page, copied);
  // The playground shares the portal's origin, and so its session.
  const opened = page.waitForEvent('popup');
  await page.getByRole('button', { name: 'Ingresar' }).click();
  await (await opened).getByRole('button', { name: /^Continuar como/ }).click();
  await expect(button).toHaveCSS('background-color', 'rgb(99, 52, 192)');
  await button.click();
  await confirmCart(page);
  for (const snippet of others) {
    await openMarkup(page, snippet);
    await expect(page.getByRole('table').first()).toBeVisible();
  }
  await page.getByRole('button', { name: 'Salir' }).click();
  await expect(page.getByRole('button', { name: 'Ingresar' })).toBeVisible();

  const file = test.info().outputPath('pasted.html');
  writeFileSync(file, copied);
  await page.goto(pathToFileURL(file).href);
  await page.getByRole('button', { name: 'Ingresar' }).click();
  await expect(page.getByText('Esta página está abierta como archivo')).toBeVisible();
  expect(faults).toEqual([]);
});

test('the widgets say when the site lacks a permission, and when its token only reads', async ({
  page,
}) => {
  const { secret } = (await gateway.run('intranet', 'secret', 'gpsfarma', '--json')).json();
  const asked = { partner: 'gpsfarma', secret, kunnr: '200001', staff: 'Ana' };
  const { access_token } = await clientOf(overHttp(gateway.address)).call(impersonate, asked);
  const config = `<script>boticaConfig = { getAccessToken: () => '${access_token}' }</script>`;
  const barred = ['history', 'returns', 'payments'].map(
    (name) => `<botica-${name}></botica-${name}>`,
  );
  await openMarkup(page, config + loaderTag(gateway) + SHOP + barred.join(''));
  await expect(page.getByText('Este sitio no tiene permiso')).toHaveCount(3);
  await expect(page.locator('botica-search').getByText('Solo consulta')).toBeVisible();
  await expect(page.locator('botica-cart').getByText('No podés hacer cambios')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Salir' })).toHaveCount(0);
});

test("the API's page shows a call's permission and limits", async ({ page }) => {
  const faults = watchFaults(page);
  await page.goto(`${gateway.address}/api-docs`);
  const call = page.locator('#setCartLine');
  await call.getByText('Set cart line').click();
  await expect(call.getByText('Needs the permission comprar:Generar.')).toBeVisible();
  await expect(call.getByText('integer, 0 to 9999')).toBeVisible();
  // The other calls have the same markup, and axe takes long over so many.
  await page.evaluate(
    "document.querySelectorAll('details:not([open])').forEach((other) => other.remove())",
  );
  await expectAccessible(page);
  expect(faults).toEqual([]);
});
