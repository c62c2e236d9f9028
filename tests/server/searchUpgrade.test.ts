/** Release 1.0.108 indexed no strengths, box sizes or forms in full. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { searchProducts } from '../../src/core/contract/search';
import { ServedGateway } from '../support/processes';
import { RELEASES } from '../support/releases';
import { blankDatabase, onPostgres } from '../support/templates';

const path = (name: string) => join(RELEASES, '1.0.108', name);

async function blankGateway() {
  const gateway = new ServedGateway('empty');
  gateway.database = await blankDatabase();
  onTestFinished(() => gateway.remove());
  return gateway;
}

async function expectNewSearch(gateway: ServedGateway) {
  const buyer = await (await gateway.start()).signIn('titular');
  const search = (searchText: string) => buyer.call(searchProducts, { searchText });
  expect((await search('budesonida ceibal 0,2 mg aerosoles x1')).rowList).toMatchObject([
    { productName: 'BUDESONIDA CEIBAL 200 mcg aerosol x 1' },
  ]);
  expect(await search('comprimdos')).toMatchObject({ correctedText: 'comprimidos' });
}

test("1.0.108's backup is searched by today's rules once restored", async () => {
  const gateway = await blankGateway();
  expect(await gateway.run('restore', path('botica.backup'))).toMatchObject({ exitCode: 0 });
  await expectNewSearch(gateway);
});

test.skipIf(onPostgres)("1.0.108's data folder is searched by today's rules", async () => {
  const gateway = await blankGateway();
  execFileSync('tar', ['-x', '-C', gateway.database.dataDir], {
    input: brotliDecompressSync(readFileSync(path('data.tar.br'))),
  });
  await expectNewSearch(gateway);
});
