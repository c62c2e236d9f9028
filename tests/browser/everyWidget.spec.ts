/** What holds for each widget in the registry, including any that is added to it. */
import { expect, test, type Page } from '@playwright/test';
import { ATTRIBUTE_VALUES } from '../../demo/pages/playground/attributeValues';
import { setCartLine } from '../../src/core/contract/cart';
import { WIDGETS } from '../../src/host/widgets';
import { expectAccessible, serveGateway, startSignedIn, watchFaults } from '../support/browser';
import { loaderTag, openMarkup, SUNSCREEN } from '../support/hostPage';
import { trackAttachments } from '../support/leaks';
import { expectTabbable } from '../support/tabbing';

const gateway = serveGateway();

/** The element with each value of its first attribute, as far as `limit`. */
function variantsOf(tag: string, limit?: number) {
  const [name, values] = Object.entries(ATTRIBUTE_VALUES[tag] ?? {})[0] ?? ['lang', ['es']];
  return values
    .slice(0, limit)
    .map((value) => `<${tag} ${name}="${value}"></${tag}>`)
    .join('');
}

async function open(page: Page, markup: string) {
  await startSignedIn(page, gateway, 'titular', 'gpsfarma');
  await openMarkup(
    page,
    `${loaderTag(gateway)}<main>${markup}</main><a href="#end" style="display: block; margin-top: 600px">End</a>`,
  );
}

async function expectLoaded(page: Page, tag: string) {
  await expect(
    page.locator(tag).last().locator(':is(button,input):enabled').first(),
  ).toBeAttached();
  await expect(page.locator('[aria-label="Cargando…"], [aria-busy=true]')).toHaveCount(0);
}

test.beforeAll(async () => {
  const buyer = await gateway.signIn('titular');
  await buyer.call(setCartLine, { idProduct: SUNSCREEN.code, quantity: 6 });
});

// The console does not run on a partner's site. `console.spec.ts` holds it to the same.
for (const name of Object.keys(WIDGETS).filter((name) => name !== 'console')) {
  const tag = `botica-${name}`;

  test(`${tag} passes axe in both schemes @preact-only`, async ({ page }) => {
    await open(page, variantsOf(tag, 3));
    await expectLoaded(page, tag);
    const dropdown = page.locator('[popovertarget]:visible').first();
    if (await dropdown.count()) await dropdown.click();
    await expectLoaded(page, tag);
    await expectAccessible(page);
    await page.addStyleTag({
      content: ':root { --botica-color-scheme: dark; color-scheme: dark; background: #0f1619 }',
    });
    await expectAccessible(page);
  });

  test(`${tag} works by keyboard, and 50 mounts leave nothing behind`, async ({ page }) => {
    const faults = watchFaults(page);
    await page.addInitScript(trackAttachments);
    await open(page, variantsOf(tag, 1));
    await expectLoaded(page, tag);

    await expectTabbable(page, tag);
    for (const opener of await page.locator('[popovertarget]:visible').all()) {
      await opener.press('Enter');
      await expect(page.locator('[part=dropdown]:visible')).toHaveCount(1);
      await page.keyboard.press('Escape');
      await expect(page.locator('[part=dropdown]:visible')).toHaveCount(0);
      await expect(opener).toBeFocused();
    }

    await expect.poll(() => page.evaluate('attachments()')).toContain('WebSocket');
    await page.locator(tag).evaluate(async (first) => {
      const main = first.parentElement!;
      for (let round = 0; round < 50; round++) {
        const element = round % 2 ? first : first.cloneNode();
        main.replaceChildren(element);
        // Some leave before they have rendered, and some after their effects have run.
        for (let frame = 0; frame < round % 3; frame++) await new Promise(requestAnimationFrame);
        document.body.append(element);
        main.append(element);
      }
    });
    await expectLoaded(page, tag);
    await page.locator(tag).evaluate((element) => element.remove());
    // React keeps one listener of its own on the document.
    const left = "attachments().filter((held) => held !== 'listener selectionchange')";
    await expect.poll(() => page.evaluate(left), { intervals: [200] }).toEqual([]);
    expect(faults).toEqual([]);
  });
}
