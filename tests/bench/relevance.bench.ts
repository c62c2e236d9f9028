/** How often the right product comes first on PAMI's lists. `QUERY_SEED` draws other queries. */
import { searchProducts } from '../../src/core/contract/search';
import { report, withEmptyGateway } from '../support/bench';
import { buyerQueries, isRight, type Query } from '../support/buyerQueries';
import { stockMarket } from '../support/market';
import { realCatalogue } from '../support/processes';

const SEED = Number(process.env.QUERY_SEED ?? 2026);
const PER_KIND = 200;
const TARGET = 0.95;

function missesAmong(queries: Query[], file: string) {
  return withEmptyGateway(async (gateway) => {
    const { kunnrs } = await stockMarket(gateway, 1);
    await gateway.start();
    await gateway.run('import', 'products', file);
    const buyer = await gateway.signIn(kunnrs[0]!);
    const misses: (Query & { found?: string })[] = [];
    for (const query of queries) {
      const request = {
        searchText: query.text,
        propertyName: 'DES',
        orderType: 'A',
        bestFirst: true,
        take: 1,
      };
      const found = (await buyer.call(searchProducts, request)).rowList[0]?.productName;
      if (!isRight(query, found)) misses.push({ ...query, found });
    }
    return misses;
  });
}

function share(asked: Query[], missed: Query[]) {
  const right = asked.length - missed.length;
  return `${right} of ${asked.length}, ${((100 * right) / asked.length).toFixed(1)}%`;
}

for (const edition of ['pami-2026-07.xlsx', 'pami-2025-03.xlsx']) {
  const file = realCatalogue(edition);
  if (!file) {
    console.log(`Skipped: ${edition} is not in the repository. Set BOTICA_CATALOGUES.`);
    continue;
  }
  const queries = await buyerQueries(file, SEED, PER_KIND);
  const misses = await missesAmong(queries, file);
  for (const kind of new Set(queries.map((query) => query.kind))) {
    const ofKind = (query: Query) => query.kind === kind;
    report(`${edition}, ${kind}`, share(queries.filter(ofKind), misses.filter(ofKind)));
  }
  const isMet = 1 - misses.length / queries.length >= TARGET;
  report(`${edition}, all`, share(queries, misses), 'at least 95%', isMet);
  for (const { text, found } of misses) console.log(`Missed "${text}": ${found ?? 'nothing'}`);
}
