/** The portal on a phone, and in the dark scheme. */
import { expect, test } from '@playwright/test';
import { expectAccessible, serveGateway, startSignedIn } from '../support/browser';
import { field, heading, openPortal, settled } from '../support/portal';

const gateway = serveGateway();

test('the lists, the charts and the forms are accessible in the dark scheme', async ({ page }) => {
  test.slow();
  await startSignedIn(page, gateway, 'titular');
  for (const path of ['/home', '/returns?his', '/management', '/records', '/payments', '/user']) {
    await page.goto(gateway.address + path);
    await page.evaluate(() => document.body.style.setProperty('--botica-color-scheme', 'dark'));
    await expect(heading(page)).toHaveCSS('color', 'rgb(232, 238, 240)');
    await settled(page);
    await test.step(path, () => expectAccessible(page));
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test('every tab is in sight, and nothing floats over the rows', async ({ page }) => {
    await openPortal(page, gateway, '/records?view=transfer');
    await expect(page.getByRole('tab')).toHaveCount(8);
    for (const tab of await page.getByRole('tab').all())
      await expect(tab).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByRole('row').nth(1)).toBeVisible();
    const whatsapp = page.getByRole('link', { name: 'Escribinos por WhatsApp' });
    await expect(whatsapp).toBeVisible();
    await expect(whatsapp).not.toBeInViewport();
  });

  test('the next step of a payment stays in sight while documents are chosen', async ({ page }) => {
    await openPortal(page, gateway, '/payments');
    await page
      .getByRole('checkbox', { name: /^Factura/ })
      .first()
      .check();
    await expect(page.getByRole('button', { name: 'Continuar' })).toBeInViewport({ ratio: 0.99 });
  });

  test('the branch has a line of its own, and can be switched', async ({ page }) => {
    await openPortal(page, gateway, '/home');
    await field(page, 'Sucursal').selectOption('0000100002');
    await expect(page.getByRole('main')).toContainText('Cliente N.º 100002');
    expect((await field(page, 'Sucursal').boundingBox())!.width).toBeGreaterThan(320);
  });
});
