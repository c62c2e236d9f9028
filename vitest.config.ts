import { defineConfig } from 'vitest/config';

const shared = {
  setupFiles: 'tests/support/seed.ts',
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
  restoreMocks: true,
  // Far from Buenos Aires, so that a day reckoned in the host's own zone fails a test.
  env: { TZ: 'Pacific/Auckland' },
};

export default defineConfig({
  test: {
    globalSetup: 'tests/support/templates.ts',
    maxWorkers: Number(process.env.TEST_WORKERS ?? 2),
    projects: [
      // Each file has a process of its own, as the gateway's readers have a worker. V8 stops optimising
      // regular expressions in one that has compiled many, and a 5 MB line then overflows their stack.
      { test: { ...shared, name: 'core', include: ['tests/core/**/*.test.ts'] } },
      // Importing the gateway again for each file took a third of the run. Each has its own database.
      {
        test: { ...shared, name: 'server', include: ['tests/server/**/*.test.ts'], isolate: false },
      },
    ],
  },
});
