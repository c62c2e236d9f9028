/** Pages that are hard to live on. */
import { expect, test, type Locator, type Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { serveGateway, signInByPopup, watchFaults } from '../support/browser';
import {
  addFromSearch,
  confirmCart,
  loaderTag,
  openMarkup,
  startAsBuyer,
  SUNSCREEN,
} from '../support/hostPage';

const gateway = serveGateway();

const SHOP = '<botica-search></botica-search><botica-cart></botica-cart>';
const DROPDOWN = '<botica-cart mode="dropdown"></botica-cart>';
const BUY = `<botica-buy-button code="${SUNSCREEN.code}"></botica-buy-button>`;

let faults: string[];
test.beforeEach(({ page }) => void (faults = watchFaults(page)));
test.afterEach(() => expect(faults).toEqual([]));

async function openSignedIn(page: Page, markup: string) {
  await startAsBuyer(page, gateway);
  await openMarkup(page, loaderTag(gateway) + markup);
}

const buyButton = (page: Page) =>
  page.getByRole('button', { name: 'Agregar al carrito', disabled: false });
const cartButton = (page: Page) => page.getByRole('button', { name: /^Carrito/ });

/** Nothing covers or clips any of its corners. */
async function expectOnTop(locator: Locator) {
  const isOnTop = (element: Element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const root = element.getRootNode() as ShadowRoot;
    return [left + 8, right - 8].every((x) =>
      [top + 8, bottom - 8].every((y) => element.contains(root.elementFromPoint(x, y))),
    );
  };
  await expect.poll(() => locator.evaluate(isOnTop)).toBe(true);
}

test("a host's resets, inherited text and root size change not one pixel", async ({ page }) => {
  await openSignedIn(page, '<botica-search query="ibuprofeno"></botica-search>');
  await page.addStyleTag({ content: 'body { margin: 0 }' });
  await expect(page.getByRole('row')).toHaveCount(11);
  const widget = page.locator('botica-search');
  const before = await widget.screenshot();
  await page.addStyleTag({
    content: `html { font-size: 62.5%; color-scheme: only light; direction: rtl }
      * { margin: 0 !important; padding: 0 !important; box-sizing: content-box !important;
        color: red !important; font: italic bold 30px/3 serif !important; letter-spacing: 4px !important;
        text-transform: uppercase !important; text-align: center !important; text-indent: 2em !important;
        white-space: pre !important; text-shadow: 1px 1px blue !important; word-break: break-all !important }
      button, input, table, svg, div { display: none !important }`,
  });
  expect((await widget.screenshot()).equals(before)).toBe(true);
});

test("the widgets' styles and toasts leave the host's layout alone", async ({ page }) => {
  await openSignedIn(
    page,
    `<style>body { display: grid; gap: 40px } body > :not(main) { display: none !important }
      * { position: static !important }</style><main><button id="own">Own</button>${BUY}</main>`,
  );
  await buyButton(page).waitFor();
  const layout = () => page.evaluate('[document.body.offsetHeight, document.styleSheets.length]');
  const before = await layout();
  await buyButton(page).click();
  await expect(page.getByText('Producto agregado con éxito')).toBeVisible();
  expect(await layout()).toEqual(before);
  await expect(page.locator('#own')).toHaveCSS('cursor', 'default');
});

test('a dropdown and a dialog escape a clipped, transformed box under a high header', async ({
  page,
}) => {
  await openSignedIn(
    page,
    `${BUY}<div style="transform: translate(500px, 0); overflow: hidden; width: 200px; height: 40px">${DROPDOWN}</div>
     <header style="position: fixed; inset: 90px 0 0; z-index: 2147483647; background: silver"></header>`,
  );
  await buyButton(page).click();
  await cartButton(page).click();
  await expectOnTop(page.locator('[part=dropdown]'));
  await confirmCart(page);
});

test("inside the host's modal, Escape closes only what is on top", async ({ page }) => {
  await openSignedIn(
    page,
    `<dialog id="own" style="width: 900px">${SHOP}</dialog><script>own.showModal();
      addEventListener('keydown', (event) => event.key === 'Escape' && own.close())</script>`,
  );
  await addFromSearch(page, '6');
  await expect(page.getByText('Producto agregado con éxito')).toBeVisible();
  await page.getByRole('button', { name: 'Confirmar compra' }).click();
  const ours = page.locator('botica-cart dialog');
  await expectOnTop(ours);
  await page.keyboard.press('Escape');
  await expect(ours).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Confirmar compra' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('#own')).toBeHidden();
});

test("the host's shortcuts and form get nothing that is typed in a widget", async ({ page }) => {
  await openSignedIn(
    page,
    `<form onsubmit="heard.push('submit'); return false">${SHOP}<button>Own</button></form><script>
      const heard = [];
      for (const type of ['keydown', 'keypress', 'keyup']) addEventListener(type, (event) => {
        if (event.target.matches('input')) return;
        event.preventDefault();
        heard.push(event.key);
      });</script>`,
  );
  await page.getByRole('searchbox').pressSequentially('solar s/?');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('searchbox')).toHaveValue('solar s/?');
  await page.getByRole('button', { name: 'Own' }).press('s');
  expect(await page.evaluate('heard')).toEqual(['s', 's']);
});

