import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/findChromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/templates.ts',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: Number(process.env.TEST_WORKERS ?? 2),
  forbidOnly: !!process.env.CI,
  // A retry is reported as flaky, and gets a new gateway.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  // The main flows run again on real React, which the package's users get.
  projects: [
    { name: 'preact', testIgnore: 'upgrade.spec.ts' },
    { name: 'react build', testMatch: 'reactBuild.setup.ts' },
    {
      name: 'react',
      dependencies: ['react build'],
      testMatch: ['order', 'shop', 'everyWidget', 'upgrade'].map((name) => `${name}.spec.ts`),
      grepInvert: /@preact-only|PAMI/,
    },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'es-AR',
    // Far from Buenos Aires, so that a time shown in the browser's own zone fails a test.
    timezoneId: 'Asia/Tokyo',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--no-first-run',
      ],
    },
  },
});
