/** What a program's quote of 1,000 lines costs, beside one of 100. */
import { createProgramKey } from '../../src/core/contract/programKeys';
import { orderByReference, quoteLines } from '../../src/core/contract/programOrders';
import { report, reportGrowth, timed, withEmptyGateway } from '../support/bench';
import { clientOf, overHttp } from '../support/client';
import { largeCatalogue, writeCatalogue } from '../support/largeCatalogue';
import { openFixtures } from '../support/fixtures';
import { withDatabase } from '../support/market';

const catalogue = largeCatalogue(20_000);

await withEmptyGateway(async (gateway) => {
  const imported = await gateway.run('import', 'products', writeCatalogue(gateway, catalogue));
  if (imported.exitCode !== 0) throw new Error(imported.stderr);
  const kunnr = await withDatabase(gateway, async (db) => {
    await db.execute('update products set stock = 0 where id % 20 = 0');
    await db.execute('vacuum analyze');
    return openFixtures(db, null).addPharmacy({ creditLimit: 1e13 });
  });
  await gateway.start();
  const { key } = await (await gateway.signIn(kunnr)).call(createProgramKey, { name: 'Bench' });
  const program = clientOf(overHttp(gateway.address), key);

  /** Distinct barcodes, from all over the catalogue. */
  const spread = (products, count: number) =>
    Array.from({ length: count }, (_, at) => ({
      code: products[(at * 7919) % products.length].barcode,
      quantity: 2,
    }));
  const quoting = (lines) => () => program.call(quoteLines, { lines });
  const inStock = catalogue.filter(({ id }) => (id + 1) % 20 !== 0);
  for (const [name, products] of [
    ['all in stock', inStock],
    ['one in twenty out of stock', catalogue],
  ]) {
    const calls = [100, 1000].map((count) => quoting(spread(products, count)));
    const { lines } = await calls[1]!();
    const short = lines.filter(({ reason }) => reason).length;
    await reportGrowth(`Quote 100 and 1,000 lines, ${name} (${short} short)`, calls, {
      most: 5,
      samples: 40,
    });
  }
  const lines = spread(catalogue, 5000);
  report('Quote 5,000 lines', `${(await timed(quoting(lines))).toFixed(0)} ms`);
  const time = await timed(() => program.call(orderByReference, { reference: 'long', lines }));
  report('Order 5,000 lines', `${time.toFixed(0)} ms`);
});
