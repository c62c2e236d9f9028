import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { serveGateway, signInByPopup, startSignedIn } from '../support/browser';
import { fillLongCart, openCountingCart } from '../support/longCart';
import { recordTraffic, totalBytes, type Fetched } from '../support/traffic';

const gateway = serveGateway();
const SHOP_PAGE_BUDGET = 44_000;

const { outputs } = JSON.parse(readFileSync('dist/widgets.meta.json', 'utf8'));

/** The hub's client loads after the first paint, and nothing waits for it. */
function isHubClient({ path }: Fetched) {
  const sources = Object.keys(outputs[`dist${path}`]?.inputs ?? {});
  return /notificationsHub/i.test(path) || sources.some((source) => source.includes('signalr'));
}

async function bytesToFirstResults(page: Page, signIn?: () => Promise<void>) {
  const fetched = recordTraffic(page, gateway);
  await page.goto(`${gateway.partnerOrigin}/demo/gpsfarma`);
  await signIn?.();
  await expect(page.getByText('No hay productos en el carrito')).toBeVisible();
  await page.getByRole('searchbox').fill('ibuprofeno');
  await expect(page.locator('botica-search').getByRole('row')).toHaveCount(11);
  const counted = (await fetched()).filter((reply) => !isHubClient(reply));
  return { total: totalBytes(counted), listing: JSON.stringify(counted, null, 1) };
}

test('a search beside a cart shows its first results within 44 kB', async ({ page }) => {
  await startSignedIn(page, gateway, 'titular', 'gpsfarma');
  const { total, listing } = await bytesToFirstResults(page);
  expect(total).toBeGreaterThan(20_000);
  expect(total, listing).toBeLessThanOrEqual(SHOP_PAGE_BUDGET);
});

test('it stays within 44 kB when the buyer has to sign in first', async ({ page }) => {
  const { total, listing } = await bytesToFirstResults(page, () => signInByPopup(page, 'titular'));
  expect(total, listing).toBeLessThanOrEqual(SHOP_PAGE_BUDGET);
});

test("the portal's first signed-in screen is within 75 kB of script", async ({ page }) => {
  await startSignedIn(page, gateway, 'titular');
  const fetched = recordTraffic(page, gateway);
  await page.goto(gateway.address, { waitUntil: 'networkidle' });
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  const scripts = (await fetched()).filter(
    (reply) => reply.path.endsWith('.js') && !isHubClient(reply),
  );
  expect(totalBytes(scripts), JSON.stringify(scripts, null, 1)).toBeLessThanOrEqual(75_000);
});

test('a page with a cart fetches nothing of the other areas', () => {
  const { files, runtime, tags } = JSON.parse(readFileSync('dist/widgets.manifest.json', 'utf8'));
  const sources = [...runtime, ...tags['botica-cart']].flatMap((chunk) =>
    Object.keys(outputs[`dist/widgets/v1/chunks/${files[chunk]}.js`].inputs),
  );
  expect(sources).toContain('src/widgets/shop/cart/CartView.tsx');
  expect(sources.filter((source) => /^src\/widgets\/(?!shop|ui)/.test(source))).toEqual([]);
});

test('an edit in a cart of 500 lines renders one row', async ({ page }) => {
  await fillLongCart(await gateway.signIn('vecina'));
  await startSignedIn(page, gateway, 'vecina', 'gpsfarma');
  const field = await openCountingCart(page, gateway);
  await field.fill('7');
  await expect(page.getByText('Productos: 500 · Unidades: 506')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Cerrar' })).toBeVisible();
  expect(await page.evaluate('rendered.size')).toBe(1);
});
