/**
 * Two tabs and a colleague work on one cart while the connection fails at random. Every quantity
 * typed is a new number, so each line of each order leads back to the one edit that made it.
 */
import { expect, test, type Page } from '@playwright/test';
import { seededRandom } from '../../demo/data/random';
import { getCart } from '../../src/core/contract/cart';
import { findNextOrder, sendOrder } from '../../src/core/contract/orders';
import { watchFaults } from '../support/browser';
import type { Client } from '../support/client';
import { breakable, type Condition } from '../support/network';
import { CART_CALLS, handsOn, serveShop } from '../support/shop';

const { openShop } = serveShop();

const FIRST_SEED = Number(process.env.TEST_SEED ?? 108);
const SEEDS = Array.from(
  { length: process.env.TEST_FULL ? 8 : 2 },
  (_, index) => FIRST_SEED + index,
);
const STEPS = 45;
const CONDITIONS: Condition[] = ['up', 'up', 'up', 'down', 'deaf', 'hung', 'late'];

/** A quantity, and the one that it was typed over. Each is a product's letter and its units: `A 12`. */
type Typed = { line: string; over: string };

const sorted = (lines: string[]) => [...lines].sort().join(', ');
const lineOf = (name: string, units: number) => `${name.at(-1)} ${units}`;

for (const seed of SEEDS) {
  test(`seed ${seed}: every order was reviewed, none is doubled, and no edit is dropped untold`, async ({
    page,
    context,
  }) => {
    test.setTimeout(240_000);
    const random = seededRandom(seed);
    const { buyer: colleague } = await openShop(page, 'gpsfarma', 'vecina', 'Kappa');
    const start = Number((await colleague.call(getCart)).lastOrder?.orderNumber ?? 0);
    const tabs = [page, await context.newPage()];
    await tabs[1]!.goto(page.url());
    await tabs[1]!.getByRole('searchbox').fill('kappa');
    const faults = tabs.map(watchFaults);
    const network = await breakable(context, CART_CALLS);
    const [typed, reviewed, told]: [Typed[], string[], string[]] = [[], [], []];
    // A tab that is behind may type over an edit that it never showed. That edit did go in.
    const stored: string[] = [];
    context.on('response', async (response) => {
      const { edited } = await response.json().catch(() => ({}));
      if (edited) stored.push(lineOf(edited.productName, edited.cartUnits));
    });
    let condition: Condition = 'up';
    const setNetwork = (next: Condition) => network.set((condition = next));

    async function edit(tab: Page) {
      const name = random.pick([...'ABCD']);
      const units = typed.length + 1;
      const field = handsOn(tab, 'Kappa').field(name);
      await field.evaluate((input: HTMLInputElement) =>
        input.addEventListener('beforeinput', () => (input.dataset.over = input.value), {
          once: true,
        }),
      );
      await field.fill(String(units));
      if (random.chance(0.7)) await field.press('Enter');
      else await field.blur();
      typed.push({
        line: `${name} ${units}`,
        over: `${name} ${await field.getAttribute('data-over')}`,
      });
    }

    async function confirm(tab: Page) {
      if (random.chance(0.6)) await setNetwork('up');
      const shown = await review(tab, condition);
      if (!shown) return;
      reviewed.push(shown);
      await setNetwork(random.pick(CONDITIONS.filter((one) => one !== 'hung')));
      await tab.getByRole('dialog').getByRole('button', { name: 'Confirmar' }).click();
      await expect(tab.getByRole('dialog')).toBeHidden();
    }

    async function colleagueOrders() {
      const { productList, version } = await colleague.call(getCart);
      reviewed.push(
        sorted(productList.rowList.map((line) => lineOf(line.productName, line.cartUnits))),
      );
      await colleague
        .call(sendOrder, { cartVersion: version })
        .catch(({ statusCode }) => expect(statusCode).toBe(409));
    }

    const actions = [
      ...Array(6).fill(edit),
      ...Array(2).fill(confirm),
      ...Array(2).fill(() => setNetwork(random.pick(CONDITIONS))),
      colleagueOrders,
      reload,
      network.deliverLate,
    ];
    for (let step = 0; step < STEPS; step++) await random.pick(actions)(random.pick(tabs));

    await setNetwork('up');
    await reload(page);
    await expect.poll(() => page.evaluate(countWaiting)).toBe(0);
    await network.deliverLate();
    await reload(page);
    await expect(
      page.getByRole('tab', { name: /^Pedido/ }).or(page.getByText('Nuevo pedido')),
    ).toBeVisible();
    const questions = page
      .getByRole('region', { name: 'Cambios que no entraron' })
      .getByRole('listitem');
    await expect(questions).toHaveCount(
      await page.evaluate(
        () => Object.keys(localStorage).filter((key) => key.includes(':unsent:')).length,
      ),
    );
    for (const text of await questions.allInnerTexts())
      told.push(text.replace(/^Kappa (\w):.*querías/, '$1'));

    const orders = await ordersAfter(colleague, start);
    const left = (await colleague.call(getCart)).productList.rowList.map((line) =>
      lineOf(line.productName, line.cartUnits),
    );
    const taken = [...orders.flat(), ...left];
    expect(orders.length).toBeGreaterThan(0);
    expect(reviewed).toEqual(expect.arrayContaining(orders.map(sorted)));
    expect(typed.map(({ line }) => line)).toEqual(expect.arrayContaining(taken));
    expect(taken).toEqual([...new Set(taken)]);
    const replaced = (line: string): string[] =>
      typed.filter((one) => one.line === line).flatMap(({ over }) => [over, ...replaced(over)]);
    expect(taken.filter((line) => replaced(line).some((older) => taken.includes(older)))).toEqual(
      [],
    );
    const accountedFor = [...taken, ...stored, ...told, ...typed.map(({ over }) => over)];
    expect(typed.filter(({ line }) => !accountedFor.includes(line))).toEqual([]);
    expect(faults.flat()).toEqual([]);
  });
}

