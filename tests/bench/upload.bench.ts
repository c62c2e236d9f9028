/** How uploading, reviewing and confirming an order file grows with its lines. */
import { getDraft } from '../../src/core/contract/orderFiles';
import { sendOrder } from '../../src/core/contract/orders';
import { percentile, report, timed, withEmptyGateway } from '../support/bench';
import { overHttp } from '../support/client';
import { largeCatalogue, writeCatalogue } from '../support/largeCatalogue';
import { stockMarket } from '../support/market';
import { uploadThrough } from '../support/orderFiles';

const [SMALL, LARGE] = [150, 1500];
const ROUNDS = 7;
const MOST_GROWTH = 12;

await withEmptyGateway(async (gateway) => {
  const products = largeCatalogue(10_000);
  const { kunnrs } = await stockMarket(gateway, 1);
  const catalogue = writeCatalogue(gateway, products);
  await gateway.start();
  await gateway.run('import', 'products', catalogue);
  const buyer = await gateway.signIn(kunnrs[0]!);

  function order(size: number, round: number) {
    const lines = products
      .slice(round * 1000, round * 1000 + size)
      .map(({ barcode, name }) => `${barcode}${name.padEnd(30)}002`);
    return timed(async () => {
      await uploadThrough(overHttp(gateway.address), buyer.token, lines.join('\r\n'), {
        name: 'pedido.txt',
      });
      const { draft } = await buyer.call(getDraft, { pageSetting: { PageIndex: 1, PageSize: 25 } });
      const result = await buyer.call(sendOrder, { typeOrder: 2, cartVersion: draft?.version });
      const confirmed = result.lines.filter((line) => line.confirmed === 2).length;
      if (confirmed !== size) throw new Error(`Only ${confirmed} of ${size} lines were confirmed.`);
    });
  }

  await order(LARGE, ROUNDS);
  const [small, large]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    small.push(await order(SMALL, round));
    large.push(await order(LARGE, round));
  }
  const growth = percentile(large, 50) / percentile(small, 50);
  report('Upload, review and confirm 150 lines, median', `${percentile(small, 50).toFixed(0)} ms`);
  report(
    'Upload, review and confirm 1,500 lines, median',
    `${percentile(large, 50).toFixed(0)} ms`,
  );
  report(
    '1,500 lines against 150',
    `${growth.toFixed(1)} times`,
    `at most ${MOST_GROWTH}`,
    growth <= MOST_GROWTH,
  );
});
