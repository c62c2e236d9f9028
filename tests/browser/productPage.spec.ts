import { expect, test, type Page } from '@playwright/test';
import { getCart } from '../../src/core/contract/cart';
import { searchProducts } from '../../src/core/contract/search';
import { formatMoney } from '../../src/core/rules/format';
import { expectAccessible, signInByPopup, startSignedIn, watchFaults } from '../support/browser';
import { confirmCart, loaderTag, openMarkup, startAsBuyer } from '../support/hostPage';
import { breakable } from '../support/network';
import { CODES, handsOn, serveShop } from '../support/shop';

const { gateway, load } = serveShop();
const BATCH = /getbycodes/;
const SHOP = '<botica-search query="zeta"></botica-search><botica-cart></botica-cart>';
const [BRANCH, STRANGER] = ['0000100002', '0000200001'];

test.beforeAll(() => load('offers', `ean;minimo;descuento\n${CODES.oferta};10;50`));

const card = (code: string, more = '', content = '') =>
  `<li><botica-buy-button code="${code}" ${more}>${content}</botica-buy-button><p>${code}</p></li>`;

/** The buttons' space is reserved as the docs say, and cards are 155 px wide on a phone. */
const shelf = (cards: string[]) => `
  <style>
    body { margin: 0 }
    ul { display: grid; grid-template-columns: 1fr 1fr; gap: 10px; margin: 70px 20px; padding: 0; list-style: none }
    @media (min-width: 900px) { ul { grid-template-columns: 260px 300px 400px } }
    botica-buy-button { display: block; min-height: 36px }
    botica-buy-button:not(:defined) > * { display: none }
  </style>
  <script>
    let shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
      .observe({ type: 'layout-shift', buffered: true });
  </script>
  ${loaderTag(gateway)}<main><ul>${cards.join('')}</ul></main>`;

function countBatches(page: Page) {
  const count = { calls: 0 };
  page.on('request', (request) => void (count.calls += Number(BATCH.test(request.url()))));
  return count;
}

/** Each button is 155 by 36, with its control inside. */
async function expectEveryButtonFits(page: Page) {
  const sizes = await page
    .locator('botica-buy-button')
    .evaluateAll((buttons) =>
      buttons.map(({ offsetWidth, offsetHeight, scrollWidth, scrollHeight }: HTMLElement) =>
        [offsetWidth, offsetHeight, scrollWidth, scrollHeight].join(),
      ),
    );
  expect([...new Set(sizes)]).toEqual(['155,36,155,36']);
}

async function shoot(page: Page, name: string) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

async function recordEvents(page: Page) {
  await page.addInitScript(`
    heard = {};
    for (const name of ['search', 'product', 'cart', 'checkout', 'order', 'error'])
      addEventListener('botica:' + name, ({ detail }) => (heard[name] = detail));`);
  return (name: string) => expect.poll(() => page.evaluate(`heard.${name}`));
}

