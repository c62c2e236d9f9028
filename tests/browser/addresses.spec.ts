/** A link, a reload and Back show the same thing: every list of the portal, in a branch and filtered. */
import { expect, test, type Page } from '@playwright/test';
import { addDays, dayAt } from '../../server/platform/time';
import { sendNotification } from '../../src/core/contract/operator/notifications';
import { changeUserSettings } from '../../src/core/contract/userSettings';
import { formatDate } from '../../src/core/rules/format';
import { serveGateway, watchFaults } from '../support/browser';
import { operatorOf } from '../support/distributor';
import { button } from '../support/ordering';
import { field, goByMenu, heading, menu, openPortal, settled } from '../support/portal';

const gateway = serveGateway();
const [HEAD, BRANCH] = ['0000100001', '0000100002'];

type Step = (page: Page) => Promise<unknown>;

const main = (page: Page) => page.getByRole('main');
const switcher = (page: Page) => page.getByRole('banner').getByLabel('Sucursal');

/** Waits for the address to take a change, as typing does after a pause. */
const changing =
  (step: Step): Step =>
  async (page) => {
    const before = page.url();
    await step(page);
    await expect(page).not.toHaveURL(before);
  };
const since = (days: number) =>
  changing((page) => field(page, 'Desde').fill(formatDate(addDays(dayAt(new Date()), -days))));
const words = (text: string) =>
  changing((page) => main(page).getByRole('searchbox').first().fill(text));
const pick = (label: string, index: number) =>
  changing((page) => field(page, label).selectOption({ index }));
const tick = (label: string) => changing((page) => main(page).getByLabel(label).first().check());
const tab = (name: string) => changing((page) => page.getByRole('tab', { name }).click());
const nextPage = changing((page) => button(page, 'Página siguiente').click());
const oldestFirst = changing((page) =>
  main(page)
    .getByRole('button', { name: /^Fecha/ })
    .click(),
);
const openRow = changing((page) => main(page).locator('tbody').getByRole('button').first().click());
const openDetail = changing((page) =>
  button(page, /^Detalle de/)
    .first()
    .click(),
);

const LISTS: Record<string, Step[]> = {
  '/records?view=pedidos': [since(200), oldestFirst, nextPage, openRow],
  '/records?view=facturas': [since(28), openRow],
  '/records?view=precios': [since(200), words('ibuprofeno'), nextPage, openRow],
  '/records?view=repartos': [since(200), nextPage, openRow],
  '/records?view=apf': [since(200), nextPage, openRow],
  '/records?view=javit': [since(200), words('EC'), openRow],
  '/records?view=backorder': [since(200), words('a')],
  '/records?view=transfer': [since(200), oldestFirst],
  '/management?view=debt': [tab('Toda la deuda'), openRow],
  '/management?view=debt&list=toExpire': [],
  '/management?view=debt&list=expired': [],
  '/management?view=debt&list=documented': [],
  '/management?view=debt&list=canceled': [since(200), tick('Agrupar por día de pago'), openRow],
  '/management?view=debt&list=receipt': [since(200), words('recibo'), openDetail],
  '/management?view=debt&list=ticket': [],
  '/management?view=printing': [since(200)],
  '/management?view=mentas': [since(200)],
  '/management?view=transfers': [pick('Mes', 1)],
  '/management?view=ranking': [since(200), pick('Ordenar por', 1), nextPage],
  '/returns?com': [pick('Laboratorio', 1), words('a')],
  '/returns?his': [(page) => field(page, 'Estado').selectOption({ index: 2 })],
  '/recalls': [],
  '/payments': [],
  '/notifications': [tick('Solo sin leer'), nextPage],
  '/search?q=ibuprofeno': [nextPage],
  '/highlightedoffers': [nextPage],
  '/user/favorites': [],
  '/user/materials': [words('a')],
  '/user/my-users': [nextPage],
  '/esencia': [],
  '/catalogues': [],
};

/** The time left to a cut-off, such as '2 h 5 min' or '50 min 31 s', moves on while a test runs. */
const withoutCountdowns = (text: string) => text.replace(/\d+ (d|h|min) \d+ (h|min|s)\b/g, '');

