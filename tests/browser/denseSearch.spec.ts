import { expect, test, type Locator, type Page } from '@playwright/test';
import { setCartLine } from '../../src/core/contract/cart';
import { sendOrder } from '../../src/core/contract/orders';
import { formatDate } from '../../src/core/rules/format';
import { expectAccessible, serveGateway, startSignedIn } from '../support/browser';
import { load } from '../support/distributor';
import { openPortal } from '../support/portal';
import { realCatalogue } from '../support/processes';

const gateway = serveGateway();
test.use({ viewport: { width: 1366, height: 768 } });

const LONG = 'TERO MAGNESIANO EFERVESCENTE CON VITAMINAS';
/** Each has a tax, a minimum and more, so that its row is as tall as rows get. */
const PRODUCTS = [
  'codigo;nombre;presentacion;droga;laboratorio;precio;iva;stock;minimo;paquete',
  ...[...'ABCDEFGHIJK'].map(
    (letter, at) =>
      `TR${at}0;${LONG} ${letter};160/12.5 mg comp.rec.x 28;teroxina;${at < 3 ? 'Ceibal' : 'Huemul'};209701;21;${at === 1 ? 0 : 900};2;2`,
  ),
].join('\n');

test.beforeAll(() => load(gateway, 'products', PRODUCTS));

const rowsOf = (page: Page) => page.getByRole('table', { name: 'Resultados' }).locator('tbody tr');

/** Ten whole rows, each with its name on one line and its strength and box uncut. */
async function expectTenInView(rows: Locator) {
  await expect(rows).toHaveCount(10);
  for (const row of await rows.all()) await expect(row).toBeInViewport({ ratio: 0.99 });
  const faulty = await rows.locator('td:first-child').evaluateAll((cells) =>
    cells.flatMap((cell) => {
      const name = cell.querySelector('button')!;
      const figures = name.lastElementChild!;
      const isCut =
        figures.scrollWidth > figures.clientWidth ||
        figures.getBoundingClientRect().right > cell.getBoundingClientRect().right;
      return isCut || name.offsetHeight > 26 ? name.title : [];
    }),
  );
  expect(faulty).toEqual([]);
}

test('ten long results are in view, what was bought leads, and only useful filters show', async ({
  page,
}) => {
  const buyer = await gateway.signIn('titular');
  async function buy(idProduct: string, quantity: number) {
    await buyer.call(setCartLine, { idProduct, quantity });
    await buyer.call(sendOrder);
  }
  await buy('TR70', 6);
  await openPortal(page, gateway, '/search?All&q=teroxina');
  const rows = rowsOf(page);
  await expectTenInView(rows);
  const today = formatDate(new Date().toISOString()).slice(0, 5);
  await expect(rows.first()).toContainText(`Compraste 6 el ${today}`);
  await expect(
    rows.first().getByTitle(`${LONG} H 160/12.5 mg comp.rec.x 28`, { exact: true }),
  ).toBeVisible();
  for (const warning of ['Sin stock', 'Mín. 2', 'Paquete x 2', '+ IVA 21%'])
    await expect(rows.nth(2).getByText(warning)).toBeInViewport({ ratio: 0.99 });

  // Ranked afresh, this would move to the first page, and never be seen.
  await buy('TR100', 20);
  await page.getByRole('button', { name: 'Página siguiente' }).click();
  await expect(rows).toHaveText([new RegExp(`${LONG} K `)]);

  const filters = page.getByRole('group', { name: 'Filtros' });
  await expect(filters.locator('select,input')).toHaveCount(1);
  await filters.getByLabel('Laboratorio').selectOption({ label: 'Ceibal (3)' });
  await expect(rows).toHaveCount(3);
  await expectAccessible(page);

  await page.goto(`${gateway.address}/search?Offers&q=teroxina&lab=Ceibal`);
  await expect(page.getByText('MATERIAL NO ENCONTRADO')).toBeVisible();
  await expect(filters.getByLabel('Laboratorio')).toHaveValue('Ceibal');
  await filters.getByLabel('Ofertas (0)').click();
  await expect(rows).toHaveCount(3);
  await page.getByRole('button', { name: 'Quitar filtros' }).click();
  await expect(rows.first()).toContainText('Compraste 20');

  await page.setViewportSize({ width: 360, height: 740 });
  const brand = rows.first().getByText(`${LONG} K`, { exact: true });
  expect((await brand.boundingBox())!.height, 'a phone wraps the name').toBeGreaterThan(30);
  const plus = (await rows
    .first()
    .getByRole('button', { name: /^Agregar/ })
    .boundingBox())!;
  expect(Math.min(plus.width, plus.height)).toBeGreaterThanOrEqual(32);
});

test("on PAMI's list, ten are in view in the portal and on a partner's page", async ({ page }) => {
  const file = realCatalogue('pami-2026-07.xlsx');
  test.skip(!file, 'The list is not in the repository.');
  await gateway.run('import', 'products', file!);
  await openPortal(page, gateway, '/search?All&q=ibuprofeno', 'vecina');
  await expectTenInView(rowsOf(page));

  await startSignedIn(page, gateway, 'vecina', 'gpsfarma');
  await page.goto(`${gateway.partnerOrigin}/demo/gpsfarma`);
  await page.getByRole('searchbox').fill('ibuprofeno');
  await expectTenInView(rowsOf(page));
});
