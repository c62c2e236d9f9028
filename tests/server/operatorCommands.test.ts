/** The operator's everyday commands, as typed. */
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { importers } from '../../server/domains';
import { findCustomers } from '../../src/core/contract/operator/impersonation';
import { clientOf, overHttp } from '../support/client';
import { botica, ServedGateway } from '../support/processes';

const gateway = await new ServedGateway().start();
afterAll(() => gateway.remove());

const folder = join(gateway.database.dataDir, 'given');
mkdirSync(folder);
function given(name: string, contents: string | Buffer) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

const picture = given('frente.png', Buffer.from('\x89PNG\r\n', 'latin1'));
const text = given('nota.txt', 'Una nota.');
const BOTICA_KEY = (await gateway.run('key', 'create', 'tests')).stdout.trim();
const run = (...args: string[]) => botica([...args, '--url', gateway.address], { BOTICA_KEY });
const refusal = (cause: string) => ({
  exitCode: 1,
  stderr: expect.stringMatching(new RegExp(`^botica: .*${cause}.*\n$`, 'm')),
});

test('a partner is added with a secret, listed and removed', async () => {
  const origin = ['--origin', 'https://staff.example.com'];
  const { secret } = (await run('partner', 'add', 'staff', ...origin, '--secret', '--json')).json();
  const look = () =>
    clientOf(overHttp(gateway.address)).call(findCustomers, { partner: 'staff', secret });
  expect((await look()).totalRows).toBeGreaterThan(0);
  expect((await run('partner', 'list')).stdout).toContain(
    'staff  staff  https://staff.example.com',
  );
  await run('partner', 'remove', 'staff');
  await expect(look()).rejects.toMatchObject({ statusCode: 401 });
});

test.each([
  ['banner', 'add', picture],
  ['article', 'add', text],
  ['catalogue', 'add', text],
  ['link', 'set', 'ayuda', '/help'],
])('%s publishes, lists and removes', async (kind, ...args) => {
  const { id } = (await run(kind, ...args, '--title', 'De prueba', '--json')).json();
  expect((await run(kind, 'list')).stdout).toContain(`${id}  De prueba`);
  expect((await run(kind, 'remove', id)).stdout).toBe(`Removed ${id}.\n`);
});

test('the help names every kind of import, and an import the columns that it left', async () => {
  const { stdout } = await botica(['import', '--help']);
  expect(importers.filter(({ kind }) => !stdout.includes(kind))).toEqual([]);
  const file = given('feriados.csv', 'Fecha;Razón\n25/05/2037;Mayo\n');
  expect((await run('import', 'holidays', file)).stdout).toContain('Columns not read: Razón.');
});

test.each([
  ['The file is empty', 'payments', 'terms', given('vacio.txt', '')],
  ["not a receipt's number", 'payments', 'reverse', '1', '--reason', 'Error.'],
  ['Give a reason', 'payments', 'reverse', 'R-00000001', '--reason', ' '],
  ['nota.txt: .* now the first 1', 'product-image', '2100072151070', picture, text],
  ['cannot have 9 pictures', 'product-image', '2100072151070', ...Array(9).fill(picture)],
  ['no delivery 99. .* delivered: 5000001', 'delivery', 'deliver', '5000001', '99'],
])('a slip gets one line: %s', async (cause, ...args) => {
  expect(await run(...args)).toMatchObject(refusal(cause));
});

test('a key alone, or half an address, reaches no gateway', async () => {
  expect(await gateway.run('cutoff', '--key', BOTICA_KEY)).toMatchObject(
    refusal('--key needs --url'),
  );
  const { host } = new URL(gateway.address);
  expect(await botica(['cutoff', '--url', host], { BOTICA_KEY })).toMatchObject(
    refusal('must start with'),
  );
});

test('a backup that cannot be saved leaves no copy behind', async () => {
  expect(await run('backup', folder)).toMatchObject(refusal('it is a folder'));
  expect(readdirSync(gateway.database.dataDir).filter((name) => name.endsWith('.part'))).toEqual(
    [],
  );
});

