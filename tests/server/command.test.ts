import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { searchProducts } from '../../src/core/contract/search';
import { botica, ServedGateway } from '../support/processes';
import { onPostgres, temporaryFolder } from '../support/templates';

const gateway = await new ServedGateway().start();
afterAll(() => gateway.remove());

const list = join(gateway.database.dataDir, 'list.csv');
const importList = (name: string) => {
  writeFileSync(list, `codigo;nombre;precio\n${name};${name};10\n`);
  return gateway.run('import', 'products', list, '--json');
};

test('an import reaches a running gateway, or the database of one that was killed', async () => {
  expect((await importList('Encendido')).json()).toEqual({
    read: 1,
    imported: 1,
    rejected: [],
    warnings: [],
    changes: { added: 1, changed: 0, unchanged: 0, examples: [] },
    prices: { rose: 0, fell: 0, stayed: 0, held: 0 },
  });
  await gateway.kill();
  expect((await importList('Apagado')).stderr).toMatch(/^Using (the embedded database|PostgreSQL)/);
  await gateway.start();
  const buyer = await gateway.signIn('titular');
  for (const searchText of ['encendido', 'apagado']) {
    expect((await buyer.call(searchProducts, { searchText })).totalRows).toBe(1);
  }
});

test.skipIf(onPostgres)(
  'a second gateway on the same folder is refused, and the lock is private',
  async () => {
    const second = await gateway.run('serve', '--port', '0');
    expect(second).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('is in use by process'),
    });
    expect(statSync(join(gateway.database.dataDir, 'botica.lock')).mode & 0o777).toBe(0o600);
  },
);

test('a wrong folder is an error, and is not created', async () => {
  const data = join(temporaryFolder(), 'typo');
  const outcome = await botica(['import', 'products', 'package.json', '--data', data]);
  expect(outcome).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('no Botica database'),
  });
  expect(existsSync(data)).toBe(false);
});

test('a wrong key or a wrong setting is named', async () => {
  const remote = await botica([
    'import',
    'products',
    'package.json',
    '--url',
    gateway.address,
    '--key',
    'x',
  ]);
  expect(remote).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('key is missing or wrong'),
  });
  const misset = await botica(['serve'], { PUBLIC_URL: 'example.com' });
  expect(misset).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('PUBLIC_URL must be'),
  });
});

test('bundles are compressed, cacheable and open to any site', async () => {
  const { headers } = await fetch(`${gateway.address}/widgets/v1/loader.js`);
  expect(headers.get('content-encoding')).toMatch(/br|gzip/);
  expect(headers.get('cache-control')).toMatch(/public, max-age=\d+/);
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(await (await fetch(`${gateway.address}/health`)).text()).toBe('Droguería Botica');
});
