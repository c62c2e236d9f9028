import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{core,server}/**/*.test.ts'],
    globalSetup: 'tests/support/templates.ts',
    setupFiles: 'tests/support/seed.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    // Importing the gateway again for each file took a third of the run. Each has its own database.
    isolate: false,
    restoreMocks: true,
    maxWorkers: Number(process.env.TEST_WORKERS ?? 2),
    // Far from Buenos Aires, so that a day reckoned in the host's own zone fails a test.
    env: { TZ: 'Pacific/Auckland' },
  },
});
