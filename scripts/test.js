import { spawnSync } from 'node:child_process';
import { findChromium } from './findChromium.js';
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

installIfNeeded();
buildIfNeeded();
run('vitest', ['run']);
ensureChromium();
run('playwright', ['test']);
