import { expect, test } from '@playwright/test';
import { serveGateway, watchFaults } from '../support/browser';
import {
  addFromSearch,
  confirmCart,
  loaderTag,
  openMarkup,
  startAsBuyer,
} from '../support/hostPage';

// The builds on Preact and on React have no file in common, so they stand for two releases.
const env = { BOTICA_RENDERER: 'preact' };
const gateway = serveGateway('demo', env);

const SHOP = '<botica-search></botica-search><botica-cart></botica-cart>';
const currentRelease = async () => (await fetch(`${gateway.address}/widgets/release.json`)).json();

test('an open page and a pinned address both order after an upgrade', async ({ page, browser }) => {
  const faults = watchFaults(page);
  const { loader, integrity } = await currentRelease();
  await startAsBuyer(page, gateway);
  await openMarkup(page, loaderTag(gateway) + SHOP);
  await expect(page.getByText('No hay productos en el carrito')).toBeVisible();

  await gateway.kill();
  env.BOTICA_RENDERER = 'react';
  await gateway.start();
  expect((await currentRelease()).loader).not.toBe(loader);

  // The checkout's code is fetched only now.
  await addFromSearch(page, '6');
  await confirmCart(page);
  expect(faults).toEqual([]);

  const newVisitor = await browser.newPage();
  const pinned = loaderTag(gateway, `async crossorigin integrity="${integrity}"`);
  await startAsBuyer(newVisitor, gateway);
  await openMarkup(newVisitor, pinned.replace('/widgets/v1/loader.js', loader) + SHOP);
  await addFromSearch(newVisitor, '6');
  await confirmCart(newVisitor);
  await newVisitor.close();
});
