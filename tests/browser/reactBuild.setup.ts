import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';

test('the script tag builds on real React', () => {
  const env = { ...process.env, BOTICA_PARTS: 'widgets-react' };
  execFileSync(process.execPath, ['node_modules/tsup/dist/cli-default.js', '--silent'], { env });
});