test('forty buttons share one call, fit a phone in every state, and follow prices', async ({
  page,
  context,
}) => {
  const buyer = await gateway.signIn('titular');
  const idsOf = async (searchText: string, take: number) =>
    (await buyer.call(searchProducts, { searchText, take })).rowList.map(({ id }) => id);
  const cards = [
    card(CODES.común, 'id="plain" quantity="6"'),
    card(CODES.oferta, 'id="offer"'),
    card(CODES.mínimo, 'id="compact" layout="compact"'),
    card('NO-SUCH'),
    card('OTHER', '', '<a slot="unknown" href="/">Consultanos</a>'),
    card(CODES.común, 'quantity="1.5"'),
    ...[...(await idsOf('zeta agotado', 1)), ...(await idsOf('comp', 33))].map((id) => card(id)),
  ];
  expect(cards).toHaveLength(40);
  const faults = watchFaults(page);
  const count = countBatches(page);
  const network = await breakable(context, BATCH);
  await page.setViewportSize({ width: 360, height: 740 });
  await openMarkup(page, shelf(cards));
  await expect(page.getByRole('button', { name: 'Ingresá para comprar' })).toHaveCount(40);
  await expectEveryButtonFits(page);
  await shoot(page, 'cards-signed-out');

  await network.set('hung');
  await signInByPopup(page, 'titular');
  await expectEveryButtonFits(page);
  await network.set('down');
  await expect(page.getByRole('alert')).toHaveCount(40);
  await expectEveryButtonFits(page);
  await shoot(page, 'cards-outage');
  await network.set('up');
  await expect(page.getByRole('link', { name: 'Consultanos' })).toBeVisible();
  expect(await page.evaluate('shift')).toBe(0);

  count.calls = 0;
  const connected = page
    .waitForEvent('websocket')
    .then((socket) =>
      socket.waitForEvent('framereceived', ({ payload }) => String(payload).includes('"result"')),
    );
  await page.reload();
  await expect(page.locator('#offer').getByText('Oferta 50% desde 10 u.')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText(['MATERIAL NO ENCONTRADO', /«1.5» no es/]);
  await connected;
  await expectEveryButtonFits(page);
  expect(await page.evaluate('shift')).toBe(0);

  await page.getByRole('button', { name: 'Agregar 6 al carrito' }).click();
  await page.locator('#compact').getByRole('button').click();
  await expect(page.locator('#compact').getByRole('textbox')).toHaveValue('5');
  await expect
    .poll(async () => (await buyer.call(getCart)).shoppingCartSummary.totalUnits)
    .toBe(11);
  await expectEveryButtonFits(page);
  await shoot(page, 'cards-360');
  await page.setViewportSize({ width: 1366, height: 768 });
  await shoot(page, 'cards-1366');

  // A single-page app leaves its list for longer than the stores outlast their views, and comes back.
  await page.evaluate("list = document.querySelector('ul'); list.remove()");
  await page.waitForTimeout(1500);
  await page.evaluate("document.querySelector('main').append(list)");
  await expect(page.locator('#plain').getByRole('textbox')).toHaveValue('6');
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await expectAccessible(page);
  expect(count.calls).toBe(1);

  const price = page.locator('#offer [part=price]');
  const before = await price.textContent();
  await load('products', `codigo;nombre;precio;ean\n8;Zeta oferta;110;${CODES.oferta}`);
  await expect(price).not.toHaveText(before!);
  expect(count.calls).toBe(2);
  expect(faults).toEqual([]);
});

test('events say what was searched, viewed, changed and ordered', async ({ page }) => {
  const heard = await recordEvents(page);
  await startAsBuyer(page, gateway);
  await openMarkup(page, loaderTag(gateway) + SHOP);
  const { add, search } = handsOn(page);
  await heard('search').toEqual({ query: 'zeta', results: 8, page: 1 });
  const [{ product }, unknown] = await page.evaluate(
    (code) => window.botica!.products.get([code, 'NO-SUCH']),
    CODES.oferta,
  );
  expect(unknown).toMatchObject({ status: 'unknown', error: { code: 'product_not_found' } });
  const { id, price, offers } = product!;
  await search.getByRole('button', { name: 'Zeta oferta', exact: true }).click();
  await heard('product').toMatchObject({ id, price, currency: 'ARS' });
  await page.keyboard.press('Escape');

  await add('oferta', '10');
  const line = { id, barcode: CODES.oferta, quantity: 10, unitPrice: offers[0].price };
  await heard('cart').toMatchObject({ lines: [line], changes: [{ ...line, previousQuantity: 0 }] });
  await page.evaluate(`botica.cart.addMany([{ code: '${CODES.común}', quantity: 3 }])`);
  await heard('cart').toMatchObject({
    totalUnits: 13,
    changes: [{ quantity: 3, previousQuantity: 0 }],
  });
  await page.evaluate(`botica.cart.set('${CODES.común}', 0)`);
  await heard('cart').toMatchObject({ changes: [{ quantity: 0, previousQuantity: 3 }] });
  await page.evaluate("botica.cart.add('NO-SUCH').catch(() => {})");
  await heard('error').toMatchObject({ code: 'product_not_found', productCode: 'NO-SUCH' });

  const total = await page.evaluate('heard.cart.total');
  await confirmCart(page);
  await heard('checkout').toMatchObject({ total, currency: 'ARS', lines: [line] });
  await heard('order').toMatchObject({ total, currency: 'ARS', lines: [{ ...line, ordered: 10 }] });
  await heard('cart').toMatchObject({ total: 0, changes: [] });
});

test("a host picks the branch, and is refused another pharmacy's", async ({ page }) => {
  const heard = await recordEvents(page);
  const buyer = await startAsBuyer(page, gateway);
  const open = (branch: string) =>
    openMarkup(
      page,
      `<script>boticaConfig = { branch: '${branch}' }</script>${shelf([card(CODES.común)])}<botica-cart></botica-cart>`,
    );
  const add = page.getByRole('button', { name: 'Agregar al carrito', disabled: false });
  await open(STRANGER);
  await expect(page.getByRole('alert').first()).toHaveText(
    /no es la tuya ni una de tus sucursales/,
  );
  await heard('error').toMatchObject({ code: 'forbidden' });
  await expect(page.getByRole('option')).toHaveCount(3);
  await expect(add).toHaveCount(0);

  await open('100002');
  await add.click();
  await heard('cart').toMatchObject({ totalUnits: 1, branch: BRANCH });
  expect((await buyer.call(getCart, { kunnr: BRANCH })).shoppingCartSummary.totalUnits).toBe(1);
  expect(await page.evaluate(`botica.setBranch('${STRANGER}').catch(({ code }) => code)`)).toBe(
    'forbidden',
  );
  await expect(page.getByLabel('Sucursal')).toHaveValue(BRANCH);
  await page.evaluate("botica.setBranch('100001')");
  await expect(page.getByLabel('Sucursal')).toHaveValue('0000100001');
  await expect(add).toBeVisible();
});

test('a user who cannot buy is told why the button is off', async ({ page }) => {
  await startSignedIn(page, gateway, 'consulta', 'gpsfarma');
  await openMarkup(page, shelf([card(CODES.común)]));
  await expect(page.getByText('Solo consulta')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Agregar al carrito' })).toBeDisabled();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test('a dropdown closes on a tap outside, and its total outlasts a translator', async ({
    page,
  }) => {
    const buyer = await startAsBuyer(page, gateway);
    await openMarkup(
      page,
      `${loaderTag(gateway)}<h1>Host</h1><botica-cart mode="dropdown"></botica-cart>`,
    );
    const dropdown = page.locator('[part=dropdown]');
    // As in Safari before iOS 18.3, the browser itself will not close it.
    await dropdown.evaluate((element: HTMLElement) => (element.popover = 'manual'));
    await page.evaluate(`botica.cart.set('${CODES.común}', 2)`);
    const opener = page.getByRole('button', { name: 'Carrito' });
    await opener.tap();
    await expect(page.getByText('Unidades: 2')).toBeVisible();

    const offered = await dropdown.evaluate((element) => {
      const texts = [...element.querySelectorAll('*')]
        .flatMap((parent) => [...parent.childNodes])
        .filter((node) => node instanceof Text && /\d|Zeta/.test(node.data));
      const translatable = texts.filter((node) => node.parentElement!.translate).length;
      // The worst translator ignores the mark, and replaces them all.
      for (const node of texts)
        node.replaceWith(
          Object.assign(document.createElement('font'), { textContent: node.textContent }),
        );
      return { translatable, hasTexts: texts.length > 0 };
    });
    expect(offered).toEqual({ translatable: 0, hasTexts: true });
    await page.getByRole('button', { name: 'Agregar Zeta común' }).tap();
    const saved = async () => (await buyer.call(getCart)).shoppingCartSummary;
    await expect.poll(saved).toMatchObject({ totalUnits: 3 });
    await expect(page.getByText('Unidades: 3')).toBeVisible();
    await expect(page.locator('[part=summary] dd').last()).toHaveText(
      formatMoney((await saved()).total),
    );

    await page.getByRole('heading', { name: 'Host' }).tap();
    await expect(dropdown).toBeHidden();
    await opener.tap();
    await expect(dropdown).toBeVisible();
    await opener.tap();
    await expect(dropdown).toBeHidden();
  });
});