test("a click on a result is no click outside, for the host's menu or for ours", async ({
  page,
}) => {
  await openSignedIn(
    page,
    `<div id="menu">${DROPDOWN}<botica-search query="cardon solar 120"></botica-search></div><script>
      addEventListener('click', (event) => (menu.hidden = !menu.contains(event.target)))</script>`,
  );
  await page
    .getByRole('row', { name: SUNSCREEN.name })
    .locator('[part=quantity] button')
    .last()
    .click();
  await cartButton(page).click();
  const dropdown = page.locator('[part=dropdown]');
  // The clicked button is gone by the time that the click reaches the document.
  await dropdown.getByRole('button', { name: `Quitar ${SUNSCREEN.name}` }).click();
  await expect(dropdown.getByText('No hay productos en el carrito')).toBeVisible();
  await page.mouse.click(1400, 880);
  await expect(page.locator('#menu')).toBeHidden();
});

test('the script included three times, once as a module, starts once', async ({ page }) => {
  await openSignedIn(
    page,
    `<script>let ready = 0; addEventListener('botica:ready', () => ready++);
      window.boticaQueue = [(botica) => botica.cart.add('${SUNSCREEN.code}', 6)];</script>
      ${loaderTag(gateway, '')}${loaderTag(gateway, 'type="module"')}<botica-cart></botica-cart>`,
  );
  await expect(page.getByLabel(`Cantidad de ${SUNSCREEN.name}`)).toHaveValue('6');
  await expect(page.locator('botica-overlay')).toHaveCount(1);
  expect(await page.evaluate('ready')).toBe(1);
});

test("a late script finds elements in a host's shadow root, and outlives its body", async ({
  page,
}) => {
  await startAsBuyer(page, gateway);
  await openMarkup(
    page,
    `<div><template shadowrootmode="open">${BUY}</template></div><p id="botica"></p>
     <script>window.boticaConfig = { partner: 'gpsfarma' }; window.define = { amd: true }</script>`,
  );
  await page.addScriptTag({ url: `${gateway.address}/widgets/v1/loader.js` });
  await buyButton(page).click();
  await expect(page.getByText('Producto agregado con éxito')).toBeVisible();
  await page.evaluate((markup) => {
    document.body = Object.assign(document.createElement('body'), { innerHTML: markup });
  }, SHOP);
  await page.getByRole('button', { name: `Quitar ${SUNSCREEN.name}` }).click();
  await expect(page.getByText('Producto eliminado con éxito')).toBeVisible();
});

test('an element that is moved keeps what was typed', async ({ page }) => {
  await openSignedIn(page, `<botica-search></botica-search><aside></aside>`);
  await page.getByRole('searchbox').fill('ibuprofeno');
  await page.evaluate(
    "document.querySelector('aside').append(document.querySelector('botica-search'))",
  );
  await expect(page.locator('aside').getByRole('row')).toHaveCount(11);
  await expect(page.getByRole('searchbox')).toHaveValue('ibuprofeno');
});

test('with storage that throws, a buyer still signs in and orders', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get });
    Object.defineProperty(document, 'cookie', { get, set: get });
  });
  await openMarkup(page, loaderTag(gateway) + SHOP);
  await signInByPopup(page, 'titular');
  await addFromSearch(page, '6');
  await confirmCart(page);
});

test("signing out keeps the host's own keys, and does not reload its page", async ({ page }) => {
  await openSignedIn(page, SHOP);
  await page.getByRole('searchbox').waitFor();
  await page.evaluate("localStorage.access_token = 'theirs'; window.isSamePage = true");
  await page.evaluate('botica.signOut()');
  await expect(page.getByRole('button', { name: 'Ingresar' })).toHaveCount(2);
  expect(await page.evaluate('[{ ...localStorage }, isSamePage]')).toEqual([
    { access_token: 'theirs' },
    true,
  ]);
});

for (const hasLocks of [true, false]) {
  test(`two tabs renew at once and stay signed in, ${hasLocks ? 'with' : 'without'} locks`, async ({
    page,
    context,
  }) => {
    if (!hasLocks) await context.addInitScript('delete Navigator.prototype.locks');
    await openSignedIn(page, SHOP);
    const tabs = [page, await context.newPage()];
    await tabs[1].goto(page.url());
    for (const tab of tabs) await tab.getByText('No hay productos en el carrito').waitFor();

    let release = () => {};
    const bothAsked = new Promise<void>((resolve) => (release = resolve));
    await context.route('**/connect/token', (route) => bothAsked.then(() => route.continue()));
    await page.evaluate(`localStorage['botica:${gateway.address}:gpsfarma:expires_at'] = 0`);
    for (const tab of tabs) {
      await tab.evaluate(`void (window.adding = botica.cart.add('${SUNSCREEN.code}', 6))`);
    }
    release();
    for (const tab of tabs) await tab.evaluate('adding');
    for (const tab of tabs) {
      await expect(tab.getByLabel(`Cantidad de ${SUNSCREEN.name}`)).toHaveValue('12');
    }
  });
}

test("a host's COOP cuts the popup's opener, and the sign-in still arrives", async ({ page }) => {
  const headers = { 'Cross-Origin-Opener-Policy': 'same-origin' };
  await openMarkup(page, loaderTag(gateway) + SHOP, { headers });
  const opened = page.context().waitForEvent('page');
  await page.getByRole('button', { name: 'Ingresar' }).first().click();
  const popup = await opened;
  await popup.getByLabel('Usuario').fill('titular');
  await popup.getByLabel('Contraseña').fill(DEMO_PASSWORD);
  await popup.getByRole('button', { name: 'Ingresar' }).click({ noWaitAfter: true });
  await expect(page.getByRole('searchbox')).toBeVisible();
});
