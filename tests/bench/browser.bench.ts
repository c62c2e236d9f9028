/** The widgets in Chromium, beside the embeds that partners know. docs/browser-performance.md has the method. */
import { constants, setPriority } from 'node:os';
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/findChromium.js';
import { searchProducts } from '../../src/core/contract/search';
import { percentile } from '../support/bench';
import { startSignedIn } from '../support/browser';
import { loaderTag, openMarkup, SUNSCREEN } from '../support/hostPage';
import { fillLongCart, openCountingCart } from '../support/longCart';
import { ServedGateway } from '../support/processes';
import prepareTemplates from '../support/templates';
import { algoliaPage, serveRivals, shopifyPage } from './browser/rivals';
import {
  behindLatency,
  SLOW,
  stopwatch,
  WATCH_SMOOTHNESS,
  withColdPage,
  type Conditions,
} from './browser/visit';

const RUNS = 9;
const LONG_LATENCY = 2500;
const QUERY = 'ibuprofeno';

await prepareTemplates();
const gateway = await new ServedGateway('demo', { RATE_LIMIT: '1000000' }).start();
gateway.address = await behindLatency(gateway.address);
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: ['--no-proxy-server', '--disable-background-networking', '--disable-component-update'],
});

const median = (samples: number[]) => percentile(samples, 50);
const ms = (time: number) => `${Math.round(time)} ms`;

function report(measure: string, result: string, target?: string, isMet?: boolean) {
  console.log(
    `| ${measure} | ${result} | ${target ? `${target}: ${isMet ? 'met' : 'MISSED'}` : ''} |`,
  );
}

function asBuyer<Result>(
  conditions: Conditions,
  work: (page: Page) => Promise<Result>,
  partner = 'gpsfarma',
) {
  return withColdPage(browser, conditions, async (page) => {
    await startSignedIn(page, gateway, 'titular', partner);
    return work(page);
  });
}

/** The policy keeps every page, and so a rival's analytics, to the servers of this run. */
function timeToShow(markup: string, conditions: Conditions) {
  const policy =
    "default-src http://127.0.0.1:* ws://127.0.0.1:* data: 'unsafe-inline' 'unsafe-eval'";
  return asBuyer(conditions, async (page) => {
    await openMarkup(page, markup, { headers: { 'Content-Security-Policy': policy } });
    const time = await page.evaluate<number>('shownAt');
    if (Number.isNaN(time)) throw new Error(`Nothing showed in ${markup}`);
    return time;
  });
}

/** Taking turns spreads the machine's noise over both. */
async function race(...pages: string[]) {
  const times = pages.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, markup] of pages.entries())
      times[index].push(await timeToShow(markup, SLOW));
  }
  return times.map(median);
}

/** Each serial round trip adds the latency once, and this one dwarfs all the rest. */
async function roundTrips(markup: string) {
  return Math.floor((await timeToShow(markup, { latency: LONG_LATENCY })) / LONG_LATENCY);
}

function ours(element: string, selector: string) {
  const find = `document.querySelector('#widget').shadowRoot?.querySelector('${selector}')`;
  return loaderTag(gateway) + element + stopwatch(find);
}

async function compareBuyButtons(rivals: string) {
  const botica = ours(
    `<botica-buy-button id="widget" code="${SUNSCREEN.code}"></botica-buy-button>`,
    'button:enabled',
  );
  const button =
    "document.querySelector('#product iframe')?.contentDocument.querySelector('button:enabled')";
  const shopify = shopifyPage(rivals) + stopwatch(button);
  const [trips, theirTrips] = [await roundTrips(botica), await roundTrips(shopify)];
  report(
    'Serial round trips to a usable buy button',
    `${trips} (Shopify: ${theirTrips})`,
    'at most 2',
    trips <= 2,
  );
  const [time, theirs] = await race(botica, shopify);
  const result = `${ms(time)} (Shopify: ${ms(theirs)}), ${(time / theirs).toFixed(2)}×`;
  report('Time to a usable buy button', result, 'at most 0.65×', time <= 0.65 * theirs);
}

async function compareSearches(rivals: string) {
  const botica = ours(`<botica-search id="widget" query="${QUERY}"></botica-search>`, 'tbody tr');
  const algolia = algoliaPage(rivals, QUERY) + stopwatch("document.querySelector('.aa-Item')");
  // Algolia's client gives up before so long a latency, so its own are not counted.
  const trips = await roundTrips(botica);
  report('Serial round trips to a first search result', String(trips), 'at most 2', trips <= 2);
  const later = await asBuyer({ latency: LONG_LATENCY }, (page) => searchAgain(page, botica));
  report('Round trips of a later search', String(later), 'one', later === 1);
  const [time, theirs] = await race(botica, algolia);
  report(
    'Time to a first search result',
    `${ms(time)} (Algolia: ${ms(theirs)}), ${(time / theirs).toFixed(2)}×`,
    'at most 1.1×',
    time <= 1.1 * theirs,
  );
}

