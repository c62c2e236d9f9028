/** What goes wrong outside the widgets is told to the user and to the host, whose page goes on. */
import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { serveGateway, watchFaults } from '../support/browser';
import { loaderTag, openMarkup, startAsBuyer, watchErrors } from '../support/hostPage';

const gateway = serveGateway();
const { tags } = JSON.parse(readFileSync('dist/widgets.manifest.json', 'utf8'));
const release = JSON.parse(readFileSync('dist/widgets/release.json', 'utf8'));

const PAGE = `<button onclick="this.textContent = 'Still here'">Own</button><botica-search></botica-search>`;
const SEARCH_CHUNK = `**/chunks/*/${tags['botica-search'][0]}.js*`;
const UNREGISTERED = 'Este sitio no está autorizado por la droguería.';

let faults: string[];
let errors: string[];
test.beforeEach(async ({ page }) => {
  faults = watchFaults(page);
  errors = await watchErrors(page);
});
test.afterEach(() => expect(faults).toEqual([]));

async function expectReported(page: Page, code: string, message: string) {
  await expect(page.getByText(message).first()).toBeVisible();
  await expect.poll(() => errors).toContain(code);
  await page.getByRole('button', { name: 'Own' }).click();
  await expect(page.getByRole('button', { name: 'Still here' })).toBeVisible();
}

test('a blocked popup is explained, and a second click signs in by redirect', async ({ page }) => {
  await page.addInitScript('window.open = () => null');
  await openMarkup(page, loaderTag(gateway) + PAGE);
  const address = page.url();
  await page.getByRole('button', { name: 'Ingresar' }).click();
  await expectReported(page, 'popup_blocked', 'El navegador bloqueó la ventana de ingreso.');

  await page.getByRole('button', { name: 'Ingresar' }).click();
  await page.getByLabel('Usuario').fill('titular');
  await page.getByLabel('Contraseña').fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('searchbox')).toBeVisible();
  expect(page.url()).toBe(address);
});

test('a site that names no registered partner cannot sign in', async ({ page }) => {
  await openMarkup(page, loaderTag(gateway).replace('gpsfarma', 'nadie') + PAGE);
  await page.getByRole('button', { name: 'Ingresar' }).click();
  await expectReported(page, 'unregistered_origin', UNREGISTERED);
});

test('an unregistered origin is refused even with a token', async ({ page }) => {
  const { token } = await gateway.signIn('titular');
  // With a final dot, the host's own server is an origin that no partner registered.
  const settings = `<script>window.boticaConfig = { getAccessToken: () => '${token}' }</script>`;
  await openMarkup(page, settings + loaderTag(gateway) + PAGE, { hostname: 'localhost.' });
  await page.getByRole('searchbox').fill('ibuprofeno');
  await expectReported(page, 'unregistered_origin', UNREGISTERED);
});

test("a widget's chunk that fails to load can be asked for again", async ({ page }) => {
  await startAsBuyer(page, gateway);
  await page.route(SEARCH_CHUNK, (route) => route.abort());
  await openMarkup(page, loaderTag(gateway) + PAGE);
  await expectReported(page, 'chunk_failed', 'No pudimos cargar esta sección.');
  await page.unroute(SEARCH_CHUNK);
  await page.getByRole('button', { name: 'Reintentar' }).click();
  await expect(page.getByRole('searchbox')).toBeVisible();
});

test('without its runtime, each element says so', async ({ page }) => {
  await page.route('**/chunks/*/0.js*', (route) => route.fulfill({ status: 503 }));
  await openMarkup(page, loaderTag(gateway) + PAGE);
  await expectReported(page, 'chunk_failed', 'No pudimos cargar los pedidos de la droguería.');
});

test('a pinned loader runs no chunk that was altered', async ({ page }) => {
  await startAsBuyer(page, gateway);
  await page.route(SEARCH_CHUNK, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `window.wasRun = true;${await response.text()}` });
  });
  const pinned = loaderTag(gateway, `async crossorigin integrity="${release.integrity}"`);
  await openMarkup(page, pinned.replace('/widgets/v1/loader.js', release.loader) + PAGE);
  await expectReported(page, 'chunk_failed', 'No pudimos cargar esta sección.');
  expect(await page.evaluate('window.wasRun')).toBeUndefined();

  await page.unroute(SEARCH_CHUNK);
  await page.getByRole('button', { name: 'Reintentar' }).click();
  await expect(page.getByRole('searchbox')).toBeVisible();
});

test("a host's callback that throws is the host's error alone", async ({ page }) => {
  await startAsBuyer(page, gateway);
  const commands = `<script>window.boticaQueue = [
    (botica) => botica.session.subscribe(() => { throw new Error('theirs') }),
    () => (document.title = 'ran')]</script>`;
  await openMarkup(page, commands + loaderTag(gateway) + PAGE);
  await expect(page.getByRole('searchbox')).toBeVisible();
  await expect(page).toHaveTitle('ran');
  expect(faults.splice(0)).toEqual(['theirs']);
});
