/** Shopify's Buy Button and Algolia's Autocomplete as published, each with a local mock of its API. */
import { readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { serveLocally } from '../../support/hostPage';

const SCRIPTS = {
  '/buybutton.js': '@shopify/buy-button-js/dist/buybutton.min.js',
  '/autocomplete.js': '@algolia/autocomplete-js/dist/umd/index.production.js',
  '/algoliasearch.js': 'algoliasearch/dist/lite/builds/browser.umd.js',
};

const connection = (...nodes: object[]) => ({
  pageInfo: { hasNextPage: false, hasPreviousPage: false },
  edges: nodes.map((node) => ({ cursor: 'a', node })),
});

const price = { amount: '100.0', currencyCode: 'ARS' };

const product = {
  __typename: 'Product',
  id: 'gid://shopify/Product/1',
  title: 'Protector solar',
  handle: 'protector-solar',
  availableForSale: true,
  descriptionHtml: '',
  options: [{ id: 'gid://shopify/ProductOption/1', name: 'Title', values: ['Default Title'] }],
  images: connection(),
  variants: connection({
    id: 'gid://shopify/ProductVariant/1',
    title: 'Default Title',
    available: true,
    price,
    priceV2: price,
    compareAtPrice: null,
    compareAtPriceV2: null,
    unitPrice: null,
    image: null,
    selectedOptions: [{ name: 'Title', value: 'Default Title' }],
  }),
};

/** Compressed as Botica's are, and answered at once. Resolves to their origin. */
export async function serveRivals(hits: object[]) {
  const scripts = new Map(
    Object.entries(SCRIPTS).map(([path, file]) => [
      path,
      brotliCompressSync(readFileSync(`node_modules/${file}`)),
    ]),
  );
  const port = await serveLocally(({ url = '', method }, reply) => {
    reply.setHeader('Access-Control-Allow-Origin', '*');
    if (method === 'OPTIONS') {
      const allowed = { 'Access-Control-Allow-Headers': '*', 'Access-Control-Max-Age': 7200 };
      return void reply.writeHead(204, allowed).end();
    }
    if (scripts.has(url)) {
      reply.writeHead(200, { 'Content-Type': 'text/javascript', 'Content-Encoding': 'br' });
      return void reply.end(scripts.get(url));
    }
    const answer = url.includes('graphql') ? { data: { node: product } } : { results: [{ hits }] };
    reply.writeHead(200, { 'Content-Type': 'application/json', 'Content-Encoding': 'gzip' });
    reply.end(gzipSync(JSON.stringify(answer)));
  });
  return `http://127.0.0.1:${port}`;
}

/** A price and a button, as Botica's shows. Given its money format, it makes one call. */
export function shopifyPage(origin: string) {
  return `<div id="product"></div><script>
    // Its client speaks only https, and the mock only http.
    const send = fetch;
    window.fetch = (address, options) => send(address.replace('https:', 'http:'), options);
    function start() {
      const client = ShopifyBuy.buildClient({ domain: '${new URL(origin).host}', storefrontAccessToken: 'mock' });
      ShopifyBuy.UI.init(client).createComponent('product', {
        id: 1,
        node: document.querySelector('#product'),
        moneyFormat: '%24%7B%7Bamount%7D%7D',
        options: { product: { contents: { img: false, title: false } } },
      });
    }
  </script><script async src="${origin}/buybutton.js" onload="start()"></script>`;
}

export function algoliaPage(origin: string, query: string) {
  return `<div id="search"></div>
    <script defer src="${origin}/algoliasearch.js"></script>
    <script defer src="${origin}/autocomplete.js"></script>
    <script>
    addEventListener('DOMContentLoaded', () => {
      const { autocomplete, getAlgoliaResults } = window['@algolia/autocomplete-js'];
      const hosts = [{ url: '${new URL(origin).host}', protocol: 'http', accept: 'readWrite' }];
      const searchClient = window['algoliasearch/lite'].liteClient('mock', 'mock', { hosts });
      autocomplete({
        container: '#search',
        openOnFocus: true,
        initialState: { query: '${query}', isOpen: true },
        getSources: ({ query }) => [{
          sourceId: 'products',
          getItems: () => getAlgoliaResults({ searchClient, queries: [{ indexName: 'products', params: { query } }] }),
          templates: { item: ({ item }) => item.productName },
        }],
      }).refresh();
    });
  </script>`;
}
