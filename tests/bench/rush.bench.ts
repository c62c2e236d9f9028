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
import { runReleasedRush } from './rush/releasedRush';
import { confirmStraight } from './rush/straightToPostgres';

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

function reportShare(measure: string, seconds: number, released: number, most?: number) {
  const share = seconds / released;
  const result = `${seconds.toFixed(1)} and ${released.toFixed(1)} s, ${share.toFixed(2)}×`;
  report(`${measure}, and 1.0.108's`, result, most && `at most ${most}×`, share <= most!);
}

/** With every cart already full, and nothing else going on. */
async function reportConfirmations(gateway, buyers, kunnrs: string[]) {
  const fillCarts = () =>
    Promise.all(buyers.map((buyer) => buyer.call(addCartLines, { items: shoppingList() })));
  await fillCarts();
  const headers = { 'idempotency-key': 'alone' };
  const through = await timed(() =>
    Promise.all(buyers.map((buyer) => buyer.call(sendOrder, {}, { headers }))),
  );
  await fillCarts();
  await gateway.kill('SIGTERM');
  const straight = await confirmStraight(gateway.database.env.DATABASE_URL, kunnrs);
  const rates = [through, straight].map((time) => ((PHARMACIES * 1000) / time).toFixed(0));
  report('Confirmations a second, and their statements sent straight', rates.join(' and '));
}

const released = runReleasedRush();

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
  reportShare('The whole rush', seconds, released.total, onPostgres ? 0.6 : undefined);
  reportShare('Search p95', percentile(times.search, 95) / 1000, released.search, 0.25);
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
  if (onPostgres) await reportConfirmations(gateway, buyers, kunnrs);
});
