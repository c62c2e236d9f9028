/** How the script tag starts: in few round trips, from a copy, and against a gateway that is not Botica's. */
import { expect, test, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { connect, createServer, type AddressInfo } from 'node:net';
import { serveGateway, startSignedIn, watchFaults } from '../support/browser';
import { addFromSearch, confirmCart, loaderTag, openMarkup, SUNSCREEN } from '../support/hostPage';

const gateway = serveGateway();
const SHOP = '<botica-search query="ibuprofeno"></botica-search><botica-cart></botica-cart>';
const { files } = JSON.parse(readFileSync('dist/widgets.manifest.json', 'utf8'));

const expectResults = (page: Page) =>
  expect(page.locator('botica-search').getByRole('row')).toHaveCount(11);

/** Another address of the gateway, which notes each request's first line. Playwright does not show preflights. */
async function overhear() {
  const lines: string[] = [];
  const relay = createServer((client) => {
    const server = connect(Number(new URL(gateway.address).port), '127.0.0.1');
    client.on('data', (bytes) => lines.push(...(String(bytes).match(/^[A-Z]+ \/\S*/) ?? [])));
    client.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => client.destroy()).pipe(client);
  });
  await new Promise<void>((resolve) => relay.listen(0, '127.0.0.1', resolve).unref());
  const address = `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return { lines, relayed: Object.assign(Object.create(gateway), { address }) };
}

test('the first search is made once, and a whole order needs no preflight or token in an address', async ({
  page,
}) => {
  const faults = watchFaults(page);
  const { lines, relayed } = await overhear();
  await startSignedIn(page, relayed, 'vecina', 'gpsfarma');
  lines.length = 0;
  await openMarkup(page, loaderTag(relayed) + SHOP);
  await expectResults(page);
  expect(lines.filter((line) => line.includes('ibuprofeno'))).toHaveLength(1);
  await addFromSearch(page, '6');
  await confirmCart(page);
  const calls = lines.filter((line) => !/notificationsHub|\/widgets\//.test(line));
  expect(calls.filter((line) => !line.startsWith('POST ') || line.includes('eyJ'))).toEqual([]);
  expect(faults).toEqual([]);
});

test('the loader asks for the first results and prices before any chunk has come', async ({
  page,
}) => {
  await startSignedIn(page, gateway, 'titular', 'gpsfarma');
  let priceCalls = 0;
  page.on('request', (request) => (priceCalls += Number(request.url().includes('getbycodes'))));
  const asked = Promise.all(
    [/searchText=ibuprofeno/, /getbycodes/].map((call) => page.waitForResponse(call)),
  );
  await page.route('**/chunks/**', (route) => asked.then(() => route.continue()));
  const button = `<botica-buy-button code="${SUNSCREEN.code}"></botica-buy-button>`;
  await openMarkup(page, loaderTag(gateway) + SHOP + button + button);
  await expectResults(page);
  await expect(page.locator('botica-buy-button').last()).toContainText('$');
  expect(priceCalls).toBe(1);
});

test("another gateway's tokens go in a header, and its replies are checked in the browser", async ({
  page,
}) => {
  const { token } = await gateway.signIn('titular');
  const [head, body] = token.split('.');
  const claims = {
    ...JSON.parse(Buffer.from(body, 'base64url').toString()),
    plain_calls: undefined,
  };
  const foreign = `${head}.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.x`;
  const sent = new Set<string>();
  await page.route(/\/v[13]\/(?!loader|chunks)/, async (route) => {
    const request = route.request();
    sent.add(request.headers().authorization);
    const real = await route.fetch({ headers: { authorization: `Bearer ${token}` } });
    const json = request.url().includes('paracetamol') ? { rowList: 'none' } : await real.json();
    await route.fulfill({ json, headers: { 'access-control-allow-origin': '*' } });
  });
  const config = `<script>boticaConfig = { getAccessToken: () => '${foreign}' }</script>`;
  await openMarkup(page, `${config}${loaderTag(gateway)}<botica-search query="ibuprofeno">`);
  await expectResults(page);
  await page.getByRole('searchbox').fill('paracetamol');
  await expect(page.getByRole('alert')).toContainText('Ha ocurrido un error.');
  expect([...sent]).toEqual([`Bearer ${foreign}`]);
});

test('it starts as a module with a query, and as a copy on the host that names the gateway', async ({
  page,
}) => {
  await startSignedIn(page, gateway, 'titular', 'gpsfarma');
  const asModule = loaderTag(gateway, 'type="module"').replace('loader.js', 'loader.js?ver=6.7');
  await openMarkup(page, asModule + SHOP);
  await expectResults(page);

  await page.route('**/cache/min/*.js', (route) =>
    route.fulfill({ path: 'dist/widgets/v1/loader.js' }),
  );
  const settings = { api: gateway.address, partner: 'gpsfarma' };
  for (const tag of [
    `<script async src="/cache/min/1.js" data-api="${gateway.address}" data-partner="gpsfarma"></script>`,
    `<script type="module" src="/cache/min/2.js" data-api="${gateway.address}/" data-partner="gpsfarma"></script>`,
    `<script src="/cache/min/3.js"></script><script>boticaConfig = ${JSON.stringify(settings)}</script>`,
  ]) {
    await openMarkup(page, tag + SHOP);
    await expectResults(page);
  }
});

test("on Apple's engine a pinned loader checks each chunk with a script element", async ({
  page,
}) => {
  await startSignedIn(page, gateway, 'titular', 'gpsfarma');
  await page.addInitScript(`Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    window.preloads = 0;
    new MutationObserver((changes) => (preloads += changes.filter((one) => one.addedNodes[0]?.rel === 'modulepreload').length))
      .observe(document, { childList: true, subtree: true });`);
  const { loader } = JSON.parse(readFileSync('dist/widgets/release.json', 'utf8'));
  const pinned = loaderTag(gateway).replace('/widgets/v1/loader.js', loader) + SHOP;
  await openMarkup(page, pinned);
  await expectResults(page);
  expect(await page.evaluate('preloads')).toBe(0);

  await page.route('**/chunks/*/0.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `window.wasRun = true;${await response.text()}` });
  });
  await openMarkup(page, pinned);
  await expect(page.locator('botica-search')).toContainText('No pudimos cargar');
  expect(await page.evaluate('window.wasRun')).toBeUndefined();
});

test("a chunk's source map leads to the line that wrote it", async ({ request }) => {
  const address = `${gateway.address}/widgets/v1/chunks/${files[0]}.js`;
  const code = await (await request.get(address)).text();
  const mapAddress = new URL(/sourceMappingURL=(.*)$/.exec(code)![1], address).href;
  const map = await (await request.get(mapAddress)).json();
  const before = code.slice(0, code.indexOf('"botica-overlay"')).split('\n');
  const found = new SourceMap(map).findEntry(before.length - 1, before.at(-1)!.length);
  expect(found.originalSource).toMatch(/^botica:\/\/\/src\/host\//);
  const source = map.sourcesContent[map.sources.indexOf(found.originalSource)];
  expect(source.split('\n')[found.originalLine]).toContain("'botica-overlay'");
});
