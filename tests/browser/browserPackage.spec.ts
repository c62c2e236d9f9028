/** `botica-browser`, installed in a Next.js app and in a Vue app. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { getProducts } from '../../src/core/contract/productBatch';
import { getProduct } from '../../src/core/contract/productDetail';
import { WIDGETS } from '../../src/host/widgets';
import { serveGateway, signInByPopup, watchFaults } from '../support/browser';
import { addFromSearch, confirmCart } from '../support/hostPage';
import { plain } from '../support/ordering';
import { PackedApp, pinned, snippet } from '../support/packedApps';
import { giveLinkSecret, linkUser } from '../support/partnerLinks';

const TAGS = Object.keys(WIDGETS).map((name) => `<botica-${name} />`);
const CODES = plain.slice(0, 40).map(({ ean }) => ean);

const gateway = serveGateway();
let app: PackedApp;
let next: ChildProcess | undefined;

test.describe.configure({ timeout: 300_000 });
// The long limit is for installing, not for a button that never comes.
test.use({ actionTimeout: 30_000 });

test.beforeEach(() => {
  app = new PackedApp();
});

test.afterEach(async () => {
  if (next?.kill()) await once(next, 'close');
  next = undefined;
  app.remove();
});

test('a Vue app installs under 15 packages, checks its templates without React, and orders', async ({
  page,
}) => {
  const tarball = await app.pack('./dist/browser');
  app.write('package.json', '{}');
  await app.install(tarball);
  expect(app.installed()).toContain('botica-browser');
  expect(app.installed().length).toBeLessThan(15);
  const installed = `${app.folder}/node_modules/botica-browser`;
  const links = readFileSync(`${installed}/README.md`, 'utf8').match(/(?<=\]\()[^)#]+/g)!;
  for (const link of links) expect(readFileSync(`${installed}/${link}`, 'utf8')).toMatch(/^# /);
  const loadAll = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports)
    .filter((path) => !['./react', './package.json'].includes(path))
    .map((path) => `import 'botica-browser${path.slice(1)}';`);
  await app.run('node', ['--input-type=module', '--eval', loadAll.join('')]);

  app.copy('vueApp');
  app.write('Shop.vue', snippet('Vue', 'vue'));
  app.write('vite.config.js', snippet('Vue', 'js'));
  app.write('Tags.vue', `<template>${TAGS.join('')}</template>`);
  await app.install(tarball, ...pinned('vue', 'vite', 'typescript'));
  expect(app.installed().filter((name) => /^(@types\/)?react/.test(name))).toEqual([]);
  await app.npx(['vue-tsc']);
  await app.npx(['vite', 'build'], { VITE_GATEWAY: gateway.address });

  const faults = watchFaults(page);
  await page.goto(await app.serveBuild());
  await signInByPopup(page, 'vecina');
  await addFromSearch(page, '6');
  await confirmCart(page);
  await expect(page.getByText(/^Gracias por tu pedido \d+$/)).toBeVisible();
  expect(faults).toEqual([]);
});

test('a linked user orders in a Next.js app, from 40 buttons that make one call and shift nothing', async ({
  page,
}) => {
  const secret = await giveLinkSecret(gateway);
  await linkUser(gateway, { secret, user: 'shopper-7' }, 'titular');
  const address = await startNextApp(secret);

  const faults = watchFaults(page);
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('popup', () => faults.push('A window opened.'));
  const productCalls = watchProductCalls(page);
  await page.addInitScript(`window.shifted = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
      .observe({ type: 'layout-shift', buffered: true });`);
  await page.context().addCookies([{ name: 'user', value: 'shopper-7', url: address }]);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(address);

  const buttons = page.getByRole('button', { name: 'Agregar al carrito', disabled: false });
  await expect(buttons).toHaveCount(40);
  await expect(page.getByRole('listitem').last()).toContainText(plain[39].name);
  await page.waitForLoadState('networkidle');
  expect(await page.evaluate('shifted')).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/next.png` });

  await buttons.first().click();
  await page.locator('[popovertarget]').click();
  await expect(page.getByRole('button', { name: 'Confirmar compra' })).toBeEnabled();
  expect(productCalls).toEqual([`/${getProducts.path}`]);
  await confirmCart(page);
  await expect(page.getByText(/^Gracias por tu pedido \d+$/)).toBeVisible();
  expect(faults).toEqual([]);
});

/** Installs, checks and builds the app, and resolves to its address. */
async function startNextApp(secret: string) {
  app.copy('nextApp');
  app.write('app/Shop.tsx', snippet('Next.js', 'tsx'));
  app.write('tags.tsx', `export const tags = [${TAGS}];`);
  const types = readFileSync('tests/browser/app/types.tsx', 'utf8');
  app.write('types.tsx', types.replaceAll("'botica/", "'botica-browser/"));
  const others = pinned('react', 'react-dom', 'typescript', '@types/react', '@types/node');
  await app.install(await app.pack('./dist/browser'), ...others);
  await app.npx(['tsc']);

  const env = {
    NEXT_TELEMETRY_DISABLED: '1',
    NEXT_PUBLIC_GATEWAY: gateway.address,
    BOTICA_LINK_SECRET: secret,
    CODES: CODES.join(),
  };
  await app.npx(['next', 'build'], env);
  const command = resolve(app.folder, 'node_modules/.bin/next');
  next = spawn(command, ['start', '--hostname', '127.0.0.1', '--port', '0'], {
    cwd: app.folder,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let printed = '';
  next.stdout!.on('data', (chunk) => (printed += chunk));
  await expect.poll(() => printed, { timeout: 60_000 }).toContain('Ready');
  return `http://localhost:${/127\.0\.0\.1:(\d+)/.exec(printed)![1]}/`;
}

/** The path of each call for products, in a list that grows. */
function watchProductCalls(page: Page) {
  const paths: string[] = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if ([getProducts, getProduct].some(({ path }) => pathname.startsWith(`/${path}`)))
      paths.push(pathname);
  });
  return paths;
}
