// Builds everything, or only the parts named: widgets, npm, server, demo.
import { rmSync, writeFileSync } from 'node:fs';
import { BUILD_STAMP, run } from './steps.js';

const named = process.argv.slice(2);
const widgets = process.env.BOTICA_RENDERER === 'react' ? 'widgets-react' : 'widgets';
const parts = (named.length > 0 ? named : ['widgets', 'npm', 'server', 'demo']).map((part) =>
  part === 'widgets' ? widgets : part,
);

rmSync(BUILD_STAMP, { force: true });
if (parts.some((part) => part !== 'demo')) {
  run('tsup', ['--silent'], { BOTICA_PARTS: parts.join() });
}
if (parts.includes('demo')) run('vite', ['build', '--logLevel', 'warn']);
if (named.length === 0 && widgets === 'widgets') writeFileSync(BUILD_STAMP, '');
