import { spawnSync } from 'node:child_process';
import { findChromium } from './findChromium.js';
import { findPostgres } from './postgres.js';
import { buildIfNeeded, installIfNeeded, run } from './steps.js';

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
run('vitest', ['run']);
testOnPostgres();
ensureChromium();
run('playwright', ['test']);
