/** The minutes before a cut-off: every pharmacy searches, fills its cart and confirms, all at once. */
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../demo/data/random';
import { addCartLines } from '../../src/core/contract/addMany';
import { sendOrder } from '../../src/core/contract/orders';
import { searchProducts } from '../../src/core/contract/search';
import { percentile, report, timed, withEmptyGateway } from '../support/bench';
import { connectToHub } from '../support/hubClient';
import { largeCatalogue, typicalSearches, writeCatalogue } from '../support/largeCatalogue';
import { stockMarket } from '../support/market';
import { onPostgres } from '../support/templates';

const PHARMACIES = 500;
const SEARCHES = 10;
const LINES = 150;
/** Carts are drawn from the best sellers, so that any two orders contend for some product. */
const BEST_SELLERS = 2000;

const catalogue = largeCatalogue(20_000);
const texts = typicalSearches(catalogue, PHARMACIES * SEARCHES);
const random = seededRandom(500);
const times = { search: [] as number[], add: [] as number[], confirm: [] as number[] };

function shoppingList() {
  const codes = new Set<string>();
  while (codes.size < LINES)
    codes.add(catalogue[random.between(0, BEST_SELLERS - 1) * 10]!.barcode);
  return [...codes].map((code) => ({ code, quantity: random.between(1, 12) }));
}

async function shop(buyer, index: number) {
  for (const searchText of texts.slice(index * SEARCHES, (index + 1) * SEARCHES)) {
    times.search.push(await timed(() => buyer.call(searchProducts, { searchText })));
  }
  let cart, order;
  times.add.push(
    await timed(async () => (cart = await buyer.call(addCartLines, { items: shoppingList() }))),
  );
  const headers = { 'idempotency-key': 'rush' };
  times.confirm.push(
    await timed(
      async () => (order = await buyer.call(sendOrder, { cartVersion: cart.version }, { headers })),
    ),
  );
  if (order.lines.filter((line) => line.confirmed === line.ordered).length !== LINES)
    throw new Error('A short order.');
}

/** Linux only. */
function peakMegabytes(pid?: number) {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}

await withEmptyGateway(async (gateway) => {
  const { kunnrs } = await stockMarket(gateway, PHARMACIES);
  await gateway.run('import', 'products', writeCatalogue(gateway, catalogue));
  await gateway.start();
  const buyers = [];
  for (const kunnr of kunnrs) buyers.push(await gateway.signIn(kunnr));
  const hubs = await Promise.all(
    buyers.map((buyer) => connectToHub(gateway.address, buyer.token!)),
  );
  let pushes = 0;
  for (const hub of hubs) hub.on('newNotification', () => void pushes++);

  let outcomes: PromiseSettledResult<void>[] = [];
  const seconds =
    (await timed(async () => (outcomes = await Promise.allSettled(buyers.map(shop))))) / 1000;
  const errors = outcomes.flatMap((outcome) =>
    outcome.status === 'rejected' ? [outcome.reason] : [],
  );
  const dropped = hubs.filter((hub) => hub.state !== 'Connected').length;
  const megabytes = peakMegabytes(gateway.pid);
  await new Promise((settled) => setTimeout(settled, 2000));
  await Promise.all(hubs.map((hub) => hub.stop()));

  const target = (text: string) => (onPostgres ? text : undefined);
  report(
    `${PHARMACIES} pharmacies`,
    `${seconds.toFixed(1)} s, ${(PHARMACIES / seconds).toFixed(1)} orders a second`,
    target('within 60 s'),
    seconds <= 60,
  );
  const p95 = Object.entries(times).map(
    ([step, samples]) => `${step} ${(percentile(samples, 95) / 1000).toFixed(1)} s`,
  );
  report('p95, queueing included', p95.join(', '));
  report(
    'Errors and deadlocks',
    `${errors.length}; ${dropped} hub connections lost; ${pushes} notifications pushed`,
    'none',
    errors.length + dropped === 0,
  );
  report('Peak memory', `${megabytes.toFixed(0)} MB`, target('under 400 MB'), megabytes < 400);
  if (errors.length > 0) console.error(errors[0], gateway.output.stderr.slice(0, 2000));
});
