/** How an import grows with its file, and search at 200,000 products beside in-process MiniSearch. */
import MiniSearch from 'minisearch';
import { withoutAccents } from '../../server/catalogue/search/words';
import { getFacets } from '../../src/core/contract/finding';
import { searchProducts } from '../../src/core/contract/search';
import { percentile, report, timed, withEmptyGateway } from '../support/bench';
import {
  largeCatalogue,
  typicalSearches,
  writeCatalogue,
  type Listed,
} from '../support/largeCatalogue';
import { stockMarket } from '../support/market';
import type { ServedGateway } from '../support/processes';

const WARM_UP = 40;
const SEARCHES = 400;

async function importInto(gateway: ServedGateway, products: Listed[]) {
  const { kunnrs } = await stockMarket(gateway, 1);
  const file = writeCatalogue(gateway, products);
  await gateway.start();
  const time = await timed(async () => {
    const { imported } = (await gateway.run('import', 'products', file, '--json')).json();
    if (imported !== products.length) throw new Error(`Only ${imported} products were imported.`);
  });
  report(
    `Import ${products.length.toLocaleString('en')} products`,
    `${(time / 1000).toFixed(1)} s`,
  );
  return { time, buyer: await gateway.signIn(kunnrs[0]!) };
}

async function measure(
  name: string,
  texts: string[],
  countMatches: (text: string) => Promise<number> | number,
) {
  const times: number[] = [];
  let answered = 0;
  for (const text of texts.slice(0, WARM_UP)) await countMatches(text);
  for (const text of texts.slice(WARM_UP)) {
    times.push(await timed(async () => (answered += Number((await countMatches(text)) > 0))));
  }
  const [median, p95] = [percentile(times, 50), percentile(times, 95)];
  report(
    name,
    `median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms, ${answered} of ${SEARCHES} with results`,
  );
  return p95;
}

const small = await withEmptyGateway((gateway) => importInto(gateway, largeCatalogue(20_000)));
const products = largeCatalogue(200_000);
const texts = typicalSearches(products, WARM_UP + SEARCHES);

const ours = await withEmptyGateway(async (gateway) => {
  const { time, buyer } = await importInto(gateway, products);
  const growth = time / small.time;
  report('Ten times the products', `${growth.toFixed(1)}× the time`, 'at most 12×', growth <= 12);
  const facets: number[] = [];
  while (facets.length < 5) facets.push(await timed(() => buyer.call(getFacets)));
  report('Filter counts with no text', `median ${percentile(facets, 50).toFixed(0)} ms`);
  return measure(
    'Search over HTTP',
    texts,
    async (searchText) => (await buyer.call(searchProducts, { searchText })).totalRows,
  );
});

const index = new MiniSearch({
  fields: ['name', 'presentation', 'drug', 'lab', 'barcode'],
  processTerm: withoutAccents,
});
index.addAll(products);
// As close to the gateway's rules as its options go: every word, by prefix, and no typos in numbers.
const isWord = (term: string) => !/\d/.test(term);
const options = {
  combineWith: 'AND',
  prefix: isWord,
  fuzzy: (term: string) => isWord(term) && term.length >= 4 && 0.2,
} as const;
const theirs = await measure(
  'MiniSearch in process',
  texts,
  (text) => index.search(text, options).length,
);
report(
  "Search p95 against MiniSearch's",
  `${(ours / theirs).toFixed(2)}×`,
  'at most 0.5×',
  ours <= theirs / 2,
);
