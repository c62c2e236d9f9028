/** The whole package, installed in an empty folder beside React 18 and used as docs/package.md says. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { WIDGETS } from '../../src/host/widgets';
import { signInByPopup, watchFaults } from '../support/browser';
import { addFromSearch, confirmCart } from '../support/hostPage';
import { PackedApp, pinned, snippet } from '../support/packedApps';

const REACT = {
  18: ['react@18.2.0', 'react-dom@18.2.0', '@types/react@18.3.33', '@types/react-dom@18.3.7'],
  19: pinned('react', 'react-dom', '@types/react', '@types/react-dom'),
};

let app: PackedApp;
let server: ChildProcess | undefined;
let address: string;

test.describe.configure({ mode: 'serial', timeout: 300_000 });
// The long limit is for installing, not for a button that never comes.
test.use({ actionTimeout: 30_000 });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  app = new PackedApp();
  app.write('package.json', '{ "type": "module" }');
  await app.install(await app.pack('.'), ...REACT[18], ...pinned('vite'));

  // What `npx botica` runs, without a parent that would outlive the test's signal.
  server = spawn('node_modules/.bin/botica', ['serve', '--demo', '--json', '--port', '0'], {
    cwd: app.folder,
    env: { ...process.env, DATABASE_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [ready] = await Promise.race([once(server.stdout!, 'data'), once(server, 'close')]);
  ({ address } = JSON.parse(String(ready)));
});

test.afterAll(async () => {
  if (server?.kill()) await once(server, 'close');
  app.remove();
});

test("the installed command's demo takes an order", async ({ page }) => {
  await page.goto(`${address.replace('127.0.0.1', 'localhost')}/demo/gpsfarma`);
  await signInByPopup(page, 'comprador');
  await addFromSearch(page, '6');
  await confirmCart(page);
  expect(await app.npx(['botica', 'cutoff', '--demo', '--json'])).toMatch(/^\{/);
});

test('botica/core orders from Node', async () => {
  app.write(
    'order.js',
    snippet('Without the widgets', 'js').replaceAll('botica-browser/', 'botica/'),
  );
  const order = JSON.parse(await app.run('node', ['order.js'], { GATEWAY: address }));
  expect(order.lines).toMatchObject([{ ordered: 6, confirmed: 6 }]);
});

test('every widget has a component that renders on a server', async () => {
  const program = `
    import * as botica from 'botica/react';
    import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    botica.configure({ api: 'https://gateway.example' });
    for (const name of ${JSON.stringify(Object.keys(WIDGETS))}) {
      const component = botica['Botica' + name.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase())];
      process.stdout.write(renderToString(createElement(component)));
    }`;
  const markup = await app.run('node', ['--input-type=module', '--eval', program]);
  expect(markup.replace(' style="min-height:36px"', '')).toBe(
    '<div></div>'.repeat(Object.keys(WIDGETS).length),
  );
});

for (const [version, packages] of Object.entries(REACT)) {
  test(`a Vite app type-checks, builds and orders under React ${version}'s StrictMode`, async ({
    page,
  }) => {
    await app.install(...packages);
    app.copy('app');
    app.write('Shop.tsx', snippet('React', 'tsx').replace('botica-browser/', 'botica/'));
    const tags = Object.keys(WIDGETS).map((name) => `<botica-${name} />`);
    app.write('tags.tsx', `export const tags = [${tags}];`);
    await app.run('node', [resolve('node_modules/typescript/bin/tsc')]);
    // Only React's development build mounts twice and warns.
    await app.npx(['vite', 'build'], { VITE_GATEWAY: address, NODE_ENV: 'development' });

    const faults = watchFaults(page);
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await page.goto(await app.serveBuild());
    await signInByPopup(page, 'titular');
    await addFromSearch(page, '6');
    await expect(page.getByRole('heading', { name: 'Tu pedido: 6 unidades' })).toBeVisible();
    await expect(page.locator('article output')).toHaveText([
      'inStock, 6 in the cart',
      'unknown, product_not_found',
    ]);
    await expect(page.getByRole('link', { name: 'Consultanos' })).toHaveCount(1);
    await page.locator('.header [popovertarget]').click();
    await expect(page.locator('.header [part=dropdown]')).toBeVisible();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Confirmar compra' }).click();
    // Its style sheet arrives after StrictMode has unmounted the widget once.
    await expect(page.getByRole('dialog')).toHaveCSS('width', '460px');
    await page.keyboard.press('Escape');
    await confirmCart(page);
    expect(faults).toEqual([]);
  });
}