/** All that the page says: its branch, its fields' values, its rows and its open detail. */
async function shownOn(page: Page) {
  await expect(heading(page)).toBeVisible();
  await settled(page);
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  const dialogs = (await page.getByRole('dialog').allInnerTexts()).map(withoutCountdowns);
  const values = await page
    .locator('main :is(input, select), header select')
    .evaluateAll((fields: HTMLInputElement[]) =>
      fields.map(({ value, checked }) => `${value} ${checked}`),
    );
  const text = withoutCountdowns(await page.locator('main').innerText());
  return { address: page.url(), values, dialogs, text };
}

/** The page once it has stopped changing. */
async function stillShownOn(page: Page) {
  let shown = await shownOn(page);
  await expect(async () => {
    const before = shown;
    await page.waitForLoadState('networkidle');
    expect((shown = await shownOn(page))).toEqual(before);
  }).toPass({ intervals: [200] });
  return shown;
}

test.beforeAll(async () => {
  const sizes = { globalPageSize: 3, paginadoCLI: 3 };
  await (await gateway.signIn('titular')).call(changeUserSettings, sizes);
  // How many the demo leaves unread depends on the day and the hour.
  for (const subject of ['Uno', 'Dos', 'Tres', 'Cuatro'])
    await operatorOf(gateway).call(sendNotification, { kunnr: BRANCH, subject });
});

for (const [path, steps] of Object.entries(LISTS)) {
  test(`${path} in a branch is the same after a reload, Back and in a new tab`, async ({
    page,
    context,
  }) => {
    const faults = watchFaults(page);
    await openPortal(page, gateway, path);
    await expect(switcher(page)).toHaveValue(HEAD);
    await switcher(page).selectOption(BRANCH);
    await expect(page).toHaveURL(new RegExp(`kunnr=${BRANCH}`));
    for (const step of steps) await stillShownOn(page).then(() => step(page));
    const shown = await stillShownOn(page);

    await page.reload();
    await expect.poll(() => shownOn(page)).toEqual(shown);

    // Back undoes each of these: closing a detail, leaving the list, and turning to the head office.
    const ways: Step[] = [(at) => goByMenu(at, 'Ayuda'), (at) => switcher(at).selectOption(HEAD)];
    if (shown.dialogs.length > 0) ways.unshift((at) => at.keyboard.press('Escape'));
    for (const way of ways) await changing(way)(page);
    for (let left = ways.length; left > 0; left--) await page.goBack();
    await expect.poll(() => shownOn(page)).toEqual(shown);

    const other = await context.newPage();
    await other.goto(shown.address);
    await expect.poll(() => shownOn(other)).toEqual(shown);
    expect(faults).toEqual([]);
  });
}

test('Back closes a detail without leaving its list, and on a phone closes the menu', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPortal(page, gateway, '/records');
  await openRow(page);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(/\/records/);
  await tab('Facturas')(page);
  await button(page, /menú/i).click();
  await expect(menu(page)).toBeVisible();
  await page.goBack();
  await expect(menu(page)).toBeHidden();
});

test("a page past the end shows the last, and another account's link says so", async ({ page }) => {
  await openPortal(page, gateway, '/esencia?page=9');
  await expect(main(page).getByRole('listitem').first()).toBeVisible();
  await expect(page).not.toHaveURL(/page=9/);
  await page.goto(`${gateway.address}/records?kunnr=0000200001`);
  await expect(heading(page)).toHaveText('Este enlace es de otra cuenta.');
});

test('dates read day first in an English browser, and a refused range cannot be exported', async ({
  browser,
}) => {
  const page = await browser.newPage({ locale: 'en-US' });
  await openPortal(page, gateway, '/records?view=pedidos&from=2026-02-01&to=2026-02-13');
  await expect(field(page, 'Desde')).toHaveValue('01/02/2026');
  await field(page, 'Desde').fill('14/02/2026');
  await expect(page.getByRole('alert')).toContainText('no puede ser posterior');
  await expect(button(page, 'Exportar')).toBeDisabled();
  await page.close();
});