async function searchAgain(page: Page, markup: string) {
  await openMarkup(page, markup);
  await page.evaluate('shownAt');
  const start = performance.now();
  await page.getByRole('searchbox').fill('paracetamol');
  await page
    .getByRole('row', { name: /paracetamol/i })
    .first()
    .waitFor();
  return Math.floor((performance.now() - start) / LONG_LATENCY);
}

async function measureCartLoad() {
  const load = async (page: Page) => {
    await page.addInitScript(WATCH_SMOOTHNESS);
    const row = "document.querySelector('botica-cart').shadowRoot?.querySelector('tbody tr')";
    await openMarkup(page, `${loaderTag(gateway)}<botica-cart></botica-cart>${stopwatch(row)}`);
    await page.evaluate('shownAt.then(() => new Promise((resolve) => setTimeout(resolve, 300)))');
    return page.evaluate<number>('smoothness.longestTask');
  };
  const tasks: number[] = [];
  while (tasks.length < RUNS) tasks.push(await asBuyer({}, load));
  reportLongestTask('as a cart of 500 lines loads', tasks);
}

function reportLongestTask(when: string, tasks: number[]) {
  const longest = median(tasks);
  report(
    `Longest task, ${when}`,
    longest ? ms(longest) : 'under 50 ms',
    'at most 50 ms',
    longest <= 50,
  );
}

/** A real gateway is on another machine, and takes no processor from the page. */
function yieldToBrowser() {
  for (const pid of [process.pid, gateway.pid!]) setPriority(pid, constants.priority.PRIORITY_LOW);
}

/** Loads a demo page and searches on it. A task is judged unthrottled, and a shift on the slow network. */
function useDemoPage(partner: string, conditions: Conditions) {
  const use = async (page: Page) => {
    await page.addInitScript(WATCH_SMOOTHNESS);
    await page.goto(`${gateway.partnerOrigin}/demo/${partner}`, { waitUntil: 'networkidle' });
    // Playwright's locators would run their own long tasks in the page.
    await page.evaluate(
      "document.querySelector('botica-search').shadowRoot.querySelector('[type=search]').focus()",
    );
    const answered = page.waitForResponse(new RegExp(QUERY));
    await page.keyboard.type(QUERY, { delay: 20 });
    await answered;
    await page.evaluate('new Promise((resolve) => setTimeout(resolve, 300))');
    return page.evaluate<{ longestTask: number; layoutShift: number }>('smoothness');
  };
  return asBuyer(conditions, use, partner);
}

async function measureSmoothness(partner: string) {
  const { layoutShift } = await useDemoPage(partner, SLOW);
  report(
    `Layout shift of the host, /demo/${partner}`,
    layoutShift.toFixed(4),
    'none',
    layoutShift === 0,
  );
  const tasks: number[] = [];
  while (tasks.length < RUNS) tasks.push((await useDemoPage(partner, {})).longestTask);
  reportLongestTask(`/demo/${partner}`, tasks);
}

/** From each key to the end of the frame that shows it. */
async function editLongCart(page: Page) {
  await openCountingCart(page, gateway);
  await page.waitForLoadState('networkidle');
  await page.evaluate(`addEventListener('input', ({ timeStamp }) => {
    window.painted = new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))));
  }, true)`);
  const times: number[] = [];
  for (const digit of '23456789') {
    await page.keyboard.press('ControlOrMeta+a');
    const saved = page.waitForResponse(/additem/);
    await page.keyboard.press(digit);
    times.push(await page.evaluate('painted'));
    await saved;
  }
  const [time, rows] = [median(times), await page.evaluate<number>('rendered.size')];
  const result = `${ms(time)} (slowest ${ms(Math.max(...times))})`;
  report(
    'A quantity edit to its paint, 500 lines',
    result,
    'at most 100 ms',
    Math.max(...times) <= 100,
  );
  report('Rows that the edit renders', String(rows), 'one', rows === 1);
}

try {
  const buyer = await gateway.signIn('titular');
  const { rowList } = await buyer.call(searchProducts, { searchText: QUERY });
  const rivals = await behindLatency(await serveRivals(rowList));
  console.log(
    `Chromium ${browser.version()}\n\n| Measure | Result | Target |\n| --- | --- | --- |`,
  );
  await compareBuyButtons(rivals);
  await compareSearches(rivals);
  yieldToBrowser();
  for (const partner of ['gpsfarma', 'bonusfarma']) await measureSmoothness(partner);
  await fillLongCart(buyer);
  await measureCartLoad();
  await asBuyer({ cpuSlowdown: SLOW.cpuSlowdown }, editLongCart);
} finally {
  await browser.close();
  await gateway.remove();
}
