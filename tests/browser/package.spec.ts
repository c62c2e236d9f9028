/** The packed package, installed in an empty folder and used as docs/package.md says. */
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { WIDGETS } from '../../src/host/widgets';
import { signInByPopup, watchFaults } from '../support/browser';
import { addFromSearch, confirmCart, serveLocally } from '../support/hostPage';
import { temporaryFolder } from '../support/templates';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
const APP_NEEDS = ['react', 'react-dom', 'vite', '@types/react', '@types/react-dom'];

let folder: string;
let server: ChildProcess | undefined;
let address: string;

async function run(command: string, args: string[], env = {}, cwd = folder) {
  const options = { cwd, env: { ...process.env, DATABASE_URL: '', ...env }, maxBuffer: 2 ** 24 };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

function snippet(language: string) {
  return readFileSync('docs/package.md', 'utf8').split(`\`\`\`${language}\n`)[1].split('```')[0];
}

test.describe.configure({ mode: 'serial', timeout: 300_000 });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  folder = temporaryFolder();
  const packing = ['pack', '--ignore-scripts', '--silent', '--pack-destination', folder];
  const tarball = (await run('npm', packing, {}, '.')).trim().split('\n').at(-1);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const others = APP_NEEDS.map((name) => `${name}@${devDependencies[name]}`);
  await run('npm', [
    'install',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    `./${tarball}`,
    ...others,
  ]);

  // What `npx botica` runs, without a parent that would outlive the test's signal.
  server = spawn('node_modules/.bin/botica', ['serve', '--demo', '--json', '--port', '0'], {
    cwd: folder,
    env: { ...process.env, DATABASE_URL: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [ready] = await Promise.race([once(server.stdout!, 'data'), once(server, 'close')]);
  ({ address } = JSON.parse(String(ready)));
});

test.afterAll(async () => {
  if (server?.kill()) await once(server, 'close');
  rmSync(folder, { recursive: true, force: true });
});

test("the installed command's demo takes an order", async ({ page }) => {
  await page.goto(`${address.replace('127.0.0.1', 'localhost')}/demo/gpsfarma`);
  await signInByPopup(page, 'comprador');
  await addFromSearch(page, '6');
  await confirmCart(page);
  expect(await run('npx', ['--no', 'botica', 'cutoff', '--demo', '--json'])).toMatch(/^\{/);
});

test('botica/core orders from Node', async () => {
  writeFileSync(join(folder, 'order.js'), snippet('js'));
  const order = JSON.parse(await run('node', ['order.js'], { GATEWAY: address }));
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
  const markup = await run('node', ['--input-type=module', '--eval', program]);
  expect(markup.replace(' style="min-height:36px"', '')).toBe(
    '<div></div>'.repeat(Object.keys(WIDGETS).length),
  );
});

test('a Vite app type-checks, builds and orders under StrictMode', async ({ page }) => {
  cpSync('tests/browser/app', folder, { recursive: true });
  writeFileSync(join(folder, 'Shop.tsx'), snippet('tsx'));
  const tags = Object.keys(WIDGETS).map((name) => `<botica-${name} />`);
  writeFileSync(join(folder, 'tags.tsx'), `export const tags = [${tags}];`);
  await run('node', [resolve('node_modules/typescript/bin/tsc')]);
  // Only React's development build mounts twice and warns.
  await run('npx', ['--no', 'vite', 'build'], { VITE_GATEWAY: address, NODE_ENV: 'development' });

  const port = await serveLocally(({ url }, reply) => {
    reply.setHeader('Content-Type', url === '/' ? 'text/html' : 'text/javascript');
    reply.end(readFileSync(join(folder, 'dist', url === '/' ? 'index.html' : url!)));
  });
  const faults = watchFaults(page);
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(`http://localhost:${port}/`);
  await signInByPopup(page, 'titular');
  await addFromSearch(page, '6');
  await expect(page.getByRole('heading', { name: 'Tu pedido: 6 unidades' })).toBeVisible();
  await expect(page.locator('article output')).toHaveText([
    'inStock, 6 in the cart',
    'unknown, product_not_found',
  ]);
  await expect(page.getByRole('link', { name: 'Consultanos' })).toHaveCount(1);
  await page.getByRole('button', { name: 'Confirmar compra' }).click();
  // Its style sheet arrives after StrictMode has unmounted the widget once.
  await expect(page.getByRole('dialog')).toHaveCSS('width', '460px');
  await page.keyboard.press('Escape');
  await confirmCart(page);
  expect(faults).toEqual([]);
});
