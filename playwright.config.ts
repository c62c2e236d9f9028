import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/findChromium.js';

const specs = (...names: string[]): string[] => names.map((name) => `${name}.spec.ts`);

/** Real React is what the package's users get. The files left out are about the Preact build itself. */
const ON_REACT = process.env.TEST_FULL
  ? {
      testIgnore: specs(
        'browserPackage',
        'budgets',
        'failures',
        'firefox',
        'gettingStarted',
        'loader',
        'package',
      ),
    }
  : { testMatch: specs('order', 'keyboard', 'upgrade', 'console') };

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/templates.ts',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: Number(process.env.TEST_WORKERS ?? 2),
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  projects: [
    { name: 'preact', testIgnore: 'upgrade.spec.ts' },
    { name: 'react build', testMatch: 'reactBuild.setup.ts' },
    {
      name: 'react',
      dependencies: ['react build'],
      ...ON_REACT,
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
