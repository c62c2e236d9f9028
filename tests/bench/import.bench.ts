/** What other users wait during an import. `IMPORT_SIZES=25000` runs one size. */
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { readBackup } from '../../server/platform/backup/format';
import { addDays, dayAt } from '../../server/platform/time';
import { setCartLine } from '../../src/core/contract/cart';
import { getImportProgress, importFile } from '../../src/core/contract/operator/imports';
import { getBackup } from '../../src/core/contract/operator/operations';
import { sendOrder } from '../../src/core/contract/orders';
import { searchProducts } from '../../src/core/contract/search';
import {
  keepCalling,
  percentile,
  report,
  timed,
  withEmptyGateway,
  type Users,
} from '../support/bench';
import { clientOf, overHttp, type Client } from '../support/client';
import { largeCatalogue, writeCatalogue, type Listed } from '../support/largeCatalogue';
import { stockMarket } from '../support/market';
import type { ServedGateway } from '../support/processes';

const SIZES = (process.env.IMPORT_SIZES ?? '25000,250000').split(',').map(Number);
const TARGET = 1000;

interface Upload {
  kind: string;
  file: Buffer | string;
  date?: string;
}

/** Imports a file. Gives the moment when it had been read, which is when it first shows progress. */
async function importing(operator: Client, { file, ...options }: Upload) {
  let isDone = false;
  const done = operator.call(importFile, options, { file }).finally(() => (isDone = true));
  while (!isDone && !(await operator.call(getImportProgress, options)).total) await sleep(10);
  const readAt = performance.now();
  const [rejected] = (await done).rejected;
  if (rejected) throw new Error(rejected.reason);
  return readAt;
}

async function measure(name: string, operator: Client, users: Users, upload: Upload) {
  const stop = keepCalling(users);
  let readAt = 0;
  const time = await timed(async () => (readAt = await importing(operator, upload)));
  const waits = await stop();
  const worst = (some: typeof waits) => Math.round(Math.max(0, ...some.map(({ time }) => time)));
  const storing = waits.filter(({ sentAt }) => sentAt >= readAt);
  const figures = Object.keys(users).map((user) => {
    const own = storing.filter((wait) => wait.user === user);
    const times = own.map(({ time }) => time);
    return `${user} ${worst(own)} (${Math.round(percentile(times, 95) ?? 0)})`;
  });
  const reading = worst(waits.filter(({ sentAt }) => sentAt < readAt));
  report(
    name,
    `${(time / 1000).toFixed(1)} s; worst (p95) ms while storing: ${figures.join(', ')}; worst while reading: ${reading}`,
    name.includes('unchanged') ? 'no wait over 1 s' : undefined,
    worst(waits) <= TARGET,
  );
}

/** The catalogue's rows, from a backup, as nothing else can read a served embedded database. */
async function countRows(operator: Client) {
  const { bytes } = await operator.call(getBackup);
  let count = 0;
  await readBackup(Readable.from([bytes]), {
    async batch({ table, rows }) {
      if (/^(product|price|search|staged)/.test(table)) count += rows.length;
    },
  });
  return count;
}

async function openMarket(gateway: ServedGateway, products: Listed[]) {
  const market = await stockMarket(gateway, 1);
  await gateway.start();
  const { key } = (await gateway.run('key', 'create', 'bench', '--json')).json();
  const buyer = await gateway.signIn(market.kunnrs[0]!);
  const { name, barcode } = products.at(-1)!;
  let idProduct = market.products[0];
  const users: Users = {
    search: () => buyer.call(searchProducts, { searchText: name }),
    order: () =>
      buyer.call(setCartLine, { idProduct, quantity: 1 }).then(() => buyer.call(sendOrder)),
    health: () => overHttp(gateway.address)({ method: 'GET', url: '/health', headers: {} }),
  };
  /** From here on the order is for a listed product, so it meets the import's locks. */
  async function orderListed() {
    idProduct = (await buyer.call(searchProducts, { searchText: barcode })).rowList[0]!.id;
  }
  return { operator: clientOf(overHttp(gateway.address), key), users, orderListed };
}

async function measureSize(gateway: ServedGateway, size: number) {
  const products = largeCatalogue(size);
  const { operator, users, orderListed } = await openMarket(gateway, products);
  const label = size.toLocaleString('en');
  const run = (name: string, upload: Upload) =>
    measure(`${label}, ${name}`, operator, users, upload);
  const listOf = (listed: Listed[], daysAgo: number): Upload => ({
    kind: 'products',
    file: readFileSync(writeCatalogue(gateway, listed)),
    date: addDays(dayAt(new Date()), -daysAgo),
  });
  const dearer = products.map((product) => ({ ...product, price: product.price + 100 }));
  const stock = {
    kind: 'stock',
    file: ['codigo;stock', ...products.map(({ id }) => `${id};500000`)].join('\n'),
  };

  await run('first list', listOf(products, 3));
  await orderListed();
  await run('every price changed', listOf(dearer, 2));
  const before = await countRows(operator);
  await run('unchanged list', listOf(dearer, 1));
  const added = (await countRows(operator)) - before;
  report(`${label}, rows added by the unchanged list`, String(added), 'none', added === 0);
  await run('every stock changed', stock);
  await run('unchanged stock', stock);
}

for (const size of SIZES) await withEmptyGateway((gateway) => measureSize(gateway, size));
