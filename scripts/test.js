import { spawnSync } from 'node:child_process';
import { findChromium } from './findChromium.js';
import { findPostgres } from './postgres.js';
import { buildIfNeeded, installIfNeeded, run } from './steps.js';

// Every test takes half an hour on two cores. `--quick` runs the part that fits in CI.
const isQuick = process.argv.includes('--quick');
if (isQuick) process.env.TEST_KILLS = '3';

/** The run on PostgreSQL has all of the gateway's tests. */
const QUICK_ON_EMBEDDED = [
  'tests/core',
  ...[
    'cart',
    'database',
    'deliveries',
    'orderFiles',
    'orders',
    'payments',
    'releases',
    'returns',
    'search',
  ].map((name) => `tests/server/${name}.test.ts`),
];

/** `order` and `shop` run on React too. */
const QUICK_IN_BROWSER = ['budgets', 'failures', 'history', 'hosts', 'order', 'shop'].map(
  (name) => `tests/browser/${name}.spec.ts`,
);

function ensureChromium() {
  if (findChromium()) return;
  if (spawnSync('playwright', ['install', 'chromium'], { stdio: 'inherit' }).status === 0) return;
  console.log("Playwright's Chromium could not be fetched; trying the system's packages.");
  spawnSync('sh', ['-c', 'apt-get update && apt-get install -y chromium'], { stdio: 'inherit' });
  if (findChromium()) return;
  console.error('The browser tests need Chromium. Install it, or set CHROME_BIN to its path.');
  process.exit(1);
}

function testOnPostgres() {
  if (!findPostgres()) {
    console.log(
      "PostgreSQL is not installed, so the gateway's tests ran on the embedded engine only.",
    );
    return;
  }
  console.log("The gateway's tests again, on a throwaway PostgreSQL server.");
  run('node', ['scripts/withPostgres.js', 'vitest', 'run', 'tests/server']);
}

installIfNeeded();
buildIfNeeded();
run('vitest', ['run', ...(isQuick && findPostgres() ? QUICK_ON_EMBEDDED : [])]);
testOnPostgres();
ensureChromium();
run('playwright', ['test', ...(isQuick ? QUICK_IN_BROWSER : [])]);
