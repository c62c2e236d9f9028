import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';

export interface Conditions {
  /** Milliseconds added to each request. */
  latency?: number;
  bitsPerSecond?: number;
  cpuSlowdown?: number;
}

export const SLOW: Conditions = { latency: 150, bitsPerSecond: 1_600_000, cpuSlowdown: 4 };

/** A new window starts Chromium's own interface, which takes both cores of a small machine. */
const WINDOW_START = 2500;

let currentLatency = 0;

/** Another address for a local server, at which every request, a preflight too, waits the latency. */
export async function behindLatency(address: string) {
  const relay = createServer((client) => {
    const server = connect(Number(new URL(address).port), '127.0.0.1');
    client.on('data', (bytes) => setTimeout(() => server.write(bytes), currentLatency));
    server.pipe(client);
    for (const [one, other] of [
      [client, server],
      [server, client],
    ]) {
      one
        .setNoDelay()
        .on('error', () => other.destroy())
        .on('close', () => other.end());
    }
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(relay.address() as AddressInfo).port}`;
}

/** Runs work on a new page with a cold cache. */
export async function withColdPage<Result>(
  browser: Browser,
  { latency = 0, bitsPerSecond, cpuSlowdown = 1 }: Conditions,
  work: (page: Page) => Promise<Result>,
) {
  currentLatency = latency;
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const page = await context.newPage();
  // tsx wraps named functions in a helper, which then travels with them into the page.
  await page.addInitScript('window.__name = (named) => named');
  const devtools = await context.newCDPSession(page);
  const throughput = bitsPerSecond ? bitsPerSecond / 8 : -1;
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 0,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
  await sleep(WINDOW_START);
  return work(page).finally(() => context.close());
}

/** Markup that sets `window.shownAt`: from the page's last byte to the first frame that has `find`. */
export function stopwatch(find: string) {
  return `<script>window.shownAt = new Promise((resolve) => {
    const look = () => (${find})?.offsetHeight
      ? resolve(performance.now() - performance.getEntriesByType('navigation')[0].responseEnd)
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
    setTimeout(() => resolve(NaN), 20000);
  })</script>`;
}

/** An init script that keeps the page's longest task and the sum of its layout shifts. */
export const WATCH_SMOOTHNESS = `window.smoothness = { longestTask: 0, layoutShift: 0 };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe('longtask', ({ duration }) => (smoothness.longestTask = Math.max(smoothness.longestTask, duration)));
  observe('layout-shift', ({ value, hadRecentInput, sources }) => {
    const movesHost = sources.some(({ node }) => node?.getRootNode() === document);
    if (movesHost && !hadRecentInput) smoothness.layoutShift += value;
  });`;
