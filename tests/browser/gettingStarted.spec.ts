import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { serveGateway, watchFaults } from '../support/browser';
import { choosePassword, heading, signInByForm } from '../support/portal';
import { temporaryFolder } from '../support/templates';

const gateway = serveGateway('empty');
const folder = temporaryFolder();
test.afterAll(() => rmSync(folder, { recursive: true }));

const GUIDE = readFileSync('docs/getting-started.md', 'utf8');

/** Saves the files that a part of the guide gives, runs its commands, and returns what they print. */
async function follow(part: string) {
  for (const [, name, text] of part.matchAll(/Save this as `(.+)`:\s+```csv\n([^`]+)```/g)) {
    writeFileSync(join(folder, name!), text!);
  }
  let printed = '';
  for (const [, line] of part.matchAll(/^npx botica (?!serve)(.+)$/gm)) {
    const words = [...line!.matchAll(/"(.*?)"|(\S+)/g)].map(([, quoted, bare]) => quoted ?? bare!);
    const result = await gateway.run(
      ...words.map((word) => (word.endsWith('.csv') ? join(folder, word) : word)),
    );
    expect(result.exitCode, result.stderr).toBe(0);
    expect(result.stdout).not.toMatch(/^Row \d/m);
    printed += result.stdout;
  }
  return printed;
}

test("the guide leads from an empty database to a pharmacy's first order", async ({ page }) => {
  const faults = watchFaults(page);
  const [setup, closing] = GUIDE.split('## 6.');
  expect((await gateway.run('user', 'list', '--json')).json().totalRows).toBe(0);
  const link = /^http\S+$/m.exec(await follow(setup!))![0];

  await page.goto(link);
  await choosePassword(page, 'Primera2026');
  await signInByForm(page, 'ana@example.com', 'Primera2026');
  await expect(heading(page)).toHaveText('Hola, Ana');
  await expect(page.getByRole('contentinfo')).toContainText('Droguería del Sur');
  await expect(page.getByRole('contentinfo')).toContainText('Tel. 0800-000-0000');
  await expect(page.getByLabel('Sucursal').getByRole('option')).toHaveCount(2);

  await page.getByRole('searchbox').fill('ibuprofeno');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByLabel('Cantidad de IBUPROFENO SUR 400 mg x 20')).toBeFocused();
  await page.keyboard.type('10');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Confirmar compra' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Confirmar' }).click();
  await expect(page.getByText('El pedido fue agregado con éxito.')).toBeVisible();

  const { rowList } = await (
    await gateway.signIn('ana@example.com', 'Primera2026')
  ).call(searchOrders);
  expect(rowList).toMatchObject([{ totalUnits: 10, total: 29_750 }]);
  expect(closing).toContain('$29.750,00');
  expect(await follow(closing!)).toContain('Orders closed: 1.');
  expect(faults).toEqual([]);
});
