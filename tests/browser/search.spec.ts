import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { serveGateway, startSignedIn } from '../support/browser';

const gateway = serveGateway();

const PRODUCTS = `codigo;nombre;presentacion;precio
1;Zorzal A;5/50 mg comp.x 30;100
2;Zorzal;50 mg comp.x 30;100
3;Alfa Zorzal;50 mg comp.x 30;100
`;

test.beforeAll(async () => {
  const file = join(gateway.database.dataDir, 'products.csv');
  writeFileSync(file, PRODUCTS);
  await gateway.run('import', 'products', file);
});

test('the best match leads until a heading is clicked, and a word left out is named', async ({
  page,
}) => {
  await startSignedIn(page, gateway, 'vecina', 'gpsfarma');
  await page.goto(`${gateway.partnerOrigin}/demo/gpsfarma`);
  const search = page.locator('botica-search');
  const [first, heading] = [
    search.getByRole('row').nth(1),
    search.getByRole('columnheader').first(),
  ];

  await page.getByRole('searchbox').fill('zorzal 50');
  await expect(first).toContainText(/^Zorzal 50 mg/);
  await expect(heading).not.toHaveAttribute('aria-sort');

  await heading.getByRole('button').click();
  await expect(first).toContainText('Alfa Zorzal');
  await expect(heading).toHaveAttribute('aria-sort', 'ascending');

  await page.getByRole('searchbox').fill('zorzal 50 jarabe');
  await expect(
    search.getByText('No encontramos nada con «jarabe». Mostramos resultados para «zorzal 50».'),
  ).toBeVisible();
  await expect(first).toContainText(/^Zorzal 50 mg/);
});
