// Runs every test file. `--full` adds the long repeats: both engines, React and twenty kills.
import { spawnSync } from 'node:child_process';
import { findChromium } from './findChromium.js';
import { findPostgres } from './postgres.js';
import { buildIfNeeded, installIfNeeded, run } from './steps.js';

const isFull = process.argv.includes('--full');
if (isFull) process.env.TEST_FULL = '1';

/** The gateway's tests of what the two engines do differently: storage, locks, recovery and text. */
const ON_BOTH_ENGINES = [
  'backup',
  'command',
  'database',
  'diskFull',
  'faults',
  'importChanges',
  'importLocks',
  'orders',
  'releases',
  'rush',
  'search',
  'searchRules',
  'searchUpgrade',
  'statements',
].map((name) => `tests/server/${name}.test.ts`);

function ensureChromium() {
  if (findChromium()) return;
  if (spawnSync('playwright', ['install', 'chromium'], { stdio: 'inherit' }).status === 0) return;
  console.log("Playwright's Chromium could not be fetched; trying the system's packages.");
  spawnSync('sh', ['-c', 'apt-get update && apt-get install -y chromium'], { stdio: 'inherit' });
  if (findChromium()) return;
  console.error('The browser tests need Chromium. Install it, or set CHROME_BIN to its path.');
  process.exit(1);
}

function testGateway() {
  if (!findPostgres()) {
    console.log(
      "PostgreSQL is not installed, so the gateway's tests run on the embedded engine only.",
    );
    return run('vitest', ['run']);
  }
  console.log('On the embedded engine:');
  run('vitest', ['run', ...(isFull ? [] : ['tests/core', ...ON_BOTH_ENGINES])]);
  console.log('On a throwaway PostgreSQL server:');
  run('node', ['scripts/withPostgres.js', 'vitest', 'run', 'tests/server']);
}

/** A gateway starts and answers sooner on PostgreSQL. */
function testBrowser() {
  ensureChromium();
  if (findPostgres() && !isFull) run('node', ['scripts/withPostgres.js', 'playwright', 'test']);
  else run('playwright', ['test']);
}

installIfNeeded();
buildIfNeeded();
testGateway();
testBrowser();