test('a salesperson is invited, changed and removed', async () => {
  const invited = await run(
    'staff',
    'invite',
    'leo@example.com',
    '--role',
    'ventas',
    '--customer',
    '100001',
  );
  expect(invited.stdout).toMatch(/Ventas {2}0000100001.*\/console\/password#token=/s);
  expect(
    (await run('staff', 'change', 'leo@example.com', '--role', 'cobranzas', '--json')).json(),
  ).toMatchObject({ role: 'Cobranzas', customers: [] });
  await run('staff', 'remove', 'leo@example.com');
  expect((await run('staff', 'list')).stdout).not.toContain('leo@');
});

test('a key for Prometheus cannot take the backup', async () => {
  const key = (await run('key', 'create', 'prometheus', '--scope', 'metrics,audit')).stdout.trim();
  const backup = await botica(['backup', join(folder, 'all.backup'), '--url', gateway.address], {
    BOTICA_KEY: key,
  });
  expect(backup).toMatchObject(refusal('it needs backup.read'));
});

test('an order is placed once for a reference, and a limit is changed on record', async () => {
  const place = () =>
    run('order', 'place', '200001', '--line', '2100072151070,2', '--reference', 'r1', '--json');
  const placed = (await place()).json();
  expect(placed).toMatchObject({ totalUnits: 2, orderedBy: 'tests (droguería)' });
  expect((await place()).json().orderNumber).toBe(placed.orderNumber);
  await run('customer', 'limit', '200001', '99000000.50', '--reason', 'Aval');
  expect((await run('audit', '--type', 'account', '--limit', '1')).stdout).toContain(
    'creditLimit: 120000000 → 99000000.5  "Aval"',
  );
});

test('prices are held, accepted and undone, and a product is retired and merged', async () => {
  const list = (price: number) =>
    run(
      'import',
      'products',
      given(
        'lista.csv',
        `codigo;nombre;pvp\nQ1;Quina;${price}\nQ2;Quina Nueva;10\nQ3;Quina Doble;10`,
      ),
    );
  await list(1500);
  expect((await list(15)).stdout).toContain('1 held');
  expect((await run('prices', 'held')).stdout).toContain('Quina  $1.500,00 to $15,00');
  expect(await run('prices', 'accept')).toMatchObject(refusal('or --all'));
  expect((await run('prices', 'accept', 'Q1')).stdout).toContain('accepted: 1');
  expect((await run('prices', 'undo')).stdout).toContain('put back: 1');
  expect((await run('prices', 'limits', '--fall', '30')).stdout).toContain(
    'over 30%, or a rise of over 1900%',
  );
  await run('product', 'retire', 'Q1', '--successor', 'Q3');
  await run('product', 'merge', 'Q3', 'Q2');
  expect((await run('product', 'show', 'Q1')).stdout).toMatch(
    /\$1\.500,00[^]*successor is Quina Nueva/,
  );
  expect((await run('product', 'duplicates', '--merge')).stdout).toContain(
    'Possible duplicates: 0',
  );
});

test("a customer's terms and the general block are set, shown and taken back", async () => {
  const terms = async (...flags: string[]) =>
    (await run('customer', 'terms', '200001', ...flags)).stdout.trim();
  expect((await run('customer', 'block-overdue', '365')).stdout).toContain('more than 365 days');
  await terms('--days', '45', '--block-after', 'never');
  expect(await terms()).toBe('Pays: 45 days\nBlocked: never');
  await run('customer', 'block-overdue', 'off');
  expect(await terms('--days', 'general', '--block-after', 'general')).toBe(
    'Pays: 30 days (general)\nBlocked: never (general)',
  );
  expect(await run('customer', 'terms', '200001', '--days', 'x')).toMatchObject(
    refusal('0 to 365'),
  );
});