async function reload(tab: Page) {
  await tab.reload();
  await tab.getByRole('searchbox').fill('kappa');
}

/** Opens the confirmation if the cart allows it, and gives the lines that the buyer then sees. */
async function review(tab: Page, condition: Condition) {
  const { cart, confirmButton } = handsOn(tab, 'Kappa');
  await cart
    .getByRole('button', { name: 'Nuevo pedido' })
    .evaluateAll((all: HTMLElement[]) => all[0]?.click());
  const isPressed =
    condition !== 'hung' &&
    (await confirmButton.evaluateAll(
      ([one]: HTMLButtonElement[]) => !!one && !one.disabled && (one.click(), true),
    ));
  if (!isPressed) return undefined;
  await expect(
    tab
      .getByRole('dialog')
      .or(cart.locator(':not([aria-disabled])[aria-keyshortcuts], h2:has-text("Pedido N")'))
      .first(),
  ).toBeVisible();
  if (!(await tab.getByRole('dialog').isVisible())) return undefined;
  const lines = await cart
    .locator('[part=quantity] input')
    .evaluateAll((fields: HTMLInputElement[]) =>
      fields.map((field) => `${field.ariaLabel!.at(-1)} ${field.value}`),
    );
  return sorted(lines);
}

function countWaiting() {
  return Object.entries(localStorage).filter(
    ([key, value]) => key.includes(':unsent:') && !JSON.parse(value).refusal,
  ).length;
}

async function ordersAfter(buyer: Client, afterOrder: number): Promise<string[][]> {
  const { order } = await buyer.call(findNextOrder, { afterOrder });
  if (!order) return [];
  const lines = order.lines.map((line) => lineOf(line.productName, line.ordered));
  return [lines, ...(await ordersAfter(buyer, Number(order.orderNumber)))];
}
