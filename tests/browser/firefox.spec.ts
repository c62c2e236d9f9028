import { expect, firefox, test } from '@playwright/test';
import { findOnPath } from '../../scripts/findChromium.js';
import { serveGateway, signInByPopup, watchFaults } from '../support/browser';
import { addFromSearch, confirmCart, loaderTag, openMarkup } from '../support/hostPage';

const executablePath = process.env.FIREFOX_BIN || findOnPath(['firefox-esr', 'firefox']);
test.skip(!executablePath, 'Needs Firefox on the PATH, or FIREFOX_BIN.');

const gateway = serveGateway();

test('in Firefox, a buyer signs in and orders through a pinned loader', async () => {
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath, args: [] });
  try {
    const page = await browser.newPage({ locale: undefined, timezoneId: undefined });
    const faults = watchFaults(page);
    const release = await (await fetch(`${gateway.address}/widgets/release.json`)).json();
    const pinned = loaderTag(gateway, `async crossorigin integrity="${release.integrity}"`);
    await openMarkup(
      page,
      `${pinned.replace('/widgets/v1/loader.js', release.loader)}<botica-search></botica-search><botica-cart></botica-cart>`,
    );
    await signInByPopup(page, 'titular');
    await addFromSearch(page, '6');
    await expect(page.getByRole('button', { name: 'Confirmar compra' })).toHaveCSS(
      'background-color',
      'rgb(11, 110, 98)',
    );
    await confirmCart(page);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
